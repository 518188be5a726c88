package wardsql.ui;

import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabFolderRenderer;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;

/** Draws tabs as text with a line under the chosen one. */
final class FlatTabs extends CTabFolderRenderer {
    private static final int TEXT_STYLE = SWT.DRAW_TRANSPARENT | SWT.DRAW_MNEMONIC;
    private static final int ICON = 16;

    private final Theme theme;

    FlatTabs(CTabFolder parent, Theme theme) {
        super(parent);
        this.theme = theme;
    }

    @Override
    protected Point computeSize(int part, int state, GC gc, int widthHint, int heightHint) {
        // The inherited method disposes the GC when it measures the header.
        if (part == PART_HEADER) {
            return new Point(0, height(gc));
        }
        if (part < 0 || part >= parent.getItemCount()) {
            return super.computeSize(part, state, gc, widthHint, heightHint);
        }
        CTabItem item = parent.getItem(part);
        int width = gc.textExtent(item.getText(), TEXT_STYLE).x + 2 * Layouts.WIDE;
        return new Point(width + (item.getImage() == null ? 0 : ICON) + (item.getShowClose() ? ICON : 0), height(gc));
    }

    private static int height(GC gc) {
        return gc.getFontMetrics().getHeight() + 2 * Layouts.GAP;
    }

    @Override
    protected Rectangle computeTrim(int part, int state, int x, int y, int width, int height) {
        if (part != PART_BODY) {
            return new Rectangle(x, y, width, height);
        }
        int header = parent.getTabHeight() + 1;
        return new Rectangle(x, y - header, width, height + header);
    }

    @Override
    protected void draw(int part, int state, Rectangle bounds, GC gc) {
        if (part == PART_HEADER || part == PART_BODY) {
            gc.setBackground(theme.color(Role.PANEL));
            gc.fillRectangle(0, 0, parent.getSize().x, part == PART_BODY ? parent.getSize().y : parent.getTabHeight());
            gc.setBackground(theme.color(Role.LINE));
            gc.fillRectangle(0, parent.getTabHeight(), parent.getSize().x, 1);
        } else if (part < 0) {
            gc.setForeground(theme.color(Role.MUTED));
            super.draw(part, state, bounds, gc);
        } else if (parent.getItem(part).isShowing()) {
            drawTab(parent.getItem(part), bounds, gc);
        }
    }

    private void drawTab(CTabItem item, Rectangle bounds, GC gc) {
        boolean chosen = item.equals(parent.getSelection());
        int x = bounds.x + Layouts.WIDE;
        int iconTop = bounds.y + (bounds.height - ICON) / 2;
        if (chosen) {
            gc.setBackground(theme.color(parent.isFocusControl() ? Role.SELECTION : Role.SURFACE));
            gc.fillRectangle(bounds);
            gc.setBackground(theme.color(Role.ACCENT));
            gc.fillRectangle(bounds.x, bounds.y + bounds.height - 1, bounds.width, 2);
        }
        if (item.getImage() != null) {
            gc.drawImage(item.getImage(), x - Layouts.TIGHT, iconTop);
            x += ICON;
        }
        gc.setForeground(theme.color(chosen ? Role.TEXT : Role.MUTED));
        gc.drawText(item.getText(), x, bounds.y + Layouts.GAP, TEXT_STYLE);
        if (item.getShowClose()) {
            gc.drawImage(theme.icon(Icon.CLOSE, Role.MUTED), bounds.x + bounds.width - ICON - Layouts.TIGHT, iconTop);
        }
    }
}
