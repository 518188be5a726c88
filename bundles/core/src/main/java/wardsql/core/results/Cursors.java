package wardsql.core.results;

import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wardsql.api.Caller;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Unguessable;
import wardsql.api.owner.SavedConnection;

/** The results that callers may still page through, within one bound on memory. Thread-safe. */
public final class Cursors {
    private static final Duration IDLE_LIFE = Duration.ofMinutes(5);
    private static final long MOST_BYTES = 64_000_000;
    private static final Pattern CURSOR = Pattern.compile("([\\w-]+)\\.(\\d{1,6})");

    private final LongSupplier nanoTime;

    /** In order of last use. */
    private final Map<String, Kept> kept = new LinkedHashMap<>();

    private long weight;

    private record Kept(String owner, List<SavedConnection> sources, Pages pages, long usedAt) {
        boolean isCoveredBy(Map<String, SavedConnection> current) {
            return sources.stream().allMatch(source -> source.isCoveredBy(current.get(source.name())));
        }
    }

    /** A page, and the connections that its rows came from. */
    public record Fetched(Pages.Page page, List<SavedConnection> sources) {}

    public Cursors(LongSupplier nanoTime) {
        this.nanoTime = nanoTime;
    }

    /** Makes the first page, and keeps the result if it has more. */
    public Pages.Page open(Caller caller, List<SavedConnection> sources, Pages pages) {
        return pages.page(
                0,
                row -> keep(Unguessable.name(9), new Kept(caller.id(), sources, pages, nanoTime.getAsLong())) + "."
                        + row);
    }

    /** A cursor names a row, so asking again gives the same page. Another caller's is as good as unknown. */
    public synchronized Fetched fetch(Caller caller, String cursor, Map<String, SavedConnection> current) {
        expire();
        Matcher parts = CURSOR.matcher(cursor);
        Kept result = parts.matches() ? kept.get(parts.group(1)) : null;
        if (result == null
                || !result.owner().equals(caller.id())
                || !result.isCoveredBy(current)
                || Integer.parseInt(parts.group(2)) >= result.pages().rowCount()) {
            throw new Failure(
                    ErrorCode.EXPIRED, "This cursor is unknown or has expired. Make the call that gave it again.");
        }
        String id = parts.group(1);
        kept.remove(id);
        kept.put(id, new Kept(result.owner(), result.sources(), result.pages(), nanoTime.getAsLong()));
        return new Fetched(
                result.pages().page(Integer.parseInt(parts.group(2)), row -> id + "." + row), result.sources());
    }

    /** Room is made at the cost of the caller that holds most, so that one agent cannot flush the others' cursors. */
    private synchronized String keep(String id, Kept result) {
        while (!kept.isEmpty() && weight + result.pages().weight() > MOST_BYTES) {
            Map<String, Long> held = new HashMap<>();
            kept.values().forEach(each -> held.merge(each.owner(), each.pages().weight(), Long::sum));
            String greediest = Collections.max(held.entrySet(), Map.Entry.comparingByValue())
                    .getKey();
            Kept oldest = kept.values().stream()
                    .filter(each -> each.owner().equals(greediest))
                    .findFirst()
                    .orElseThrow();
            drop(oldest::equals);
        }
        kept.put(id, result);
        weight += result.pages().weight();
        return id;
    }

    public void expire() {
        long now = nanoTime.getAsLong();
        drop(result -> now - result.usedAt() >= IDLE_LIFE.toNanos());
    }

    public void forget(String callerId) {
        drop(result -> result.owner().equals(callerId));
    }

    public void connectionsAre(Map<String, SavedConnection> current) {
        drop(result -> !result.isCoveredBy(current));
    }

    private synchronized void drop(Predicate<Kept> which) {
        for (Iterator<Kept> results = kept.values().iterator(); results.hasNext(); ) {
            Kept result = results.next();
            if (which.test(result)) {
                results.remove();
                weight -= result.pages().weight();
            }
        }
    }
}
