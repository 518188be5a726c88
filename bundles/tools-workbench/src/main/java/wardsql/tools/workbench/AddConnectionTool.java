package wardsql.tools.workbench;

import java.util.Optional;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import wardsql.api.DataFolder;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Level;
import wardsql.api.engine.Engine;
import wardsql.api.engine.ParsedUrl;
import wardsql.api.owner.ConnectionEdit;
import wardsql.api.owner.Connections;
import wardsql.api.owner.Notes;
import wardsql.api.owner.Settings;
import wardsql.api.tool.Tool;
import wardsql.api.tool.ToolContext;
import wardsql.api.tool.ToolResult;

/** Adds a connection that no agent can see until the owner shares it. */
@Component
public final class AddConnectionTool implements Tool<AddConnectionTool.Arguments> {
    private static final int ATTEMPTS = 10;

    private final Connections connections;
    private final Settings settings;
    private final Notes notes;
    private final DataFolder folder;

    /** The arguments of {@code add_connection}. */
    public record Arguments(String name, String url, Optional<String> password) {
        @Override
        public String toString() {
            return name;
        }
    }

    @Activate
    public AddConnectionTool(
            @Reference Connections connections,
            @Reference Settings settings,
            @Reference Notes notes,
            @Reference DataFolder folder) {
        this.connections = connections;
        this.settings = settings;
        this.notes = notes;
        this.folder = folder;
    }

    @Override
    public String name() {
        return "add_connection";
    }

    @Override
    public String description() {
        return "Test and save a connection, such as postgresql://user@host:5432/db or sqlite:/path. You see it only once the user shares it.";
    }

    @Override
    public Class<Arguments> arguments() {
        return Arguments.class;
    }

    @Override
    public Level level() {
        return Level.NONE;
    }

    @Override
    public Optional<Settings.Setting> enabledBy() {
        return Optional.of(Settings.Setting.AGENTS_ADD_CONNECTIONS);
    }

    @Override
    public Hints hints() {
        return new Hints(false, false, false, true);
    }

    @Override
    public ToolResult call(Arguments arguments, ToolContext context) {
        String name = arguments.name();
        Engine engine = connections.engineFor(arguments.url());
        ParsedUrl url = engine.parse(arguments.url());
        Target target = new Target(engine, url.fields());
        boolean reserved = connections.isReserved(name);
        if (Replies.sharedNames(context).contains(name)) {
            throw new Failure(ErrorCode.CONFLICT, "There is a connection " + name + " already.");
        } else if (reserved
                || !settings.text(Settings.Setting.AGENTS_ADD_CONNECTIONS).equals("allow")) {
            context.approve("try the connection " + name + " to " + engine.url(target.fields())
                    + ", and add it at level none" + (reserved ? " (the name is, was or resembles another's)" : ""));
        }
        new Attempts(notes).count("add", ATTEMPTS);
        ConnectionEdit edit = new ConnectionEdit(
                Optional.empty(),
                Optional.of(engine.id()),
                target.resolvedOutside(folder.path()).orElseThrow(AddConnectionTool::unreachable),
                arguments.password().or(url::password).filter(password -> !password.isEmpty()),
                Optional.empty(),
                Optional.of(Level.NONE),
                Optional.empty(),
                Optional.empty(),
                Optional.empty());
        try {
            connections.add(name, edit, new Permitted(context));
        } catch (Failure e) {
            throw switch (e.code()) {
                case DENIED, CANCELLED, CONFLICT, INTERNAL_ERROR -> e;
                case SECRET_REQUIRED ->
                    new Failure(e.code(), "The server wants the right password. Nothing was saved.");
                default -> unreachable();
            };
        }
        return Replies.done(
                "Saved at level none. The user can share it with: wardsql connection set " + name + " --agents read");
    }

    /** One answer for every cause, so that it tells nothing of files or of what listens on a port. */
    private static Failure unreachable() {
        return new Failure(
                ErrorCode.CONNECTION_FAILED,
                "No database could be opened there. Nothing was saved. The user sees the cause with: wardsql connection add NAME URL");
    }

    /** An agent that has leave to add the connection. Whether a password may go to a file is still the owner's to say. */
    private static final class Permitted extends AgentRequester {
        private final ToolContext context;

        Permitted(ToolContext context) {
            super(change -> {});
            this.context = context;
        }

        @Override
        public boolean confirm(String question) {
            try {
                context.approve(
                        "keep the new connection's password unencrypted in a file that only you can read, as the keychain did not take it");
                return true;
            } catch (Failure e) {
                throw new Failure(
                        ErrorCode.DENIED, "With no keychain, the password would go to a file. " + e.getMessage(), e);
            }
        }
    }
}
