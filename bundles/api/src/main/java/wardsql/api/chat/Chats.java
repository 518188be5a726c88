package wardsql.api.chat;

import java.util.List;
import wardsql.api.Variables;

/** The conversation service, for the sidebar and the command line. Thread-safe; its methods may block. */
public interface Chats {
    /** Folders, written as in {@code PATH}. If it is set, programs are looked for there and nowhere else. */
    String SEARCH_PATH = "WARDSQL_CLI_PATH";

    /** Looks for the programs anew. */
    List<Backend> backends(Variables variables);

    /** The conversation of a tab as it was saved, or a new one. The same id gives the same instance. */
    Chat open(String id);

    /** One that is not saved. */
    Chat temporary();

    /** Ends a tab's conversation, and deletes what was saved of it. */
    void delete(String id);

    record Backend(String id, String title, String installCommand, boolean installed) {}
}
