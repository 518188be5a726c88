package wardsql.ui.chat.internal;

import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Layout;
import org.eclipse.swt.widgets.Listener;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.Theme;
import wardsql.ui.WrappingColumn;

/** A column that scrolls, and that stays at its end while it grows unless the user has scrolled away. */
final class Scroller extends Composite {
    /** No control can be taller than this many pixels on every platform. */
    private static final int TALLEST = 32_000;

    final Composite content;
    private final Runnable shorten;
    private boolean clipped;

    private boolean following = true;
    private int keptFromEnd = -1;
    private int lowestTop = Integer.MAX_VALUE;

    /** {@code shorten} is asked to remove something from the top while the end does not fit. */
    Scroller(Composite parent, Theme theme, Runnable shorten) {
        super(parent, SWT.V_SCROLL);
        this.shorten = shorten;
        content = theme.paint(new Composite(this, SWT.NONE), Role.SURFACE, Role.TEXT);
        content.setLayout(new WrappingColumn(Layouts.WIDE, Layouts.WIDE));
        content.setBackgroundMode(SWT.INHERIT_DEFAULT);
        theme.paint(this, Role.SURFACE, Role.TEXT);
        getVerticalBar()
                .addListener(SWT.Selection, event -> scrollTo(getVerticalBar().getSelection()));
        setLayout(new Layout() {
            @Override
            protected Point computeSize(Composite composite, int widthHint, int heightHint, boolean flush) {
                return new Point(0, 0);
            }

            @Override
            protected boolean flushCache(Control control) {
                return true;
            }

            @Override
            protected void layout(Composite composite, boolean flush) {
                arrange();
            }
        });
        Listener reveal = event -> reveal((Control) event.widget);
        getDisplay().addFilter(SWT.FocusIn, reveal);
        addListener(SWT.Dispose, event -> getDisplay().removeFilter(SWT.FocusIn, reveal));
    }

    boolean isFollowing() {
        return following;
    }

    void follow() {
        following = true;
        content.requestLayout();
    }

    /** Keeps what is on show in its place when something is next added above it. */
    void holdPlace() {
        following = false;
        keptFromEnd = content.getSize().y + content.getLocation().y;
    }

    /** Keeps the top of a row on show when that row next grows. */
    void keepInView(Control row) {
        lowestTop = row.getLocation().y - Layouts.GAP;
    }

    private void arrange() {
        Rectangle area = getClientArea();
        if (area.width > 0 && area.height > 0) {
            int needed = Math.max(area.height, content.computeSize(area.width, SWT.DEFAULT, false).y);
            int height = Math.min(needed, TALLEST);
            clipped = height < needed;
            int wanted = following ? height : keptFromEnd >= 0 ? needed - keptFromEnd : -content.getLocation().y;
            int top = Math.max(0, Math.min(height - area.height, Math.min(lowestTop, wanted)));
            following = top == height - area.height && (following || !clipped);
            revealEnd();
            keptFromEnd = -1;
            lowestTop = Integer.MAX_VALUE;
            content.setBounds(0, -top, area.width, height);
            getVerticalBar().setValues(top, 0, height, area.height, 2 * Layouts.MARGIN, area.height);
        }
    }

    private void scrollTo(int wanted) {
        int last = Math.max(0, content.getSize().y - getClientArea().height);
        int top = Math.max(0, Math.min(last, wanted));
        following = top >= last - Layouts.GAP;
        content.setLocation(0, -top);
        getVerticalBar().setSelection(top);
        revealEnd();
    }

    private void revealEnd() {
        if (clipped) {
            getDisplay().asyncExec(() -> {
                if (!isDisposed() && clipped && following) {
                    shorten.run();
                }
            });
        }
    }

    /** Brings what the keyboard has reached into view. */
    private void reveal(Control focused) {
        if (Stream.iterate(focused.getParent(), Objects::nonNull, Control::getParent)
                .anyMatch(content::equals)) {
            int y = getDisplay().map(focused, this, 0, 0).y;
            if (y + focused.getSize().y <= 0 || y >= getClientArea().height) {
                scrollTo(y - content.getLocation().y - Layouts.MARGIN);
            }
        }
    }
}
