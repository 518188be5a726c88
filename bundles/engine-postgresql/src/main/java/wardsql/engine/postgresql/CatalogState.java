package wardsql.engine.postgresql;

import java.time.Duration;
import java.util.List;
import wardsql.engine.postgresql.wire.Parameter;
import wardsql.engine.postgresql.wire.Request;

/**
 * Where the catalog stands: the search path, the snapshot, and on a standby the replay position, since its snapshot
 * does not list open transactions. While none of these changes, nothing was committed and names resolve as before.
 *
 * <p>Asking for the state costs a round trip. Once it has been the same many times in a row, a check of it is sent
 * ahead of the statement instead, and its failure makes the server skip the statement. That puts an error in the
 * server's log, so each failure doubles the run that is needed before the next try.
 */
final class CatalogState {
    private final String query;
    private final String check;
    private List<String> last = List.of();
    private long sameInARow;
    private long runNeeded = 16;

    /** @param standby whether the server was one when the session began; no other server can become one */
    CatalogState(boolean standby) {
        String state = "pg_catalog.concat(pg_catalog.current_schemas(true),pg_catalog.txid_current_snapshot()"
                + (standby ? ",pg_catalog.pg_last_wal_replay_lsn())" : ")");
        query = "SELECT pg_catalog.current_schemas(true)," + state;
        // Any state but the expected one is left in the value, which then is no timeout.
        check = "SELECT pg_catalog.set_config('statement_timeout',pg_catalog.replace(" + state
                + ",$1,$2),true) /* An error here is harmless: wardsql reads the catalog again. */";
    }

    /** Its row goes to {@link #observe}. */
    String query() {
        return query;
    }

    void observe(List<String> state) {
        sameInARow = state.equals(last) ? sameInARow + 1 : 0;
        last = state;
    }

    boolean isSteady() {
        return sameInARow >= runNeeded;
    }

    /** Adds a statement that sets the timeout if the state is as it was, and otherwise fails. */
    void addCheck(Request request, Duration timeout) {
        // The unit keeps a state that only begins like the expected one from reading as a number.
        request.command(check, List.of(Parameter.of(last.get(1)), Parameter.of(timeout.toMillis() + "ms")));
    }

    void checkFailed() {
        sameInARow = 0;
        runNeeded *= 2;
    }
}
