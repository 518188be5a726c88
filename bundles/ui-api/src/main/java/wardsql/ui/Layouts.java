package wardsql.ui;

import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** Grid layouts on the one scale of spacing. */
public final class Layouts {
    public static final int TIGHT = 4;
    public static final int GAP = 8;
    public static final int WIDE = 12;
    public static final int MARGIN = 16;

    private Layouts() {}

    public static GridLayout grid(int columns, int margin, int spacing) {
        GridLayout layout = new GridLayout(columns, false);
        layout.marginWidth = margin;
        layout.marginHeight = margin;
        layout.horizontalSpacing = spacing;
        layout.verticalSpacing = spacing;
        return layout;
    }

    /** A composite with a grid, as wide as its place in its parent's grid. */
    public static Composite box(Composite parent, int columns, int margin, int spacing) {
        Composite box = new Composite(parent, SWT.NONE);
        box.setLayout(grid(columns, margin, spacing));
        return parent.getLayout() instanceof GridLayout ? wide(box) : box;
    }

    /** Takes the width that is left, and asks for none, so that text wraps or is cut. */
    public static <T extends Control> T wide(T control) {
        GridData data = new GridData(SWT.FILL, SWT.CENTER, true, false);
        if (control instanceof Label || control instanceof Text) {
            data.widthHint = 0;
        }
        control.setLayoutData(data);
        return control;
    }

    /** Takes the width and height that are left. */
    public static <T extends Control> T fill(T control) {
        GridData data = new GridData(SWT.FILL, SWT.FILL, true, true);
        data.widthHint = 0;
        data.heightHint = 0;
        control.setLayoutData(data);
        return control;
    }

    /** Shows a control of a grid, or hides it and gives up its place. */
    public static void show(Control control, boolean shown) {
        GridData data = control.getLayoutData() instanceof GridData given ? given : new GridData();
        if (data.exclude == shown) {
            data.exclude = !shown;
            control.setLayoutData(data);
            control.setVisible(shown);
            control.requestLayout();
        }
    }

    /** The width of so many characters in a control's font. */
    public static int characters(Control control, int count) {
        GC gc = new GC(control);
        try {
            return (int) Math.ceil(gc.getFontMetrics().getAverageCharacterWidth() * count);
        } finally {
            gc.dispose();
        }
    }
}
