package wardsql.api.tool;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import wardsql.api.Caller;
import wardsql.api.Cancellation;
import wardsql.api.Failure;
import wardsql.api.SharedConnection;
import wardsql.api.rows.RowSink;

/** All that a tool can reach, for the length of one call. Methods fail with {@link Failure}. */
public interface ToolContext {
    /** The connections that are shared with the caller, each with the level that the caller has. */
    List<SharedConnection> connections();

    /** The descriptions of the tools that the caller can use now, by name. */
    Map<String, String> tools();

    /**
     * Gives access to a connection through the gate.
     *
     * @param database a database that the connection's level covers; by default its own
     */
    GatedDatabase database(String connection, Optional<String> database);

    /** Opens an explicit transaction. It takes a session only with its first write. */
    Transaction begin(String connection, Optional<String> database);

    /** One that this caller has open on that connection. */
    Transaction transaction(String connection, Optional<String> database, String handle);

    /**
     * Returns if the owner approves, and otherwise fails with {@code denied} or {@code timeout}.
     *
     * @param change what would be done, such as {@code delete the snippet Top sellers}
     */
    void approve(String change);

    /**
     * Fails with {@code not_allowed} while the caller may run no statement, as in a launcher's turn. The gate checks that itself;
     * this is for a tool that would have a statement run in someone else's name.
     */
    void checkMayRunStatements();

    /** Who makes the call. Its {@link Caller#variables} are empty. */
    Caller caller();

    /** The caller's own running requests, oldest first, and then its open transactions. */
    List<Job> jobs();

    /** Keeps the rows that the producer gives, up to the limits on a result, and returns their first page. */
    ToolResult page(PageRequest request, Consumer<RowSink> producer);

    /** The same, where the producer returns a note of a few words for the first page. */
    ToolResult pageWithNote(PageRequest request, Function<RowSink, String> producer);

    /** Pages rows of texts, which are never cut: a last cell that no page could hold goes on in further rows. The notes go with the first page, and should be short. */
    ToolResult list(List<String> columns, List<List<String>> rows, List<String> notes);

    /** The page that a cursor stands for. */
    ToolResult fetch(String cursor);

    Cancellation cancellation();

    Client client();
}
