package wardsql.core.tools;

import com.google.gson.JsonObject;
import java.util.List;
import wardsql.api.Level;
import wardsql.api.SharedConnection;
import wardsql.api.agent.ToolListing;
import wardsql.api.tool.Tool;
import wardsql.api.tool.ToolContext;
import wardsql.api.tool.ToolResult;

/** A tool that has been checked, with its arguments' schema. */
record OfferedTool<A extends Record>(Tool<A> tool, String name, Arguments<A> arguments) {
    /** Fails with an {@code IllegalArgumentException} if the tool breaks the contract. */
    static <A extends Record> OfferedTool<A> of(Tool<A> tool) {
        if (!tool.name().matches("[\\w.-]{1,128}")) {
            throw new IllegalArgumentException("Not a name for a tool: " + tool.name());
        }
        return new OfferedTool<>(tool, tool.name(), new Arguments<>(tool.arguments()));
    }

    boolean isUsableWith(List<SharedConnection> shared) {
        return tool.level() == Level.NONE
                || shared.stream().anyMatch(connection -> connection.level().includes(tool.level()));
    }

    ToolListing listing() {
        return new ToolListing(name, tool.description(), arguments.schema(), tool.hints());
    }

    ToolResult call(JsonObject json, ToolContext context) {
        return tool.call(arguments.bind(json), context);
    }
}
