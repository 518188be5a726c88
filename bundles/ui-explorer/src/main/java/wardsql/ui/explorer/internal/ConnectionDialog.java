package wardsql.ui.explorer.internal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.owner.ConnectionEdit;
import wardsql.api.owner.PasswordSource;
import wardsql.api.owner.SavedConnection;
import wardsql.ui.FormDialog;
import wardsql.ui.Icon;
import wardsql.ui.Role;
import wardsql.ui.Theme;
import wardsql.ui.ToolButton;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;

/** Adds or edits a connection. */
final class ConnectionDialog {
    private static final String LAST_ENGINE = "explorer.engine";

    private final Workbench workbench;
    private final Services services;
    private final Optional<SavedConnection> old;
    private final Consumer<String> saved;
    private final FormDialog dialog;
    private final Errands errands;
    private final UrlField url;
    private final Text name;
    private final Combo engines;
    private final FieldTabs fields;
    private final PasswordRows password;
    private final UsageRows usage;

    /** That of the fields on show; empty until there are some. */
    private String engine = "";

    private String suggestedName = "";

    /** Counts the requests for fields, of which only the latest is shown. */
    private int requests;

    private boolean loading;
    private boolean tested;
    private Runnable afterLoading = () -> {};

    /** @param saved takes the connection's name */
    ConnectionDialog(Workbench workbench, Services services, Optional<SavedConnection> old, Consumer<String> saved) {
        this.workbench = workbench;
        this.services = services;
        this.old = old;
        this.saved = saved;
        Theme theme = workbench.theme();
        Widgets widgets = new Widgets(theme);
        dialog = new FormDialog(workbench, old.isPresent() ? "Edit connection" : "Add connection", 1);
        errands = new Errands(workbench, dialog);

        FormRows top = FormRows.in(dialog.body(), widgets);
        url = new UrlField(top.row("Paste a URL", 1), workbench, this::read);
        name = FormRows.text(top.row("Name", 1), "Name", "What you and agents call it", SWT.NONE);
        old.ifPresent(connection -> name.setText(connection.name()));
        name.setEnabled(old.isEmpty());
        Composite engineRow = top.row("Engine", 2);
        engines = FormRows.choice(engineRow, "Engine", List.of());
        engines.addListener(SWT.Selection, event -> choose(engines.getText(), fieldsToCarry()));
        new ToolButton(
                        engineRow,
                        theme,
                        Icon.LINK,
                        "More engines…",
                        "Install further engines in the Plugins settings",
                        this::installEngines)
                .setRole(Role.ACCENT);
        fields = new FieldTabs(dialog.body(), workbench);
        widgets.separator(dialog.body());
        FormRows bottom = FormRows.in(dialog.body(), widgets);
        password = new PasswordRows(bottom, old.map(SavedConnection::password).orElse(PasswordSource.NONE));
        usage = new UsageRows(bottom, theme, old, dialog::grow);

        dialog.button("Test", () -> whenFilled(this::test));
        dialog.cancelButton();
        dialog.defaultButton("Save", () -> whenFilled(this::save));
    }

    void open() {
        listEngines();
        workbench.background(engines, services.profiles()::list, usage::offer, dialog.notice()::failure);
        url.focus();
        // What a test found no longer holds once a field has changed.
        Display display = dialog.shell().getDisplay();
        Listener changed = event -> {
            if (tested
                    && event.widget instanceof Control control
                    && control.getShell().equals(dialog.shell())) {
                tested = false;
                dialog.notice().clear();
            }
        };
        display.addFilter(SWT.Modify, changed);
        dialog.shell().addListener(SWT.Dispose, event -> display.removeFilter(SWT.Modify, changed));
        dialog.open(92, 0);
    }

    private void listEngines() {
        workbench.background(
                engines,
                services::engines,
                ids -> {
                    engines.setItems(ids.stream().sorted().toArray(String[]::new));
                    engines.setText(engine);
                    if (requests == 0) {
                        String last = workbench.preferences().get(LAST_ENGINE, "");
                        old.map(SavedConnection::engine)
                                .or(() -> ids.contains(last)
                                        ? Optional.of(last)
                                        : ids.stream().findFirst())
                                .ifPresent(id -> choose(
                                        id, old.map(SavedConnection::fields).orElse(Map.of())));
                    }
                },
                dialog.notice()::failure);
    }

    private void installEngines() {
        workbench.openSettings("plugins");
        if (!engines.isDisposed()) {
            listEngines();
        }
    }

    private Map<String, String> fieldsToCarry() {
        return old.filter(connection -> connection.engine().equals(engines.getText()))
                .map(SavedConnection::fields)
                .orElseGet(fields::values);
    }

    private void choose(String id, Map<String, String> values) {
        load(
                () -> Target.of(services.connections().engine(id), values),
                target -> dialog.notice().clear(),
                dialog.notice()::failure);
    }

    private void read(String text) {

        load(
                () -> Target.parse(services.connections().engineFor(text), text),
                target -> {
                    password.take(target.given().password());
                    suggestName();
                    dialog.notice()
                            .info("The form is filled in from the URL"
                                    + (target.given().password().isPresent() ? ", with its password." : "."));
                    if (url.hasFocus() && name.setFocus()) {
                        name.selectAll();
                    }
                },
                failure -> {
                    boolean hidden = Target.mayHoldPassword(text);
                    dialog.notice()
                            .failure(failure.getMessage()
                                    + (hidden ? " The URL was cleared, as it may hold a password." : ""));
                    if (!hidden) {
                        url.restore(text);
                    }
                });
    }

    private void suggestName() {
        if (old.isEmpty() && (name.getText().isBlank() || name.getText().equals(suggestedName))) {
            suggestedName = ConnectionForm.suggestedName(fields.values());
            name.setText(suggestedName);
            name.selectAll();
        }
    }

    private void load(Supplier<Target> find, Consumer<Target> shown, Consumer<Failure> failed) {
        int request = ++requests;
        loading = true;
        afterLoading = () -> {};
        workbench.background(
                engines,
                find,
                target -> {
                    if (request == requests) {
                        loading = false;
                        show(target);
                        shown.accept(target);
                        dialog.grow();
                        afterLoading.run();
                    }
                },
                failure -> {
                    if (request == requests) {
                        loading = false;
                        engines.deselectAll();
                        engines.setText(engine);
                        failed.accept(failure);
                        dialog.grow();
                    }
                });
    }

    private void show(Target target) {
        engine = target.engine();
        if (engines.indexOf(engine) < 0) {
            engines.add(engine);
        }
        engines.setText(engine);
        fields.show(target);
        Shell shell = dialog.shell();
        shell.setSize(shell.getSize().x, shell.computeSize(shell.getClientArea().width, SWT.DEFAULT, true).y);
    }

    /** Waits for a URL that is still to be read, so that what is tested or saved is what the user gave. */
    private void whenFilled(Consumer<ConnectionEdit> step) {
        if (errands.isBusy()) {
            return;
        }
        url.readTyped();
        if (loading) {
            afterLoading = () -> whenFilled(step);
            return;
        }
        try {
            if (engine.isEmpty()) {
                throw new Failure(ErrorCode.INVALID_ARGUMENT, "Paste a URL or choose an engine first.");
            }
            step.accept(new ConnectionForm(
                            engine,
                            fields.values(),
                            password.source(),
                            password.secret(),
                            usage.profile(),
                            usage.timeout(),
                            usage.level())
                    .edit(old));
        } catch (Failure e) {
            fail(e, "");
        }
    }

    private void test(ConnectionEdit edit) {
        connect(
                edit,
                server -> {
                    tested = true;
                    dialog.notice().success("Connected to " + server + ".");
                },
                "");
    }

    private void connect(ConnectionEdit edit, Consumer<String> connected, String otherwise) {
        dialog.notice().info("Connecting…");
        errands.run(
                () -> services.connections().test(old.map(SavedConnection::name), edit, workbench.owner()),
                connected,
                failure -> fail(failure, otherwise));
    }

    /** The core tests too, but by then Cancel could no longer keep the connection from being saved. */
    private void save(ConnectionEdit edit) {
        if (name.getText().isBlank()) {
            suggestName();
        }
        if (edit.engine().isPresent() || edit.passwordSource().isPresent()) {
            connect(edit, server -> store(edit), " Nothing was saved.");
        } else {
            store(edit);
        }
    }

    private void store(ConnectionEdit edit) {
        String given = name.getText().strip();
        QuietOwner owner = new QuietOwner(workbench.owner());
        dialog.notice().info("Saving…");
        errands.commit(
                () -> {
                    if (old.isPresent()) {
                        services.connections().change(given, edit, owner);
                    } else {
                        services.connections().add(given, edit, owner);
                    }
                },
                () -> {
                    workbench.preferences().put(LAST_ENGINE, engine);
                    saved.accept(given);
                },
                failure -> owner.keychainProblem().ifPresentOrElse(this::offerFile, () -> fail(failure, "")));
    }

    private void offerFile(String problem) {
        dialog.notice()
                .warning(
                        problem
                                + " Nothing was saved. Beside the password, choose a file to keep it in, or a variable, command or file to read it from.");
        dialog.grow();
        String question = problem
                + "\n\nwardsql can keep it in a file in its data folder instead. Only your account can read that file, "
                + "but it is not encrypted: any program that runs as you could read it, an agent with a shell included.";
        if (FormDialog.ask(workbench, "No keychain", question, "Keep in a file") == 0) {
            password.choose(PasswordSource.Kind.STORED);
            whenFilled(this::store);
        }
    }

    private void fail(Failure failure, String outcome) {
        dialog.notice().failure(failure.getMessage() + outcome);
        dialog.grow();
        if (failure.code() == ErrorCode.SECRET_REQUIRED) {
            password.focus();
        }
    }
}
