package wardsql.ui.workbench.internal;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import wardsql.api.Failure;
import wardsql.ui.Action;
import wardsql.ui.Layouts;
import wardsql.ui.Notice;
import wardsql.ui.Part;
import wardsql.ui.Role;
import wardsql.ui.View;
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
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            Stream.of(host.getChildren()).forEach(Control::dispose);
            new Notice(Layouts.box(host, 1, Layouts.GAP, 0), workbench.theme()).failure(failure(e));
        }
        return host;
    }

    /** Whether a view can say what its tab needs. One that cannot is reported, and gets no tab. */
    static boolean describesItself(View view, Workbench workbench) {
        try {
            Stream.of(view.id(), view.title(), view.keys(), view.order()).forEach(Objects::requireNonNull);
            return true;
        } catch (RuntimeException | LinkageError e) {
            workbench.report(failure(e));
            return false;
        }
    }

    /** The action, but disabled while its condition throws, which would take the menus and the palette with it. */
    static Action contained(Action action, Workbench workbench) {
        AtomicBoolean reported = new AtomicBoolean();
        return action.when(() -> {
            try {
                return action.enabled().getAsBoolean();
            } catch (RuntimeException | LinkageError e) {
                if (!reported.getAndSet(true)) {
                    workbench.report(failure(e));
                }
                return false;
            }
        });
    }

    static Failure failure(Throwable fault) {
        if (fault instanceof SWTException wrapper && wrapper.getCause() instanceof Failure cause) {
            return cause;
        }
        return fault instanceof Failure expected ? expected : Failure.unexpected(fault);
    }
}
