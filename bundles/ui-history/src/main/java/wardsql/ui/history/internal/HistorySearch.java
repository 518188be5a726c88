package wardsql.ui.history.internal;

import java.util.List;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.owner.Activity;
import wardsql.api.owner.History;

/** The newest matches of one filter: it reads the whole log once, and then takes new entries as they come. */
final class HistorySearch {
    private final History history;
    private final HistoryFilter filter;
    private final Newest found = new Newest();
    private final Newest arrived = new Newest();
    private boolean logRead;
    private int unreadable;
    private volatile boolean abandoned;

    /**
     * What has been found so far, newest first.
     *
     * @param more whether there are older matches too
     * @param unreadable how many lines of the log could not be read
     */
    record Matches(HistorySearch search, List<Activity> entries, boolean more, int unreadable) {}

    HistorySearch(History history, HistoryFilter filter) {
        this.history = history;
        this.filter = filter;
    }

    HistoryFilter filter() {
        return filter;
    }

    /** Takes an entry as it is recorded, and returns whether it matches. It never waits for the log to be read. */
    boolean offer(Activity entry) {
        boolean wanted = filter.test(entry);
        if (wanted) {
            arrived.add(entry);
        }
        return wanted;
    }

    /** Slow the first time. Fails as {@code cancelled} if the search is abandoned meanwhile. */
    synchronized Matches matches() {
        if (!logRead) {
            unreadable = 0;
            // The log would bound the matches by number alone, and one statement may take megabytes.
            history.latest(0, this::collect, problem -> unreadable++);
            logRead = true;
        }
        found.takeFrom(arrived);
        return new Matches(this, found.newestFirst(), found.hasOverflowed(), unreadable);
    }

    void abandon() {
        abandoned = true;
    }

    private boolean collect(Activity entry) {
        if (abandoned) {
            throw new Failure(ErrorCode.CANCELLED, "A newer search has taken the place of this one.");
        } else if (filter.test(entry)) {
            found.add(entry);
        }
        return false;
    }
}
