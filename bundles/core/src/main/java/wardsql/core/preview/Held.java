package wardsql.core.preview;

import java.util.Optional;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.engine.WriteSession;
import wardsql.api.policy.Preview;
import wardsql.api.policy.Wording;

/**
 * Holds a write to its preview.
 *
 * @param keys the rows that were found, unless the statement itself lists them
 * @param mayCountFewer whether a cascade can remove one of its rows before it gets there
 */
record Held(Preview.Rows shown, Optional<Keys> keys, boolean mayCountFewer) implements Previewed {
    private static final String ADVICE = " Look at the rows again, and repeat the write if it is still wanted.";

    /** A query for the rows' keys, or for a constant if they have none, with what it gave. */
    record Keys(Fragments.Query query, boolean lockable, Fingerprint found) {}

    @Override
    public void checkBefore(WriteSession session) {
        keys.ifPresent(before -> {
            Fingerprint now = new Fingerprint();
            String sql = before.query().sql();
            session.run(
                    before.lockable() ? session.locking(sql) : sql,
                    before.query().parameters(),
                    () -> now);
            if (!now.matches(before.found())) {
                throw new Failure(
                        ErrorCode.CONFLICT,
                        "The rows have changed since the preview of " + Wording.rows(shown.count())
                                + ": it would now change "
                                + (now.count() == shown.count() ? "as many, but not the same." : now.count() + ".")
                                + ADVICE);
            }
        });
    }

    @Override
    public void checkAfter(long changed) {
        if (changed > shown.count() || (changed < shown.count() && !mayCountFewer)) {
            throw new Failure(
                    ErrorCode.CONFLICT,
                    "The preview had " + Wording.rows(shown.count()) + ", but the write changed " + changed
                            + ". Another session or a trigger may have come between." + ADVICE);
        }
    }
}
