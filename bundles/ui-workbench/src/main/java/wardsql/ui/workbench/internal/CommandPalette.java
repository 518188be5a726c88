package wardsql.ui.workbench.internal;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.jspecify.annotations.Nullable;
import wardsql.ui.Action;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.Workbench;

/** Runs one of the offered actions by a part of its name. */
final class CommandPalette {
    private final Workbench workbench;
    private final Shell shell;
    private final ActionTable list;
    private final Set<Action> enabled;
    private final @Nullable Control focused;

    CommandPalette(Workbench workbench, Actions actions, String hint, List<Action> offered) {
        this.workbench = workbench;
        // What is enabled may depend on the focus, which the palette is about to take.
        focused = workbench.shell().getDisplay().getFocusControl();
        enabled = offered.stream()
                .filter(action -> action.enabled().getAsBoolean())
                .collect(toSet());
        shell = workbench.theme().paint(new Shell(workbench.shell(), SWT.NO_TRIM), Role.LINE, Role.TEXT);

        shell.setLayout(Layouts.grid(1, 1, 0));
        Composite body = workbench
                .theme()
                .paint(Layouts.fill(Layouts.box(shell, 1, Layouts.GAP, Layouts.GAP)), Role.SURFACE, Role.TEXT);
        list = new ActionTable(body, workbench.theme(), actions, hint, offered, enabled::contains);
        list.table.setHeaderVisible(false);
        list.search.addListener(SWT.DefaultSelection, event -> {
            if (event.detail == 0) {
                run();
            }
        });
        list.table.addListener(SWT.DefaultSelection, event -> run());
        list.table.addListener(SWT.MouseUp, event -> run());
        shell.addListener(SWT.Deactivate, event -> workbench.ui(shell, shell::dispose));
    }

    void open(String title) {
        shell.setText(title);
        Rectangle window = workbench.shell().getBounds();
        int width = Math.min(window.width, Layouts.characters(shell, 84));
        shell.setBounds(window.x + (window.width - width) / 2, window.y + window.height / 8, width, window.height / 2);
        shell.open();
        list.search.setFocus();
    }

    private void run() {
        list.chosen().filter(enabled::contains).ifPresent(action -> {
            shell.dispose();
            if (focused != null && !focused.isDisposed()) {
                focused.setFocus();
            }
            workbench.ui(workbench.shell(), action.run());
        });
    }
}
