package wardsql.core.gate;

import wardsql.api.Cancellation;
import wardsql.api.agent.Call;
import wardsql.api.engine.ReadTransaction;
import wardsql.api.engine.Session;
import wardsql.api.owner.SavedConnection;

/** Where a request gets its read-only transaction. */
interface Lender {
    <T> T inTransaction(SavedConnection connection, Call call, Trail trail, Task<T> task);

    /** What is done inside a transaction. It checks {@code stop} between rows. */
    interface Task<T> {
        T run(Session session, ReadTransaction transaction, Cancellation stop);
    }
}
