package wardsql.api.chat;

import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Drives one agent CLI that the user has installed and is logged in to. Publish one as a service. Thread-safe. */
public interface ChatBackend {
    /** Such as {@code claude}. Saved conversations refer to it. */
    String id();

    String title();

    /** The name of its program, which is looked for on the user's PATH and in the usual folders. */
    String program();

    String installCommand();

    /**
     * Starts the CLI with wardsql's tools and no others, and returns once it takes a message.
     *
     * @param events called on one thread at a time, and must not block
     * @throws ChatFailure also if the CLI is too old or logged out
     */
    Driver start(Launch launch, Consumer<ChatEvent> events);

    /**
     * All that a CLI is started with.
     *
     * @param environment the user's, with the token in {@link #TOKEN_VARIABLE} and with no owner key
     * @param folder the conversation's own, the same each time, for the CLI to work in and for files that set it up
     * @param resume what an earlier {@link ChatEvent.Session} gave
     */
    record Launch(
            Path program,
            Map<String, String> environment,
            Path folder,
            URI endpoint,
            String instructions,
            Optional<String> resume) {
        public static final String TOKEN_VARIABLE = "WARDSQL_MCP_TOKEN";

        @Override
        public String toString() {
            return program.toString();
        }
    }

    /** One running CLI. Each message leads to exactly one {@link ChatEvent.Ended}, also if the process dies. */
    interface Driver extends AutoCloseable {
        /** Takes plain text: nothing in it names a file, a command or a skill to the CLI. */
        void send(String message);

        void interrupt();

        boolean isAlive();

        /** Ends the process and its descendants. */
        @Override
        void close();
    }
}
