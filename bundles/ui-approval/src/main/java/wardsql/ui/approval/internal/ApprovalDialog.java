package wardsql.ui.approval.internal;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.layout.RowLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import wardsql.api.Risk;
import wardsql.api.policy.Approval;
import wardsql.api.policy.Visible;
import wardsql.api.policy.Wording;
import wardsql.ui.Icon;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.Theme;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;

/** One request. It is not modal, so that the owner can look things up before answering. */
final class ApprovalDialog {
    private static final int COLUMNS = 108;
    private static final int CHANGE_COLUMNS = 72;
    private static final int TICK_MILLIS = 250;
    private static final int LAST_SECONDS = 10;

    private final Workbench workbench;
    private final Theme theme;
    private final Widgets widgets;
    private final Approval request;
    private final Consumer<Boolean> answer;
    private final Shell shell;
    private final boolean own;

    ApprovalDialog(Workbench workbench, Shell parent, Approval request, Consumer<Boolean> answer) {
        this.workbench = workbench;
        this.request = request;
        this.answer = answer;
        theme = workbench.theme();
        widgets = new Widgets(theme);
        own = request.agent().isEmpty();
        shell = theme.paint(new Shell(parent, SWT.DIALOG_TRIM | SWT.RESIZE), Role.PANEL, Role.TEXT);
        shell.setText((own ? "Confirm" : "Approve") + (request instanceof Approval.Write ? " a write" : " a change")
                + " - wardsql");
        shell.setLayout(Layouts.grid(1, 0, 0));
        shell.setBackgroundMode(SWT.INHERIT_DEFAULT);
        shell.addListener(SWT.Close, event -> answer.accept(false));
    }

    /** Takes the request's text and parameters, made visible. */
    void open(String text, String parameters) {
        int width = Math.min(
                shell.getMonitor().getClientArea().width,
                Layouts.characters(shell, request instanceof Approval.Write ? COLUMNS : CHANGE_COLUMNS));
        band();
        Composite body = Layouts.box(shell, 1, Layouts.MARGIN, Layouts.WIDE);
        body.setLayoutData(new GridData(SWT.FILL, SWT.FILL, true, true));
        header(body);
        Sections sections = new Sections(body, theme, width - 2 * Layouts.MARGIN);
        if (request instanceof Approval.Write write) {
            sections.warnings(Wording.warnings(write));
            sections.reason(write.reason());
            sections.code("SQL", text, 12);
            sections.code("Parameters", parameters, 4);
            sections.preview(write.preview());
        } else {
            sections.change(text);
        }
        widgets.separator(shell);
        Button deny = footer();
        place(width);
        shell.setDefaultButton(deny);
        deny.setFocus();
        shell.open();
        shell.forceActive();
    }

    private void band() {
        Composite band = new Composite(shell, SWT.NO_FOCUS);
        GridData data = new GridData(SWT.FILL, SWT.CENTER, true, false);
        data.heightHint = Layouts.TIGHT;
        band.setLayoutData(data);
        band.setEnabled(false);
        theme.follow(band, () -> band.setBackground(colour()));
    }

    private Color colour() {
        return request instanceof Approval.Write write
                ? theme.color(write.connection().profile().colour())
                : theme.color(Role.ACCENT);
    }

    private void header(Composite body) {
        Composite header = Layouts.box(body, 1, 0, Layouts.GAP);
        Label title = Layouts.wide(widgets.label(header, Wording.headline(request), Role.TEXT));
        theme.follow(title, () -> title.setFont(theme.heading()));
        if (request instanceof Approval.Write write) {
            Composite facts = Layouts.wide(new Composite(header, SWT.NONE));
            RowLayout row = new RowLayout();
            row.center = true;
            row.spacing = Layouts.GAP;
            row.marginLeft = 0;
            facts.setLayout(row);
            CLabel connection = chip(
                    facts,
                    write.connection().name() + " (" + write.connection().engine() + ")",
                    Role.SURFACE,
                    Role.TEXT);
            theme.follow(connection, () -> connection.setImage(theme.icon(Icon.DATABASE, Role.MUTED)));
            CLabel profile = chip(facts, write.connection().profile().name(), Role.SURFACE, Role.TEXT);
            theme.follow(profile, () -> profile.setImage(theme.icon(Icon.DOT, colour())));
            boolean grave = write.risks().stream().anyMatch(risk -> risk.compareTo(Risk.NO_WHERE) >= 0);
            for (String risk : Wording.risks(write)) {
                chip(
                        facts,
                        risk,
                        grave ? Role.DANGER_SURFACE : Role.WARNING_SURFACE,
                        grave ? Role.DANGER : Role.WARNING);
            }
        }
    }

    private CLabel chip(Composite parent, String text, Role surface, Role ink) {
        CLabel chip = theme.paint(new CLabel(parent, SWT.NONE), surface, ink);
        chip.setText(Widgets.plain(Visible.line(text)));
        chip.setMargins(Layouts.GAP, Layouts.TIGHT, Layouts.GAP, Layouts.TIGHT);
        theme.follow(chip, () -> chip.setFont(theme.bold()));
        return chip;
    }

    /** Returns the button that denies. */
    private Button footer() {
        Composite footer = Layouts.box(shell, 3, Layouts.MARGIN, Layouts.GAP);
        ((GridLayout) footer.getLayout()).marginHeight = Layouts.WIDE;
        Label left = Layouts.wide(new Label(footer, SWT.NONE));
        Button deny = button(footer, own ? "Cancel" : "Deny", false);
        Arming.guard(button(footer, own ? "&Run" : "&Approve", true));
        tick(left);
        return deny;
    }

    private Button button(Composite parent, String text, boolean approves) {
        Button button = widgets.button(parent, "", () -> answer.accept(approves));
        button.setText(text);
        GridData data = new GridData();
        data.widthHint = Layouts.characters(button, 14);
        button.setLayoutData(data);
        return button;
    }

    private void tick(Label label) {
        if (label.isDisposed()) {
            return;
        }
        Optional<Long> seconds = request.deadline()
                .map(deadline ->
                        Math.max(0, Duration.between(Instant.now(), deadline).toSeconds()));
        String text = seconds.map(left -> left + " s left.  ").orElse("")
                + (own ? "Esc cancels, Alt+R runs." : "Esc denies, Alt+A approves.");
        if (!text.equals(label.getText())) {
            label.setText(text);
        }
        label.setForeground(
                theme.color(seconds.filter(left -> left <= LAST_SECONDS).isPresent() ? Role.DANGER : Role.MUTED));
        label.getDisplay().timerExec(TICK_MILLIS, () -> tick(label));
    }

    private void place(int width) {
        Rectangle screen = shell.getMonitor().getClientArea();
        Rectangle window = workbench.shell().getBounds();
        Point size = shell.computeSize(width, SWT.DEFAULT);
        size.y = Math.min(size.y, screen.height - 3 * Layouts.MARGIN);
        shell.setBounds(
                Math.max(screen.x, window.x + (window.width - size.x) / 2),
                Math.max(screen.y, window.y + (window.height - size.y) / 3),
                size.x,
                size.y);
    }

    void onDispose(Runnable listener) {
        shell.addListener(SWT.Dispose, event -> listener.run());
    }

    void raise() {
        if (!shell.isDisposed()) {
            shell.forceActive();
        }
    }

    void dispose() {
        shell.dispose();
    }
}
