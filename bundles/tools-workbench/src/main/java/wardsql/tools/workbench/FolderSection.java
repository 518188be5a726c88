package wardsql.tools.workbench;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import wardsql.api.owner.ConnectionFolders;
import wardsql.api.owner.Notes;
import wardsql.api.tool.ToolContext;
import wardsql.api.tool.ToolResult;

/** The folders, as far as they hold the caller's connections. Any other connection stays where it is. */
record FolderSection(Notes notes, ToolContext context) implements Section {
    private Map<String, List<String>> visible() {
        Set<String> shared = Replies.sharedNames(context);
        Map<String, List<String>> folders = new ConnectionFolders(notes).all();
        folders.replaceAll(
                (name, members) -> members.stream().filter(shared::contains).toList());
        folders.values().removeIf(List::isEmpty);
        return folders;
    }

    @Override
    public Stream<Section.Row> rows() {
        return visible().entrySet().stream()
                .map(folder -> new Section.Row(
                        "folder/" + folder.getKey(),
                        String.join(" ", folder.getValue()),
                        "a new name; empty deletes it"));
    }

    @Override
    public ToolResult set(List<String> path, String value) {
        String folder = String.join("/", path);
        List<String> members = Optional.ofNullable(visible().get(folder))
                .orElseThrow(
                        () -> Replies.invalid("There is no such folder. Make one by setting connection/NAME/folder."));
        if (value.isEmpty()) {
            context.approve(
                    "delete the folder " + folder + ", and move " + String.join(", ", members) + " to the top level");
        }
        new ConnectionFolders(notes).moveOut(folder, members, Optional.of(value).filter(name -> !name.isEmpty()));
        return Replies.DONE;
    }
}
