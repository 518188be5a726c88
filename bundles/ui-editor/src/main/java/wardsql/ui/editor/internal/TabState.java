package wardsql.ui.editor.internal;

import java.util.Map;
import wardsql.api.owner.Notes;

/**
 * What is kept of a tab across a restart.
 *
 * @param id sorts in the order in which tabs were opened
 * @param file the path that it was read from or saved to, or empty
 * @param fileTime when that file was last changed, as far as the tab knows
 * @param text of a notebook, all that its file would hold
 * @param edited whether the text has changed since it was opened or saved
 */
record TabState(
        String id,
        String title,
        String connection,
        String text,
        String file,
        String fileTime,
        boolean edited,
        boolean autoCommit,
        boolean isNotebook) {
    static TabState read(String id, Map<String, String> values) {
        return new TabState(
                id,
                values.getOrDefault("title", "Query"),
                values.getOrDefault(Notes.TAB_CONNECTION, ""),
                values.getOrDefault("text", ""),
                values.getOrDefault("file", ""),
                values.getOrDefault("file_time", ""),
                !"false".equals(values.get("edited")),
                !"false".equals(values.get("auto_commit")),
                "true".equals(values.get("notebook")));
    }

    Map<String, String> values(String content) {
        return Map.of(
                "title",
                title,
                Notes.TAB_CONNECTION,
                connection,
                "text",
                content,
                "file",
                file,
                "file_time",
                fileTime,
                "edited",
                String.valueOf(edited),
                "auto_commit",
                String.valueOf(autoCommit),
                "notebook",
                String.valueOf(isNotebook));
    }
}
