package wardsql.ui;

import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/** A flat button for a bar: an icon, a text or both. */
public final class ToolButton extends Canvas {
    private static final int ICON = 16;

    private final Theme theme;
    private final Icon icon;
    private String text;
    private Role role = Role.TEXT;
    private boolean hovered;
    private boolean pressed;
    private boolean compact;

    /**
     * Adds it to a bar.
     *
     * @param text may be empty
     * @param tooltip also its name for screen readers
     */
    public ToolButton(Composite parent, Theme theme, Icon icon, String text, String tooltip, Runnable run) {
        super(parent, SWT.DOUBLE_BUFFERED);
        this.theme = theme;
        this.icon = icon;
        this.text = text;
        setToolTipText(Widgets.plain(tooltip));
        Widgets.named(this, tooltip);
        theme.follow(this, this::redraw);
        addListener(SWT.Paint, event -> paint(event.gc));
        for (int type : new int[] {SWT.MouseEnter, SWT.MouseExit, SWT.FocusIn, SWT.FocusOut}) {
            addListener(type, event -> {
                hovered = type == SWT.MouseEnter;
                redraw();
            });
        }
        addListener(SWT.MouseUp, event -> {
            if (event.button == 1 && getClientArea().contains(event.x, event.y)) {
                run.run();
            }
        });
        addListener(SWT.Traverse, event -> event.doit = event.detail != SWT.TRAVERSE_RETURN);
        addListener(SWT.KeyDown, event -> {
            if (event.character == ' ' || event.character == SWT.CR) {
                run.run();
            }
        });
    }

    public String getText() {
        return text;
    }

    public void setText(String newText) {
        if (!text.equals(newText)) {
            text = newText;
            requestLayout();
            redraw();
        }
    }

    /** The colour of its icon and text. */
    public void setRole(Role newRole) {
        role = newRole;
        redraw();
    }

    /** Leaves its text out, for a bar that is short of room. */
    public void setCompact(boolean on) {
        if (compact != on) {
            compact = on;
            requestLayout();
            redraw();
        }
    }

    /** Shows it as a switch that is on. */
    public void setPressed(boolean on) {
        pressed = on;
        redraw();
    }

    @Override
    public void setEnabled(boolean enabled) {
        super.setEnabled(enabled);
        hovered &= enabled;
        redraw();
    }

    @Override
    public Point computeSize(int widthHint, int heightHint, boolean changed) {
        GC gc = new GC(this);
        int textWidth = text.isEmpty() || compact ? 0 : gc.stringExtent(text).x + Layouts.GAP;
        int height = Math.max(ICON, gc.getFontMetrics().getHeight()) + Layouts.GAP;
        gc.dispose();
        return new Point(ICON + Layouts.WIDE + textWidth, height);
    }

    private void paint(GC gc) {
        Rectangle area = getClientArea();
        gc.setAntialias(SWT.ON);
        if (hovered || pressed) {
            gc.setBackground(theme.color(pressed ? Role.SELECTION : Role.LINE));
            gc.fillRoundRectangle(0, 0, area.width, area.height, Layouts.GAP, Layouts.GAP);
        }
        if (isFocusControl()) {
            gc.setForeground(theme.color(Role.ACCENT));
            gc.drawRoundRectangle(0, 0, area.width - 1, area.height - 1, Layouts.GAP, Layouts.GAP);
        }
        gc.setAlpha(getEnabled() ? 255 : 110);
        Color color = theme.color(getEnabled() ? role : Role.MUTED);
        gc.drawImage(theme.icon(icon, color), Layouts.WIDE / 2, (area.height - ICON) / 2);
        gc.setForeground(color);
        gc.drawString(
                compact ? "" : text,
                ICON + Layouts.WIDE - 1,
                (area.height - gc.getFontMetrics().getHeight()) / 2,
                true);
    }
}
