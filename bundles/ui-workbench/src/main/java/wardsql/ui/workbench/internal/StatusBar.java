package wardsql.ui.workbench.internal;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import wardsql.api.owner.Agents;
import wardsql.api.policy.Visible;
import wardsql.ui.Icon;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.Theme;
import wardsql.ui.ToolButton;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;

/** Who is connected and what they run, and short messages. */
final class StatusBar {
    private static final int POLL_MILLIS = 500;
    private static final int MESSAGE_MILLIS = 6000;
    private static final int MOST_NAMES = 4;

    private final Agents agents;
    private final ToolButton connected;
    private final ToolButton stop;
    private final CLabel running;
    private final Label message;
    private final Runnable clearMessage;
    private List<Agents.Running> shown = List.of();

    StatusBar(Composite parent, Workbench workbench, Agents agents) {
        this.agents = agents;
        Theme theme = workbench.theme();
        Widgets widgets = new Widgets(theme);
        widgets.separator(parent);
        Composite bar = Layouts.box(parent, 4, Layouts.TIGHT, Layouts.GAP);
        connected =
                new ToolButton(bar, theme, Icon.AGENT, "", "Agent settings", () -> workbench.openSettings("agents"));
        stop = new ToolButton(
                bar, theme, Icon.STOP, "Stop", "Stop the statements that agents are running", this::stopAll);
        stop.setRole(Role.DANGER);
        running = theme.paint(new CLabel(bar, SWT.NONE), Role.PANEL, Role.MUTED);
        GridData rest = new GridData(SWT.FILL, SWT.CENTER, true, false);
        rest.widthHint = 0;
        running.setLayoutData(rest);
        running.setMargins(0, 0, 0, 0);
        message = widgets.label(bar, "", Role.MUTED);
        clearMessage = () -> setMessage("");
        poll();
    }

    private void poll() {
        if (connected.isDisposed()) {
            return;
        }
        List<String> names = agents.connected();
        String title = names.isEmpty()
                ? "No agents connected"
                : names.size() > MOST_NAMES ? Widgets.count(names.size(), "agent") : String.join(", ", names);
        List<Agents.Running> now = agents.running();
        if (!title.equals(connected.getData())) {
            connected.setData(title);
            connected.setText(title);
            connected.setRole(names.isEmpty() ? Role.MUTED : Role.ACCENT);
        }
        if (!now.isEmpty() || !shown.isEmpty()) {
            running.setText(Widgets.plain(now.stream()
                    .findFirst()
                    .map(first -> describe(first) + (now.size() > 1 ? "  (and " + (now.size() - 1) + " more)" : ""))
                    .orElse("")));
            running.setToolTipText(
                    Widgets.plain(now.stream().map(StatusBar::describe).collect(joining("\n"))));
        }
        shown = now;
        Layouts.show(stop, !now.isEmpty());
        connected.getDisplay().timerExec(POLL_MILLIS, this::poll);
    }

    private static String describe(Agents.Running statement) {
        return statement.agent() + " on " + statement.connection() + ", "
                + statement.elapsed().toSeconds() + " s: " + Visible.line(Widgets.oneLine(statement.what(), 100));
    }

    boolean isAnyRunning() {
        return !agents.running().isEmpty();
    }

    void stopAll() {
        agents.running().forEach(statement -> statement.stop().run());
    }

    void tell(String text) {
        setMessage(text);
        message.getDisplay().timerExec(MESSAGE_MILLIS, clearMessage);
    }

    private void setMessage(String text) {
        if (!message.isDisposed()) {
            message.setText(Widgets.plain(Widgets.oneLine(text, 120)) + " ");
            message.requestLayout();
        }
    }
}
