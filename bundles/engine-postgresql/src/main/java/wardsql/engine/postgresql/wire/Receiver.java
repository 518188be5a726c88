package wardsql.engine.postgresql.wire;

import java.util.List;
import wardsql.api.rows.RowSink;

/** Takes the server's answer to a {@link Request}. */
public interface Receiver {
    /** Starts a result, and returns the sink for its cells. */
    RowSink result(List<Field> fields);

    /** One statement has run to its end. The tag is such as {@code UPDATE 3}. */
    default void completed(String tag) {}

    default void notice(ServerMessage notice) {}

    /** A column of a result, with the OID of its type. */
    record Field(String name, int type) {}
}
