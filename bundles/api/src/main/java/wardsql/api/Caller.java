package wardsql.api;

import static java.util.stream.Collectors.toSet;

import java.util.Set;

/**
 * An agent that makes requests, or the owner in the window.
 *
 * @param id what owns the caller's cursors: one for each token or stdio stream
 * @param name a label for the log; it grants nothing. If it is empty, an MCP client goes by the name that it gives
 * @param connections the names that the caller is limited to, or none for no such limit
 * @param ceiling the highest level that the caller can use, whatever a connection allows
 * @param variables the environment of the caller's process, where a password variable is looked up first
 */
public record Caller(String id, String name, Set<String> connections, Level ceiling, Variables variables) {
    /** The owner has no name, so no agent can pass for the owner in the log. */
    public static final Caller OWNER = new Caller("owner", "", Set.of(), Level.WRITE, Variables.NONE);

    public Caller {
        connections = Set.copyOf(connections);
    }

    public boolean isOwner() {
        return id.equals(OWNER.id);
    }

    /** This caller once a connection has been renamed. */
    public Caller following(String from, String to) {
        return limitedTo(
                connections.stream().map(each -> each.equals(from) ? to : each).collect(toSet()));
    }

    public Caller limitedTo(Set<String> names) {
        return new Caller(id, name, names, ceiling, variables);
    }

    public Caller named(String newName) {
        return new Caller(id, newName, connections, ceiling, variables);
    }

    /** As it is shown to code that may be a plugin's. */
    public Caller withoutVariables() {
        return new Caller(id, name, connections, ceiling, Variables.NONE);
    }

    /** The level that this caller has on a connection. */
    public Level levelOn(SharedConnection connection) {
        if (isOwner()) {
            return ceiling;
        } else if (!connections.isEmpty() && !connections.contains(connection.name())) {
            return Level.NONE;
        }
        return ceiling.includes(connection.level()) ? connection.level() : ceiling;
    }
}
