package wardsql.ui.chat.internal;

import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.Theme;
import wardsql.ui.WrappingColumn;

/** A box with round corners, on the sidebar's surface. */
final class Card extends Composite {
    private Role edge;

    Card(Composite parent, Theme theme, Role fill, Role initialEdge) {
        super(parent, SWT.DOUBLE_BUFFERED);
        edge = initialEdge;
        setBackgroundMode(SWT.INHERIT_FORCE);
        theme.paint(this, fill, Role.TEXT);
        addListener(SWT.Paint, event -> {
            Point size = getSize();
            event.gc.setBackground(theme.color(Role.SURFACE));
            event.gc.fillRectangle(0, 0, size.x, size.y);
            event.gc.setAntialias(SWT.ON);
            event.gc.setBackground(theme.color(fill));
            event.gc.fillRoundRectangle(0, 0, size.x, size.y, Layouts.MARGIN, Layouts.MARGIN);
            event.gc.setForeground(theme.color(edge));
            event.gc.drawRoundRectangle(0, 0, size.x - 1, size.y - 1, Layouts.MARGIN, Layouts.MARGIN);
        });
    }

    /** One that stacks its content. */
    static Card column(Composite parent, Theme theme, Role fill) {
        Card card = new Card(parent, theme, fill, fill);
        card.setLayout(new WrappingColumn(Layouts.GAP + 2, Layouts.GAP));
        return card;
    }

    void setEdge(Role role) {
        edge = role;
        redraw();
    }
}
