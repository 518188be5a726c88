package wardsql.ui;

import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** Something that fills an area of the window. If it fails to, a message takes its place. */
@FunctionalInterface
public interface Part {
    /** Creates one control in the parent, on the UI thread. Clean up when that control is disposed. */
    Control create(Composite parent, Workbench workbench);
}
