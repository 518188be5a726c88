package wardsql.tools.editor;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Listener;
import org.jspecify.annotations.Nullable;
import wardsql.api.owner.SavedConnection;
import wardsql.api.policy.Visible;
import wardsql.ui.Icon;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.Theme;
import wardsql.ui.ToolButton;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;

/**
 * A request to run a read, in the corner of the window. It never takes the focus and has no mnemonics, so no key that was meant
 * for something else reaches it; and it cannot be accepted in its first second, so neither does a click.
 */
final class Toast {
    private static final int COLUMNS = 72;
    private static final int ARMING_MILLIS = 1000;

    private final Workbench workbench;
    private final Widgets widgets;
    private final Composite frame;
    private final Composite body;
    private final Button deny;
    private final int width;
    private final Listener follow = event -> place();
    private @Nullable Control focusBefore;

    Toast(Workbench workbench, ReadRequests.Request request, String sql, Consumer<ReadRequests.Answer> answer) {
        this.workbench = workbench;
        Theme theme = workbench.theme();
        widgets = new Widgets(theme);
        frame = theme.paint(Layouts.box(workbench.shell(), 1, 1, 0), Role.ACCENT, Role.TEXT);
        ((GridData) frame.getLayoutData()).exclude = true;
        body = theme.paint(Layouts.box(frame, 1, Layouts.WIDE, Layouts.GAP), Role.PANEL, Role.TEXT);
        body.setBackgroundMode(SWT.INHERIT_DEFAULT);
        width = Layouts.characters(frame, COLUMNS);
        Runnable denied = () -> answer.accept(ReadRequests.Answer.DENY);

        Composite header = Layouts.box(body, 2, 0, Layouts.GAP);
        SavedConnection connection = request.connection();
        Layouts.wide(widgets.heading(
                header,
                request.agent() + " asks you to run a query on " + connection.name() + " ("
                        + connection.profile().name() + ")"));
        new ToolButton(header, theme, Icon.CLOSE, "", "Close, which denies", denied);
        if (!request.reason().isBlank()) {
            theme.paint(
                            text("Reason", "Its reason: " + Visible.text(request.reason()), false, 3),
                            Role.PANEL,
                            Role.TEXT)
                    .setMargins(0, 0, 0, 0);
        }
        text("SQL", sql, true, 10);
        Layouts.wide(widgets.label(
                body,
                "It only reads. You get the rows, and the agent does not.\n" + workbench.describe("agents.request"),
                Role.MUTED));

        Composite buttons = Layouts.box(body, 3, 0, Layouts.GAP);
        buttons.setLayoutData(new GridData(SWT.END, SWT.CENTER, true, false));
        deny = widgets.button(buttons, "Deny", denied);
        Button always = widgets.button(buttons, "Always this session", () -> answer.accept(ReadRequests.Answer.ALWAYS));
        always.setToolTipText(Widgets.plain(
                "Run this agent's reads on " + connection.name() + " unasked, until it or the window closes"));
        Button run = widgets.button(buttons, "Run", () -> answer.accept(ReadRequests.Answer.RUN));
        Stream.of(deny, run)
                .forEach(button -> button.setLayoutData(new GridData(Layouts.characters(button, 12), SWT.DEFAULT)));
        List<Button> accepting = List.of(always, run);
        accepting.forEach(button -> button.setEnabled(false));
        frame.getDisplay()
                .timerExec(
                        ARMING_MILLIS,
                        () -> accepting.stream()
                                .filter(button -> !button.isDisposed())
                                .forEach(button -> button.setEnabled(true)));
        frame.addListener(SWT.Traverse, event -> {
            if (event.detail == SWT.TRAVERSE_ESCAPE) {
                denied.run();
            }
        });

        frame.moveAbove(null);
        workbench.workArea().addListener(SWT.Resize, follow);
        place();
    }

    /** As high as its text up to a limit, beyond which it says so and scrolls. */
    private StyledText text(String name, String content, boolean code, int mostLines) {
        StyledText text = Widgets.named(widgets.code(body, content), name);
        text.setWordWrap(true);
        if (!code) {
            text.setFont(body.getFont());
        }
        int wanted = text.computeSize(width - 2 * Layouts.MARGIN, SWT.DEFAULT).y
                - text.computeTrim(0, 0, 0, 0).height
                - 2 * Layouts.GAP;
        int most = text.getLineHeight() * mostLines;
        GridData data = new GridData(SWT.FILL, SWT.FILL, true, false);
        data.widthHint = 0;
        data.heightHint = Math.min(wanted, most);
        text.setLayoutData(data);
        if (wanted > most) {
            widgets.label(body, "Scroll to see all of the " + (code ? name : "reason") + ".", Role.WARNING);
        }
        return text;
    }

    private void place() {
        Rectangle area = workbench.workArea().getBounds();
        Point size = frame.computeSize(Math.min(width, area.width - 2 * Layouts.MARGIN), SWT.DEFAULT);
        frame.setBounds(
                area.x + area.width - size.x - Layouts.MARGIN,
                Math.max(0, area.y + area.height - size.y - Layouts.MARGIN),
                size.x,
                size.y);
    }

    void focus() {
        if (!hasFocus()) {
            focusBefore = frame.getDisplay().getFocusControl();
        }
        deny.setFocus();
    }

    private boolean hasFocus() {
        return Stream.iterate(frame.getDisplay().getFocusControl(), Objects::nonNull, Control::getParent)
                .anyMatch(frame::equals);
    }

    void close() {
        if (hasFocus() && (focusBefore == null || focusBefore.isDisposed() || !focusBefore.setFocus())) {
            workbench.activePage().ifPresentOrElse(workbench::open, workbench.workArea()::setFocus);
        }
        workbench.workArea().removeListener(SWT.Resize, follow);
        frame.dispose();
    }
}
