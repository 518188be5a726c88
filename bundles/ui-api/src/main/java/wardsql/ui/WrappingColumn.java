package wardsql.ui;

import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Layout;

/**
 * Stacks controls at the full width, each as high as it then needs. It measures a control once for each width, and
 * again only after that control's {@code requestLayout}, so a change costs little however many others there are.
 */
public final class WrappingColumn extends Layout {
    private static final int USUAL_WIDTH = 400;

    private final int margin;
    private final int spacing;

    private record Measured(int width, int height) {}

    public WrappingColumn(int margin, int spacing) {
        this.margin = margin;
        this.spacing = spacing;
    }

    @Override
    protected Point computeSize(Composite composite, int widthHint, int heightHint, boolean flush) {
        int width = widthHint > 0 ? widthHint : USUAL_WIDTH;
        return new Point(width, arrange(composite, width, flush, false));
    }

    @Override
    protected void layout(Composite composite, boolean flush) {
        if (composite.getClientArea().width > 0) {
            arrange(composite, composite.getClientArea().width, flush, true);
        }
    }

    @Override
    protected boolean flushCache(Control control) {
        control.setLayoutData(null);
        return true;
    }

    private int arrange(Composite composite, int whole, boolean flush, boolean move) {
        int width = Math.max(1, whole - 2 * margin);
        int y = margin;
        for (Control child : composite.getChildren()) {
            Measured measured = !flush && child.getLayoutData() instanceof Measured known && known.width() == width
                    ? known
                    : new Measured(width, child.computeSize(width, SWT.DEFAULT, flush).y);
            child.setLayoutData(measured);
            Rectangle bounds = new Rectangle(margin, y, width, measured.height());
            if (move && !bounds.equals(child.getBounds())) {
                child.setBounds(bounds);
            }
            y += measured.height() + spacing;
        }
        return Math.max(margin, y - spacing) + margin;
    }
}
