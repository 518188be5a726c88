package wardsql.ui.history.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import wardsql.api.owner.Activity;

/** The last statements that were added, within a bound on memory, and each only once: a write's outcome replaces its start. Thread-safe. */
final class Newest {
    static final int MOST_ENTRIES = 1000;
    static final int MOST_CHARACTERS = 4_000_000;

    private final Map<Object, Activity> entries = new LinkedHashMap<>();
    private long characters;
    private boolean overflowed;

    /** Leaves out the elapsed time, which the log rounds. */
    static Object identity(Activity entry) {
        return List.of(entry.time(), entry.agent(), entry.connection(), entry.sql());
    }

    synchronized void add(Activity entry) {
        Activity known = entries.putIfAbsent(identity(entry), entry);
        if (known == null) {
            characters += length(entry);
        } else if (known.outcome().equals(Activity.RUNNING)) {
            entries.put(identity(entry), entry);
        }
        Iterator<Activity> oldest = entries.values().iterator();
        while (entries.size() > MOST_ENTRIES || (characters > MOST_CHARACTERS && entries.size() > 1)) {
            characters -= length(oldest.next());
            oldest.remove();
            overflowed = true;
        }
    }

    /** Moves all that another holds to the end of this one. */
    synchronized void takeFrom(Newest later) {
        synchronized (later) {
            if (later.overflowed) {
                // What it dropped would leave a gap after the entries here.
                clear();
                overflowed = true;
            }
            later.entries.values().forEach(this::add);
            later.clear();
        }
    }

    synchronized List<Activity> newestFirst() {
        List<Activity> list = new ArrayList<>(entries.values());
        Collections.reverse(list);
        return list;
    }

    synchronized boolean hasOverflowed() {
        return overflowed;
    }

    private void clear() {
        entries.clear();
        characters = 0;
        overflowed = false;
    }

    private static int length(Activity entry) {
        return entry.sql().orElse("").length();
    }
}
