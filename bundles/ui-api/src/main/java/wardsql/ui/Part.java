package wardsql.ui;

import java.util.Optional;
import java.util.Set;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** Something that fills an area of the window. If it fails to, a message takes its place. */
@FunctionalInterface
public interface Part {
    /** Creates one control in the parent, on the UI thread. Clean up when that control is disposed. */
    Control create(Composite parent, Workbench workbench);

    /**
     * The connections whose names and catalogs it has on show now, if it vouches that it shows nothing else. While a page or a view
     * that gives no answer is on screen, agents get no screenshot.
     */
    default Optional<Set<String>> showsOnlyCatalogsOf() {
        return Optional.empty();
    }
}
