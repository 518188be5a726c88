package wardsql.tools.workbench;

import java.util.List;
import java.util.stream.Stream;
import wardsql.api.Failure;
import wardsql.api.tool.ToolResult;

/** The settings whose names start with one word, for one call. */
interface Section {
    /** A setting, with what an agent may set it to. */
    record Row(String name, String value, String takes) {}

    Stream<Row> rows();

    /** Takes the parts of the name after the first. */
    ToolResult set(List<String> path, String value);

    static Failure unknown() {
        return Replies.invalid("There is no such setting. Call with no value to list them.");
    }
}
