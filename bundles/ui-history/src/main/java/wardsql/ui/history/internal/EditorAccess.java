package wardsql.ui.history.internal;

import java.util.Optional;
import java.util.function.Supplier;
import wardsql.ui.Editor;
import wardsql.ui.Editors;
import wardsql.ui.Workbench;

/** Hands SQL to the editor, whose bundle may be absent. Nothing here runs it. */
record EditorAccess(Workbench workbench, Supplier<Optional<Editors>> editors) {
    Optional<Editor> active() {
        return editors.get().flatMap(Editors::active);
    }

    /** Opens no second tab if the one in front has just this. */
    void open(String connection, String title, String sql) {
        if (active().filter(editor -> editor.text().equals(sql)
                        && (connection.isEmpty() || editor.connection().equals(connection)))
                .isEmpty()) {
            editors.get()
                    .ifPresentOrElse(
                            service -> service.open(connection, title, sql),
                            () -> workbench.tell("The SQL editor is not running."));
        } else {
            workbench.activePage().ifPresent(workbench::open);
        }
    }

    /** At the caret, or in a new tab if none is in front. */
    void insert(String sql) {
        active().ifPresentOrElse(editor -> editor.insert(sql), () -> open("", "", sql));
    }
}
