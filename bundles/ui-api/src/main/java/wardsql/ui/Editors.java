package wardsql.ui;

import java.util.Optional;

/** The service that opens SQL in tabs. Call it on the UI thread. */
public interface Editors {
    /**
     * Opens a new tab.
     *
     * @param connection empty for that of the selection
     * @param title empty for a numbered one
     */
    Editor open(String connection, String title, String sql);

    /** Makes a tab that is yet to be opened, on exactly this connection. */
    Page create(String connection, String title, String sql);

    /** The same for a notebook, whose one cell holds the SQL. */
    Page createNotebook(String connection, String title, String sql);

    /** Of a notebook, it is the cell that the user is in. */
    Optional<Editor> active();
}
