package wardsql.tools.workbench;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import wardsql.api.Level;
import wardsql.api.owner.Notes;
import wardsql.api.owner.Snippets;
import wardsql.api.owner.Snippets.Snippet;
import wardsql.api.tool.Tool;
import wardsql.api.tool.ToolContext;
import wardsql.api.tool.ToolResult;

/** Reads and manages the saved queries, but for those of connections that the caller may not see. */
@Component
public final class SnippetsTool implements Tool<SnippetsTool.Arguments> {
    private static final int LISTED_CHARACTERS = 120;
    private static final int SHOWN_CHARACTERS = 400;

    private final Notes notes;

    /** The arguments of {@code snippets}. None is called {@code sql}, which the log would take for a statement. */
    public record Arguments(
            Optional<String> name,
            Optional<String> connection,
            Optional<String> text,
            Optional<String> rename,
            Optional<Boolean> delete) {}

    @Activate
    public SnippetsTool(@Reference Notes notes) {
        this.notes = notes;
    }

    @Override
    public String name() {
        return "snippets";
    }

    @Override
    public String description() {
        return "List saved SQL; with name, read, save, rename or delete one.";
    }

    @Override
    public Class<Arguments> arguments() {
        return Arguments.class;
    }

    @Override
    public Level level() {
        return Level.SCHEMA;
    }

    @Override
    public Hints hints() {
        return new Hints(false, true, false, false);
    }

    @Override
    public ToolResult call(Arguments arguments, ToolContext context) {
        Snippets snippets = new Snippets(notes);
        String connection = arguments
                .connection()
                .filter(name -> !name.isEmpty())
                .map(name -> Replies.shared(name, context).name())
                .orElse("");
        Optional<Boolean> delete = arguments.delete().filter(wanted -> wanted);
        long changes = Stream.of(arguments.text(), arguments.rename(), delete)
                .filter(Optional::isPresent)
                .count();
        if (changes > (arguments.name().isPresent() ? 1 : 0)) {
            throw Replies.invalid("Give name, and one of text, rename and delete.");
        } else if (arguments.name().isEmpty()) {
            Set<String> visible = connection.isEmpty() ? Replies.sharedNames(context) : Set.of(connection);
            return list(
                    snippets.all().stream()
                            .filter(snippet -> snippet.id().connection().isEmpty()
                                    || visible.contains(snippet.id().connection())),
                    LISTED_CHARACTERS,
                    context);
        }
        Snippets.Id id = new Snippets.Id(connection, arguments.name().get().strip());
        if (arguments.text().isPresent()) {
            save(snippets, id, arguments.text().get(), context);
            return Replies.DONE;
        }
        Snippet snippet = snippets.find(id)
                .orElseThrow(() -> Replies.invalid(
                        "There is no snippet " + id + ". Call with no arguments for their names and connections."));
        if (arguments.rename().isPresent()) {
            snippets.rename(snippet, arguments.rename().get().strip());
        } else if (delete.isPresent()) {
            context.approve("delete the snippet " + id);
            snippets.delete(snippet);
        } else {
            return list(Stream.of(snippet), Integer.MAX_VALUE, context);
        }
        return Replies.DONE;
    }

    private static void save(Snippets snippets, Snippets.Id id, String sql, ToolContext context) {
        Optional<Snippet> old = snippets.find(id);
        if (sql.isBlank()) {
            throw Replies.invalid("The text is empty.");
        } else if (old.isEmpty()) {
            snippets.add(id, sql);
        } else if (!old.get().sql().equals(sql)) {
            context.approve("overwrite the snippet " + id + " with " + sql.length() + " characters: "
                    + Replies.start(sql, SHOWN_CHARACTERS));
            snippets.replace(old.get(), sql);
        }
    }

    private static ToolResult list(Stream<Snippet> snippets, int length, ToolContext context) {
        return context.list(
                List.of("connection", "name", "text"),
                snippets.map(snippet -> List.of(
                                snippet.id().connection(), snippet.name(), Replies.start(snippet.sql(), length)))
                        .toList(),
                List.of());
    }
}
