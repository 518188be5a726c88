package wardsql.api.tool;

import java.util.List;
import wardsql.api.Failure;
import wardsql.api.rows.JsonBuffer;

/** The reply of a tool. */
public record ToolResult(List<Content> content, boolean isError) {
    public static ToolResult text(String text) {
        return of(new Content.Text(text));
    }

    public static ToolResult of(Content... content) {
        return new ToolResult(List.of(content), false);
    }

    /** The reply that stands for a failure: {@code {"code":"…","message":"…"}}. */
    public static ToolResult failure(Failure failure) {
        JsonBuffer json = new JsonBuffer(256)
                .raw("{\"code\":")
                .string(failure.code().toString())
                .raw(",\"message\":")
                .string(failure.getMessage())
                .raw('}');
        return new ToolResult(List.of(new Content.Text(json)), true);
    }
}
