package wardsql.core.preview;

import wardsql.api.engine.WriteSession;
import wardsql.api.policy.Preview;

/** A preview, and the checks that the write does just that. Each fails with {@code conflict}. */
public interface Previewed {
    Preview shown();

    /** In the write's transaction, just before it runs. */
    default void checkBefore(WriteSession session) {}

    /** Before the write is committed. */
    default void checkAfter(long changed) {}

    static Previewed absent(String why) {
        return () -> new Preview.Absent(why);
    }
}
