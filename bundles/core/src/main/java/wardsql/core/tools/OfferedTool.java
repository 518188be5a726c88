package wardsql.core.tools;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonObject;
import java.util.List;
import java.util.Optional;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Level;
import wardsql.api.SharedConnection;
import wardsql.api.agent.ToolListing;
import wardsql.api.owner.Settings;
import wardsql.api.tool.Content;
import wardsql.api.tool.Tool;
import wardsql.api.tool.ToolContext;
import wardsql.api.tool.ToolResult;
import wardsql.core.results.PageLimits;

/** A tool that has been checked. What it says of itself is asked once, so that listing runs none of its code. */
record OfferedTool<A extends Record>(
        Tool<A> tool,
        boolean builtIn,
        Level level,
        Optional<Settings.Setting> enabledBy,
        Arguments<A> arguments,
        ToolListing listing) {
    private static final int LONGEST_DESCRIPTION = 4000;
    private static final int MOST_MEDIA_BYTES = 4 * 1024 * 1024;

    /** Fails with a {@code RuntimeException} if the tool breaks the contract. */
    static <A extends Record> OfferedTool<A> of(Tool<A> tool, boolean builtIn) {
        if (!tool.name().matches("[\\w.-]{1,128}") || tool.description().length() > LONGEST_DESCRIPTION) {
            throw new IllegalArgumentException(
                    "A tool's name has 1 to 128 characters of A-Za-z0-9_.- and its description at most "
                            + LONGEST_DESCRIPTION);
        }
        Arguments<A> arguments = new Arguments<>(tool.arguments());
        return new OfferedTool<>(
                tool,
                builtIn,
                requireNonNull(tool.level()),
                requireNonNull(tool.enabledBy()),
                arguments,
                new ToolListing(tool.name(), tool.description(), arguments.schema(), requireNonNull(tool.hints())));
    }

    String name() {
        return listing.name();
    }

    boolean isEnabled(Settings settings) {
        return enabledBy.map(setting -> settings.get(setting) > setting.least()).orElse(true);
    }

    boolean isUsableWith(List<SharedConnection> shared) {
        return level == Level.NONE
                || shared.stream().anyMatch(connection -> connection.level().includes(level));
    }

    ToolResult call(JsonObject json, ToolContext context) {
        ToolResult result = tool.call(arguments.bind(json), context);
        long text = 0;
        long media = 0;
        for (Content content : result.content()) {
            if (content instanceof Content.Media picture) {
                media += picture.base64().length();
            } else {
                text += content instanceof Content.Resource resource
                        ? resource.body().length()
                        : ((Content.Text) content).utf8().remaining();
            }
        }
        if (text > PageLimits.largestReply(context.client()) || media > MOST_MEDIA_BYTES) {
            throw new Failure(
                    ErrorCode.LIMIT_REACHED,
                    "The reply of " + name() + " has " + (text + media)
                            + " bytes, which is too large to send. Ask it for less.");
        }
        return result;
    }
}
