package wardsql.api.tool;

import java.util.List;
import java.util.Map;

/** An MCP prompt. Publish one as a service; like a tool, it reaches databases only through its context. */
public interface Prompt {
    String name();

    String description();

    default List<Argument> arguments() {
        return List.of();
    }

    /** The user's messages that the prompt stands for. All required arguments are present. */
    List<Content> messages(Map<String, String> arguments, ToolContext context);

    /** Values for an argument, of those that the caller may see. */
    default List<String> complete(String argument, String typed, ToolContext context) {
        return List.of();
    }

    /** Something that the user fills in. */
    record Argument(String name, String description, boolean required) {}
}
