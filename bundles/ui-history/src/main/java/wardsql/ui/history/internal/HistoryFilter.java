package wardsql.ui.history.internal;

import java.util.List;
import java.util.function.Predicate;
import wardsql.api.owner.Activity;

/** Which entries of the log are wanted. A call that ran no SQL never is. */
record HistoryFilter(Words words, Author author, boolean onlyFailed) implements Predicate<Activity> {
    static final HistoryFilter ALL = new HistoryFilter(Words.of(""), Author.ANYONE, false);

    enum Author {
        ANYONE,
        OWNER,
        AGENTS
    }

    static boolean hasFailed(Activity entry) {
        return !List.of(Activity.OK, Activity.RUNNING, Activity.UNCOMMITTED).contains(entry.outcome());
    }

    @Override
    public boolean test(Activity entry) {
        return entry.sql().isPresent()
                && (author == Author.ANYONE || entry.isOwners() == (author == Author.OWNER))
                && (!onlyFailed || hasFailed(entry))
                && words.areIn(
                        entry.sql().get(),
                        entry.agent(),
                        entry.connection().orElse(""),
                        hasFailed(entry) ? entry.outcome() : "");
    }
}
