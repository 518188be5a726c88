package wardsql.tools.editor;

import static java.util.stream.Collectors.toMap;

import java.util.Map;
import wardsql.api.Level;
import wardsql.api.SharedConnection;
import wardsql.api.tool.ToolContext;

/** The levels that one caller has. */
record Levels(Map<String, Level> byConnection) {
    static Levels of(ToolContext context) {
        return new Levels(
                context.connections().stream().collect(toMap(SharedConnection::name, SharedConnection::level)));
    }

    Level on(String connection) {
        return byConnection.getOrDefault(connection, Level.NONE);
    }
}
