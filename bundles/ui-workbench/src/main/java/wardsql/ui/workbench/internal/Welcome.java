package wardsql.ui.workbench.internal;

import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;
import wardsql.ui.Icon;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.Theme;
import wardsql.ui.ToolButton;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;

/** The first steps: above the tabs until it is dismissed, and in their place while there are none. */
final class Welcome {
    private static final String DISMISSED = "workbench.welcomed";

    private final Composite parent;
    private final Workbench workbench;
    private @Nullable Composite shown;
    private boolean shownAlone;

    Welcome(Composite parent, Workbench workbench) {
        this.parent = parent;
        this.workbench = workbench;
    }

    void update(boolean alone) {
        boolean wanted = alone || workbench.preferences().number(DISMISSED, 0) == 0;
        if (shown != null && (!wanted || alone != shownAlone)) {
            shown.dispose();
            shown = null;
        }
        if (shown == null && wanted) {
            shown = alone ? hints() : strip();
            shown.moveAbove(null);
            shownAlone = alone;
        }
        parent.requestLayout();
        parent.layout();
    }

    private Composite strip() {
        Theme theme = workbench.theme();
        Composite strip = theme.paint(Layouts.box(parent, 4, Layouts.WIDE, Layouts.GAP), Role.SELECTION, Role.TEXT);
        Layouts.wide(new Widgets(theme)
                .label(
                        strip,
                        "Welcome. Run the query below on the sample shop, or bring your own database.",
                        Role.TEXT));
        firstSteps(strip);
        new ToolButton(strip, theme, Icon.CLOSE, "", "Dismiss the welcome", () -> {
            workbench.preferences().put(DISMISSED, "1");
            workbench.ui(strip, () -> update(false));
        });
        return strip;
    }

    private Composite hints() {
        Theme theme = workbench.theme();
        Widgets widgets = new Widgets(theme);
        Composite hints = Layouts.box(parent, 1, Layouts.MARGIN, Layouts.GAP);
        hints.setLayoutData(new GridData(SWT.CENTER, SWT.CENTER, true, true));
        widgets.label(hints, "No tabs are open", Role.TEXT).setFont(theme.heading());
        widgets.label(hints, "Open a table from the side, or start here.", Role.MUTED);
        step(hints, Icon.CODE, "New query", () -> workbench.run("editor.new"));
        firstSteps(hints);
        step(
                hints,
                Icon.SEARCH,
                workbench.describe("palette.open").replace("…", ""),
                () -> workbench.run("palette.open"));
        return hints;
    }

    private void firstSteps(Composite into) {
        step(into, Icon.DATABASE, "Add a connection", () -> workbench.run("connection.add"));
        step(into, Icon.AGENT, "Connect an agent", () -> workbench.run("agents.connect"));
    }

    private void step(Composite into, Icon icon, String title, Runnable run) {
        new ToolButton(into, workbench.theme(), icon, title, title, () -> workbench.ui(parent, run))
                .setRole(Role.ACCENT);
    }
}
