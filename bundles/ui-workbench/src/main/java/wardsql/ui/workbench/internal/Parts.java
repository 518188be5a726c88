package wardsql.ui.workbench.internal;

import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import wardsql.api.Failure;
import wardsql.ui.Layouts;
import wardsql.ui.Notice;
import wardsql.ui.Part;
import wardsql.ui.Role;
import wardsql.ui.Workbench;

/** Keeps a contribution's fault to its own area. */
final class Parts {
    private Parts() {}

    /** A composite that holds the part, or why it failed. */
    static Composite host(Composite parent, Workbench workbench, Part part) {
        Composite host = workbench.theme().paint(new Composite(parent, SWT.NONE), Role.PANEL, Role.TEXT);
        host.setLayout(new FillLayout());
        try {
            part.create(host, workbench).setLayoutData(null);
        } catch (RuntimeException | LinkageError e) {
            Stream.of(host.getChildren()).forEach(Control::dispose);
            new Notice(Layouts.box(host, 1, Layouts.GAP, 0), workbench.theme()).failure(failure(e));
        }
        return host;
    }

    static Failure failure(Throwable fault) {
        if (fault instanceof SWTException wrapper && wrapper.getCause() instanceof Failure cause) {
            return cause;
        }
        return fault instanceof Failure expected ? expected : Failure.unexpected(fault);
    }
}
