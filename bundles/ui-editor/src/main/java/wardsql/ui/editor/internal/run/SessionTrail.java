package wardsql.ui.editor.internal.run;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import wardsql.api.owner.SavedConnection;
import wardsql.ui.SharedTab.Statement;
import wardsql.ui.Widgets;

/** What a tab's session has run, as far as that bears on what agents may be shown or may commit. Thread-safe. */
public final class SessionTrail {
    private static final int MOST_STATEMENTS = 500;
    private static final int MOST_CHARACTERS = 1_000_000;
    private static final int MOST_HELD = 20;
    private static final int LONGEST_HELD = 200;

    private final Map<String, Statement> history = new LinkedHashMap<>();
    private final List<String> held = new ArrayList<>();
    private Optional<SavedConnection> target = Optional.empty();
    private int generation = -1;
    private long characters;
    private int unlisted;

    /** Call it after each statement, with the session's generation by then. */
    synchronized void reached(int newGeneration, Optional<SavedConnection> newTarget) {
        if (newGeneration != generation) {
            generation = newGeneration;
            target = newTarget;
            history.clear();
            characters = 0;
        }
    }

    synchronized void ran(Statement statement) {
        if (isComplete() && history.putIfAbsent(statement.sql(), statement) == null) {
            characters += statement.sql().length();
        }
    }

    /** Notes what was done, if it has left a transaction open. */
    synchronized void did(String what, boolean inTransaction) {
        if (!inTransaction) {
            held.clear();
            unlisted = 0;
        } else if (held.size() < MOST_HELD) {
            held.add(Widgets.oneLine(what, LONGEST_HELD));
        } else {
            unlisted++;
        }
    }

    private boolean isComplete() {
        return history.size() <= MOST_STATEMENTS && characters <= MOST_CHARACTERS;
    }

    /** Each text once; or nothing, if there were too many to keep. */
    synchronized Optional<List<Statement>> history() {
        return isComplete() ? Optional.of(List.copyOf(history.values())) : Optional.empty();
    }

    public synchronized List<String> holds() {
        return Stream.concat(
                        held.stream(), Stream.of("and " + unlisted + " more").limit(Math.min(1, unlisted)))
                .toList();
    }

    /** The connection as it was when the session was opened. */
    public synchronized Optional<SavedConnection> target() {
        return target;
    }
}
