package wardsql.ui.results.internal;

import java.util.stream.Collectors;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import wardsql.data.ChangeScript;
import wardsql.ui.FormDialog;
import wardsql.ui.Layouts;
import wardsql.ui.Results;
import wardsql.ui.Role;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;

/** Shows the SQL of the pending changes, and runs it if the user agrees. */
final class ApplyDialog {
    private ApplyDialog() {}

    static void open(ResultView view, ChangeScript script) {
        Workbench workbench = view.workbench;
        Results.Source source = view.result.source;
        Widgets widgets = new Widgets(workbench.theme());
        // This review stands in for the profile's confirmation, so it names the profile.
        String profile = view.result.service.connections.list().stream()
                .filter(saved -> saved.name().equals(source.connection()))
                .map(saved -> " (" + saved.profile().name() + ")")
                .collect(Collectors.joining());
        FormDialog dialog = new FormDialog(workbench, "Apply changes", 1);
        Layouts.wide(widgets.label(
                dialog.body(),
                Widgets.count(script.size(), "statement") + " will run on " + source.connection() + profile
                        + (source.inTransaction() ? ", in the tab's open transaction." : ", in one transaction.")
                        + " If one fails or does not meet exactly one row, all are undone.",
                Role.TEXT));
        Widgets.named(Layouts.fill(widgets.code(dialog.body(), script.readable())), "SQL");
        Button cancel = dialog.cancelButton();
        Button apply = dialog.button("Apply", () -> {});
        DialogJob job = new DialogJob(dialog, apply);
        apply.addListener(SWT.Selection, event -> {
            dialog.notice().info("Applying…");
            job.onSession(source, "Applying changes", script::apply, () -> {
                workbench.tell("Changed " + Widgets.count(script.size(), "row")
                        + (source.inTransaction() ? ", not yet committed." : "."));
                view.grid.sheet.discard();
                view.grid.sync();
                view.refresh();
            });
        });
        cancel.setFocus();
        dialog.open(110, 18);
    }
}
