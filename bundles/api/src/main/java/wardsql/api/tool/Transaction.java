package wardsql.api.tool;

import wardsql.api.Failure;

/**
 * An explicit transaction of one caller. It rolls back when a write in it fails, after five idle minutes, when its
 * caller goes, and when the connection's level or profile changes. Methods fail with {@link Failure}.
 */
public interface Transaction {
    /** What finds it again in a later call. */
    String handle();

    /** Reads see its changes, and writes join it. */
    GatedDatabase database();

    void commit();

    void rollBack();
}
