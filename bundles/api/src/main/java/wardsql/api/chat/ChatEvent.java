package wardsql.api.chat;

import java.util.Optional;

/** What a CLI tells during a turn. */
public sealed interface ChatEvent {
    /** The CLI's own name for the conversation, by which it can be resumed. */
    record Session(String id) implements ChatEvent {}

    /** More Markdown. Pieces with one {@code block} belong together. */
    record Text(String block, String delta) implements ChatEvent {}

    /** A call has begun, with the tool's bare name and its arguments as JSON. */
    record ToolStarted(String id, String tool, String arguments) implements ChatEvent {}

    record ToolFinished(String id, String result, boolean isError) implements ChatEvent {}

    /** A passing state, such as that the CLI is retrying. */
    record Status(String text) implements ChatEvent {}

    /** The turn is over. An interrupted one has no failure. */
    record Ended(Optional<ChatFailure> failure) implements ChatEvent {}
}
