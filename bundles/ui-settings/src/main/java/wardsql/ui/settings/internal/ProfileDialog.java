package wardsql.ui.settings.internal;

import static java.util.stream.Collectors.toSet;

import java.time.Duration;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.ColorDialog;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Profile;
import wardsql.api.Risk;
import wardsql.api.owner.Profiles;
import wardsql.ui.FormDialog;
import wardsql.ui.Icon;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.Widgets;

/** Edits a profile, or adds one that starts as its copy. */
final class ProfileDialog {
    private final Form form;
    private final Profiles profiles;
    private final boolean adds;
    private final FormDialog dialog;
    private final Text name;
    private final Text colour;
    private final Label swatch;
    private final Text timeout;
    private final Text lockTimeout;
    private final Button readOnly;
    private final Map<Risk, Button> confirms = new EnumMap<>(Risk.class);
    private final boolean production;

    ProfileDialog(Form form, Profiles profiles, Profile start, boolean adds) {
        this.form = form;
        this.profiles = profiles;
        this.adds = adds;
        production = !adds && start.isProduction();
        dialog = new FormDialog(form.workbench(), adds ? "Add profile" : "Edit profile", 2);
        Widgets widgets = form.widgets();
        Composite body = dialog.body();
        name = field("Name", adds ? "" : start.name());
        name.setEnabled(adds);
        widgets.label(body, "Colour", Role.TEXT);
        Composite colours = Layouts.box(body, 3, 0, Layouts.GAP);
        colour = Widgets.named(
                Layouts.wide(form.theme().paint(new Text(colours, SWT.BORDER), Role.SURFACE, Role.TEXT)), "Colour");
        swatch = new Label(colours, SWT.NONE);
        form.button(colours, "C&hoose…", this::chooseColour);
        colour.addListener(SWT.Modify, event -> showColour());
        colour.setText(start.colour());
        timeout = field(
                "Agents' timeout (seconds)", String.valueOf(start.timeout().toSeconds()));
        lockTimeout = field(
                "Agents' wait for a lock (seconds)",
                String.valueOf(start.lockTimeout().toSeconds()));
        widgets.label(body, "Read-only", Role.TEXT);
        readOnly = check(body, "Refuse every write, also in my own tabs", start.readOnly());
        widgets.label(body, "Ask me before", Role.TEXT)
                .setLayoutData(new GridData(SWT.BEGINNING, SWT.BEGINNING, false, false));
        Composite risks = Layouts.box(body, 1, 0, Layouts.TIGHT);
        Risk.WAIVABLE.forEach(risk ->
                confirms.put(risk, check(risks, risk.label(), start.confirms().contains(risk))));
        Label note = Layouts.wide(widgets.label(
                body,
                production
                        ? "Production always asks before every write."
                        : "Agents always need approval for what reaches outside the database, or has an unknown effect.",
                Role.MUTED));
        ((GridData) note.getLayoutData()).horizontalSpan = 2;
        enable();
        dialog.cancelButton();
        dialog.defaultButton("Save", this::save);
    }

    void open() {
        (adds ? name : colour).setFocus();
        dialog.open(88, 0);
    }

    private Text field(String label, String value) {
        Text text = form.widgets().field(dialog.body(), label, SWT.NONE);
        text.setText(value);
        return text;
    }

    private Button check(Composite parent, String text, boolean on) {
        Button check = form.theme().paint(new Button(parent, SWT.CHECK), Role.PANEL, Role.TEXT);
        check.setText(text);
        check.setSelection(on);
        check.addListener(SWT.Selection, event -> enable());
        return check;
    }

    private void enable() {
        confirms.values().forEach(check -> check.setEnabled(!production && !readOnly.getSelection()));
    }

    private void showColour() {
        if (colour.getText().matches("#\\p{XDigit}{6}")) {
            swatch.setImage(form.theme().icon(Icon.DATABASE, form.theme().color(colour.getText())));
        }
    }

    private void chooseColour() {
        RGB chosen = new ColorDialog(dialog.shell()).open();
        if (chosen != null) {
            colour.setText(String.format(Locale.ROOT, "#%02x%02x%02x", chosen.red, chosen.green, chosen.blue));
        }
    }

    private void save() {
        Profile profile = new Profile(
                name.getText().strip(),
                colour.getText().strip(),
                seconds(timeout),
                seconds(lockTimeout),
                readOnly.getSelection(),
                confirms.entrySet().stream()
                        .filter(risk -> risk.getValue().getSelection())
                        .map(Map.Entry::getKey)
                        .collect(toSet()));
        form.workbench()
                .background(
                        dialog.shell(),
                        () -> {
                            if (adds && profiles.find(profile.name()).isPresent()) {
                                throw new Failure(
                                        ErrorCode.CONFLICT, "There is a profile " + profile.name() + " already.");
                            }
                            return profiles.save(profile, form.workbench().owner());
                        },
                        saved -> dialog.close(),
                        dialog.notice()::failure);
    }

    /** What is no number is out of range, and the core says which range. */
    private static Duration seconds(Text field) {
        String typed = field.getText().strip();
        return Duration.ofSeconds(typed.matches("\\d{1,9}") ? Integer.parseInt(typed) : 0);
    }
}
