package wardsql.tools.editor;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Level;
import wardsql.api.catalog.CatalogObject;
import wardsql.api.catalog.ObjectId;
import wardsql.api.owner.Connections;
import wardsql.api.owner.SavedConnection;
import wardsql.api.policy.Visible;
import wardsql.api.rows.JsonBuffer;
import wardsql.api.tool.Content;
import wardsql.api.tool.Describe;
import wardsql.api.tool.GatedDatabase;
import wardsql.api.tool.ToolContext;
import wardsql.api.tool.ToolResult;
import wardsql.ui.AgentText;
import wardsql.ui.Editors;
import wardsql.ui.Page;
import wardsql.ui.SharedTab;
import wardsql.ui.Structures;
import wardsql.ui.Widgets;

/** Opens a tab with a proposed query, or with an object's structure. */
final class OpenTabTool extends WindowTool<OpenTabTool.Arguments> {
    private static final int MOST_TABS = 20;
    private static final int LONGEST_TITLE = 60;

    record Arguments(
            String connection,
            Optional<String> sql,
            Optional<String> title,

            @Describe("Show this object's structure instead")
            Optional<String> object,

            @Describe("Open a notebook, with sql as its first cell")
            Optional<Boolean> notebook) {}

    private final Connections connections;
    private final Supplier<Editors> editors;
    private final Supplier<Structures> structures;

    /** The ids of the pages that agents have opened. */
    private final Set<String> opened = new HashSet<>();

    OpenTabTool(Desk desk, Connections connections, Supplier<Editors> editors, Supplier<Structures> structures) {
        super(
                desk,
                "open_tab",
                Arguments.class,
                EDITS,
                "Open a new tab with SQL for the user to review. It is not run.");
        this.connections = connections;
        this.editors = editors;
        this.structures = structures;
    }

    @Override
    public ToolResult call(Arguments arguments, ToolContext context) {
        String connection = arguments.connection();
        if (arguments.sql().isPresent() == arguments.object().isPresent()) {
            throw invalid("Give either sql or object.");
        } else if (Levels.of(context).on(connection) == Level.NONE) {
            throw new Failure(
                    ErrorCode.NOT_EXPOSED, "No connection of that name is shared with you. Call list_connections.");
        } else if (arguments.object().isPresent()) {
            ObjectId object = find(arguments.object().get(), context.database(connection, Optional.empty()));
            SavedConnection saved = TabRuns.saved(connections, connection);
            return desk.get(() -> open(() -> structures.get().of(saved, object), context));
        }
        String sql = AgentText.checked(arguments.sql().orElseThrow());
        // A numbered title would tell of the tabs that the caller cannot see.
        String title = arguments
                .title()
                .filter(given -> !given.isBlank())
                .map(given -> Visible.line(Widgets.oneLine(given, LONGEST_TITLE)))
                .orElse(Desk.agent(context));
        return desk.get(() -> open(
                () -> arguments.notebook().orElse(false)
                        ? editors.get().createNotebook(connection, title, sql)
                        : editors.get().create(connection, title, sql),
                context));
    }

    private static ObjectId find(String name, GatedDatabase database) {
        return database.withCatalog(catalog -> {
            List<CatalogObject> found = catalog.find(name);
            if (found.size() != 1) {
                throw invalid(
                        found.isEmpty()
                                ? "There is no such object. Call list_objects or search_schema."
                                : "Name one of: "
                                        + found.stream()
                                                .limit(10)
                                                .map(object -> catalog.reference(object.id()))
                                                .collect(joining(", ")));
            }
            return found.get(0).id();
        });
    }

    private ToolResult open(Supplier<Page> create, ToolContext context) {
        opened.retainAll(desk.workbench.pages().stream().map(Page::id).collect(toSet()));
        if (opened.size() >= MOST_TABS) {
            throw new Failure(
                    ErrorCode.LIMIT_REACHED,
                    "Agents have " + MOST_TABS + " tabs open. Edit one of them, or ask the user to close some.");
        }
        Page page = create.get();
        opened.add(page.id());
        boolean inFront = desk.show(page);
        desk.tell(context, "opened the tab " + page.title());
        JsonBuffer json = new JsonBuffer(128).raw('{');
        page.shared()
                .ifPresent(tab -> json.raw("\"tab\":")
                        .string(page.id())
                        .raw(",\"revision\":" + tab.state().revision() + ","));
        page.shared()
                .flatMap(SharedTab::notebook)
                .ifPresent(notebook -> json.raw("\"cell\":")
                        .string(notebook.cells().get(0).id())
                        .raw(','));
        return ToolResult.of(new Content.Text(json.raw("\"in_front\":" + inFront + "}")));
    }
}
