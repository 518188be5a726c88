package wardsql.tools.workbench;

import java.util.List;
import java.util.stream.Stream;
import wardsql.api.owner.Shortcuts;
import wardsql.api.tool.ToolResult;

/** The keys of the open window's actions. */
record ShortcutSection(Shortcuts shortcuts) implements Section {
    @Override
    public Stream<Section.Row> rows() {
        return shortcuts.list().stream()
                .filter(entry -> entry.harmless() || !entry.keys().isEmpty())
                .map(entry -> new Section.Row(
                        "shortcut/" + entry.action(),
                        entry.keys(),
                        (entry.harmless() ? "keys for " : "nothing: ") + entry.title()));
    }

    @Override
    public ToolResult set(List<String> path, String value) {
        shortcuts.assign(String.join("/", path), value);
        return Replies.DONE;
    }
}
