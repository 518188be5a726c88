package wardsql.api.chat;

import wardsql.api.tool.Prompt;

/**
 * A ready prompt for the sidebar. Publish it as a {@link Prompt} too, and it is also an MCP prompt. Its arguments are
 * {@code connection} and those of its place.
 */
public interface Launcher extends Prompt {
    /** Such as {@code Explain this table}. */
    String title();

    Place place();

    /** Where the window offers it. */
    enum Place {
        CONNECTION,
        /** With the argument {@code schema}. */
        SCHEMA,
        /** A table or view, with the argument {@code table}. */
        TABLE,
        /** The editor's toolbar, with the argument {@code sql}. */
        STATEMENT,
        /** Beside a failed statement, with the arguments {@code sql} and {@code error}. */
        ERROR
    }
}
