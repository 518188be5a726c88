package wardsql.ui.history.internal;

import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Widget;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.owner.Snippets;
import wardsql.api.owner.Snippets.Snippet;
import wardsql.ui.FormDialog;
import wardsql.ui.Layouts;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;

/** The questions that come before a snippet is saved, renamed or deleted. */
record SnippetDialogs(Workbench workbench, Snippets snippets) {
    private static final int PREVIEWED_CHARACTERS = 4000;

    void save(String sql, String connection) {
        if (sql.isBlank()) {
            workbench.tell("There is no SQL to save. Write some first.");
            return;
        }
        FormDialog dialog = new FormDialog(workbench, "Save as snippet", 2);
        Text name = nameField(dialog, "", sql);
        Button tied = new Button(dialog.body(), SWT.CHECK);
        tied.setText("&Belongs to " + Widgets.plain(connection) + ": agents see it only if they see that connection");
        tied.setSelection(!connection.isEmpty());
        tied.setLayoutData(new GridData(SWT.FILL, SWT.CENTER, true, false, 2, 1));
        Layouts.show(tied, !connection.isEmpty());
        dialog.defaultButton("Save", () -> {
            Snippets.Id id = new Snippets.Id(
                    tied.getSelection() ? connection : "", name.getText().strip());
            change(dialog.shell(), () -> snippets.add(id, sql), "Saved", id.name(), dialog::close, failure -> {
                if (failure.code() != ErrorCode.CONFLICT) {
                    dialog.notice().failure(failure);
                } else if (FormDialog.ask(
                                workbench, "Replace snippet", failure.getMessage() + " Replace its SQL?", "Replace")
                        == 0) {
                    change(
                            dialog.shell(),
                            () -> snippets.find(id)
                                    .ifPresentOrElse(old -> snippets.replace(old, sql), () -> snippets.add(id, sql)),
                            "Replaced",
                            id.name(),
                            dialog::close,
                            dialog.notice()::failure);
                }
            });
        });
        dialog.open(70, 16);
    }

    void rename(Snippet snippet) {
        FormDialog dialog = new FormDialog(workbench, "Rename snippet", 2);
        Text name = nameField(dialog, snippet.name(), snippet.sql());
        dialog.defaultButton("Rename", () -> {
            String typed = name.getText().strip();
            change(
                    dialog.shell(),
                    () -> snippets.rename(snippet, typed),
                    "Renamed",
                    typed,
                    dialog::close,
                    dialog.notice()::failure);
        });
        dialog.open(70, 16);
    }

    void delete(Snippet snippet) {
        if (FormDialog.ask(
                        workbench,
                        "Delete snippet",
                        "Delete the snippet " + snippet.name() + "? This cannot be undone.",
                        "Delete")
                == 0) {
            change(
                    workbench.shell(),
                    () -> snippets.delete(snippet),
                    "Deleted",
                    snippet.name(),
                    () -> {},
                    workbench::report);
        }
    }

    private Text nameField(FormDialog dialog, String initial, String sql) {
        Widgets widgets = new Widgets(workbench.theme());
        Text name = widgets.field(dialog.body(), "Name", SWT.NONE);
        name.setText(initial);
        name.selectAll();
        String start = sql.length() > PREVIEWED_CHARACTERS ? sql.substring(0, PREVIEWED_CHARACTERS) + "…" : sql;
        StyledText preview = Widgets.named(Layouts.fill(widgets.code(dialog.body(), start)), "SQL");
        preview.setWordWrap(true);
        ((GridData) preview.getLayoutData()).horizontalSpan = 2;
        dialog.cancelButton();
        name.setFocus();
        return name;
    }

    private void change(
            Widget alive, Runnable change, String verb, String name, Runnable done, Consumer<Failure> failed) {
        workbench.background(
                alive,
                () -> {
                    change.run();
                    return verb + " the snippet " + name + ".";
                },
                message -> {
                    workbench.tell(message);
                    done.run();
                },
                failed);
    }
}
