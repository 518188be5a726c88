package wardsql.ui;

import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.jspecify.annotations.Nullable;
import wardsql.api.Failure;

/** A message in place, in a grid. It takes no room until it has something to say, and its text can be copied. */
public final class Notice extends Composite {
    private static final int MOST_CHARACTERS = 600;

    private final Theme theme;
    private final Label label;
    private Role surface = Role.PANEL;
    private Role ink = Role.TEXT;
    private String text = "";
    private @Nullable Control launchers;

    public Notice(Composite parent, Theme theme) {
        super(parent, SWT.NONE);
        this.theme = theme;
        setLayout(Layouts.grid(3, Layouts.TIGHT, Layouts.TIGHT));
        ((GridLayout) getLayout()).marginLeft = Layouts.GAP;
        setBackgroundMode(SWT.INHERIT_FORCE);
        label = Layouts.wide(new Label(this, SWT.WRAP));
        new ToolButton(this, theme, Icon.COPY, "", "Copy the message", () -> Widgets.copy(this, text));
        new ToolButton(this, theme, Icon.CLOSE, "", "Dismiss", this::clear);
        theme.follow(this, this::colour);
        Layouts.show(Layouts.wide(this), false);
    }

    /** Shows a failed statement's message, with the launchers for it. */
    public void failedStatement(String message, Workbench workbench) {
        failure(message);
        launchers = new ActionButtons(this, workbench, ActionButtons.ERROR, Icon.AGENT, Action::title);
        launchers.moveBelow(label);
        ((GridLayout) getLayout()).numColumns = 4;
        launchers.requestLayout();
    }

    public void failure(Failure failure) {
        failure(failure.getMessage());
    }

    public void failure(String message) {
        show(message, Role.DANGER_SURFACE, Role.DANGER);
    }

    public void warning(String message) {
        show(message, Role.WARNING_SURFACE, Role.WARNING);
    }

    public void success(String message) {
        show(message, Role.SUCCESS_SURFACE, Role.SUCCESS);
    }

    public void info(String message) {
        show(message, Role.SELECTION, Role.TEXT);
    }

    public void clear() {
        Layouts.show(this, false);
    }

    private void show(String message, Role newSurface, Role newInk) {
        if (launchers != null) {
            launchers.dispose();
            launchers = null;
            ((GridLayout) getLayout()).numColumns = 3;
        }
        text = message;
        surface = newSurface;
        ink = newInk;
        label.setText(Widgets.plain(Widgets.oneLine(message, MOST_CHARACTERS)));
        colour();
        Layouts.show(this, true);
        label.requestLayout();
    }

    private void colour() {
        setBackground(theme.color(surface));
        label.setForeground(theme.color(ink));
    }
}
