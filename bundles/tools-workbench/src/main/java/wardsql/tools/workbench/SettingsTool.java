package wardsql.tools.workbench;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Level;
import wardsql.api.owner.Connections;
import wardsql.api.owner.Notes;
import wardsql.api.owner.Plugins;
import wardsql.api.owner.Profiles;
import wardsql.api.owner.Shortcuts;
import wardsql.api.tool.Tool;
import wardsql.api.tool.ToolContext;
import wardsql.api.tool.ToolResult;

/** Reads and changes all that an agent may, by name. One tool with two arguments keeps the list of tools short. */
@Component
public final class SettingsTool implements Tool<SettingsTool.Arguments> {
    private static final int LONGEST = 4096;

    private final Notes notes;
    private final Connections connections;
    private final Profiles profiles;

    @Reference(cardinality = ReferenceCardinality.OPTIONAL, policy = ReferencePolicy.DYNAMIC)
    private volatile @Nullable Shortcuts shortcuts;

    @Reference(cardinality = ReferenceCardinality.OPTIONAL, policy = ReferencePolicy.DYNAMIC)
    private volatile @Nullable Plugins plugins;

    /** The arguments of {@code settings}. */
    public record Arguments(String name, Optional<String> value) {}

    @Activate
    public SettingsTool(@Reference Notes notes, @Reference Connections connections, @Reference Profiles profiles) {
        this.notes = notes;
        this.connections = connections;
        this.profiles = profiles;
    }

    @Override
    public String name() {
        return "settings";
    }

    @Override
    public String description() {
        return "List settings under name (appearance, shortcut, connection, folder, profile, engine), or set one to value.";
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
        String name = arguments.name();
        if (Math.max(name.length(), arguments.value().orElse("").length()) > LONGEST) {
            throw new Failure(ErrorCode.LIMIT_REACHED, "A name or value has at most " + LONGEST + " characters.");
        }
        List<String> path = List.of(name.split("/", -1));
        Section section = section(path.get(0), context);
        if (arguments.value().isPresent()) {
            return section.set(path.subList(1, path.size()), arguments.value().get());
        }
        String below = name.endsWith("/") ? name : name + "/";
        return context.list(
                List.of("name", "value", "takes"),
                section.rows()
                        .filter(row -> (row.name() + "/").startsWith(below))
                        .map(row -> List.of(row.name(), row.value(), row.takes()))
                        .toList(),
                List.of());
    }

    private Section section(String word, ToolContext context) {
        return switch (word) {
            case "appearance" -> new AppearanceSection(notes);
            case "shortcut" ->
                new ShortcutSection(Optional.ofNullable(shortcuts)
                        .orElseThrow(() -> new Failure(
                                ErrorCode.NOT_ALLOWED,
                                "Shortcuts need the window. Ask the user to open it (run: wardsql).")));
            case "connection" -> new ConnectionSection(connections, profiles, notes, context);
            case "folder" -> new FolderSection(notes, context);
            case "profile" -> new ProfileSection(profiles, connections, context);
            case "engine" -> new EngineSection(connections, Optional.ofNullable(plugins));
            default ->
                throw new Failure(
                        ErrorCode.NOT_ALLOWED,
                        "Agents have only the settings under appearance, shortcut, connection, folder, profile and engine. The owner changes the others in the window, or with: wardsql setting, wardsql token, wardsql plugin");
        };
    }
}
