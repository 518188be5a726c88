package wardsql.tools.workbench;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.SharedConnection;
import wardsql.api.rows.JsonBuffer;
import wardsql.api.tool.Content;
import wardsql.api.tool.ToolContext;
import wardsql.api.tool.ToolResult;

/** What these tools say alike. */
final class Replies {
    static final ToolResult DONE = ToolResult.text("{\"done\":true}");

    private Replies() {}

    static ToolResult done(String note) {
        return ToolResult.of(new Content.Text(
                new JsonBuffer(256).raw("{\"notes\":").strings(List.of(note)).raw(",\"done\":true}")));
    }

    static String start(String text, int length) {
        return text.codePointCount(0, text.length()) <= length
                ? text
                : text.substring(0, text.offsetByCodePoints(0, length)) + "…";
    }

    static Failure invalid(String message) {
        return new Failure(ErrorCode.INVALID_ARGUMENT, message);
    }

    /** Fails alike for a connection that is hidden and one that does not exist. */
    static SharedConnection shared(String name, ToolContext context) {
        return context.connections().stream()
                .filter(connection -> connection.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new Failure(
                        ErrorCode.NOT_EXPOSED, "No connection of that name is shared with you. See list_connections."));
    }

    static Set<String> sharedNames(ToolContext context) {
        return context.connections().stream().map(SharedConnection::name).collect(toSet());
    }
}
