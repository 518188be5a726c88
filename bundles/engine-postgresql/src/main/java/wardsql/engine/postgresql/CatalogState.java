package wardsql.engine.postgresql;

import java.util.List;

/**
 * Where the catalog stands: the search path, the snapshot, and on a standby the replay position, since its snapshot
 * does not list open transactions. While none of these changes, nothing was committed and names resolve as before.
 *
 * <p>Asking for the state costs a round trip. Once it has been the same many times in a row, a check of it is sent
 * ahead of the statement instead, and its failure makes the server skip the statement. That puts an error in the
 * server's log, so each failure doubles the run that is needed before the next try.
 */
final class CatalogState {
    private static final String PARTS =
            "pg_catalog.current_schemas(true),pg_catalog.txid_current_snapshot(),pg_catalog.pg_last_wal_replay_lsn()";

    static final String QUERY = "SELECT pg_catalog.current_schemas(true),pg_catalog.concat(" + PARTS + ")";

    /** The cast of the message fails, and is reached only if the state is not the parameter. */
    static final String CHECK = "SELECT (CASE WHEN pg_catalog.texteq(pg_catalog.concat(" + PARTS + "),$1) THEN '0'"
            + " ELSE 'harmless: wardsql will check the catalog again' END)::pg_catalog.int4";

    private List<String> last = List.of();
    private long sameInARow;
    private long runNeeded = 16;

    /** Takes a row of {@link #QUERY}. */
    void observe(List<String> state) {
        sameInARow = state.equals(last) ? sameInARow + 1 : 0;
        last = state;
    }

    boolean isSteady() {
        return sameInARow >= runNeeded;
    }

    /** The parameter of {@link #CHECK}. */
    String expected() {
        return last.get(1);
    }

    void checkFailed() {
        sameInARow = 0;
        runNeeded *= 2;
    }
}
