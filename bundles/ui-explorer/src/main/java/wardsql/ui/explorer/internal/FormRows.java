package wardsql.ui.explorer.internal;

import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.Widgets;

/** Labelled controls in a grid of two columns. Labels are equally wide, so that separate grids line up. */
record FormRows(Composite grid, Widgets widgets) {
    private static final int LABEL_CHARACTERS = 17;

    static FormRows in(Composite parent, Widgets widgets) {
        return new FormRows(Layouts.box(parent, 2, 0, Layouts.GAP), widgets);
    }

    Label label(String text) {
        Label label = widgets.label(grid, text, Role.TEXT);
        label.setLayoutData(new GridData(Layouts.characters(label, LABEL_CHARACTERS), SWT.DEFAULT));
        return label;
    }

    /** A label, and a place for several controls beside it. */
    Composite row(String label, int columns) {
        label(label);
        return Layouts.box(grid, columns, 0, Layouts.GAP);
    }

    static Text text(Composite parent, String name, String hint, int style) {
        Text text = Widgets.named(Layouts.wide(new Text(parent, SWT.BORDER | style)), name);
        text.setMessage(hint);
        text.setToolTipText(Widgets.plain(hint));
        return text;
    }

    static Combo choice(Composite parent, String name, List<String> choices) {
        Combo combo = Widgets.named(new Combo(parent, SWT.READ_ONLY), name);
        combo.setItems(choices.toArray(String[]::new));
        combo.select(0);
        GridData data = new GridData();
        data.widthHint = Math.max(Layouts.characters(combo, 22), combo.computeSize(SWT.DEFAULT, SWT.DEFAULT).x);
        combo.setLayoutData(data);
        // Scrolling past it must not change a level or a TLS mode.
        combo.addListener(SWT.MouseVerticalWheel, event -> event.doit = false);
        return combo;
    }
}
