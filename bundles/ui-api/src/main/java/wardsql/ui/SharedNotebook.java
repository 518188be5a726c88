package wardsql.ui;

import java.util.List;

/** The cells of a {@link SharedTab} that is a notebook. Call it on the UI thread. */
public interface SharedNotebook {
    String SQL = "sql";
    String MARKDOWN = "markdown";

    List<Entry> cells();

    /** Adds a cell as one step of Undo, and returns its id. The focus stays where it is. */
    String add(int index, String type, String text);

    /**
     * A cell.
     *
     * @param type {@link #SQL}, {@link #MARKDOWN}, or {@code other} for one that is only kept
     * @param start where its text stands in that of the whole
     * @param current whether the user is in it
     * @param hasStoredOutput whether the file holds an output for it, which may come from any database
     * @param tab the cell by itself, on the notebook's session. Its revision changes when it is rewritten or deleted.
     */
    record Entry(String id, String type, int start, boolean current, boolean hasStoredOutput, SharedTab tab) {}
}
