package wardsql.core.gate;

import wardsql.api.Caller;
import wardsql.api.Failure;
import wardsql.api.engine.Session;
import wardsql.api.engine.WriteSession;

/** An agent's hold on one session that writes. */
final class Lease {
    private final SessionPool pool;
    final WriteSession session;
    private boolean reusable = true;

    private Lease(SessionPool pool, WriteSession session) {
        this.pool = pool;
        this.session = session;
    }

    /** Waits for a session, and makes sure that it is alive: a write is never sent twice. */
    static Lease take(Sessions writers, Work work, Caller caller) {
        SessionPool pool = writers.poolOf(work.connection);
        pool.enter(work.stop, work.connection.timeout());
        try {
            for (Session idle = pool.reuse(); idle != null; idle = pool.reuse()) {
                if (((WriteSession) idle).answers()) {
                    return new Lease(pool, (WriteSession) idle);
                }
                idle.close();
            }
            return new Lease(pool, (WriteSession) writers.open(work.connection, caller));
        } catch (RuntimeException e) {
            pool.leave(null);
            throw e;
        }
    }

    /** It may hold a setting, a lock or a temporary table, or be hit by a late cancel. */
    void spoil() {
        reusable = false;
    }

    /** Rolls back what is open. */
    void end() {
        try {
            if (session.isUsable() && session.inTransaction()) {
                session.rollBack();
            }
        } catch (Failure e) {
            reusable = false;
        } finally {
            Sessions.giveBack(pool, session, reusable && session.mayLinger());
        }
    }
}
