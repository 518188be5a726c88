package wardsql.ui.history.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Registration;
import wardsql.api.owner.Activity;
import wardsql.api.owner.History;
import wardsql.ui.history.internal.HistoryFilter.Author;

class HistorySearchTest {
    private static final class Log implements History {
        final List<Activity> entries = new ArrayList<>();

        Activity add(String agent, @Nullable String sql, String outcome) {
            entries.add(new Activity(
                    Instant.ofEpochSecond(entries.size()),
                    agent,
                    "query",
                    Optional.of("shop"),
                    Optional.ofNullable(sql),
                    outcome,
                    1,
                    Duration.ZERO));
            return entries.get(entries.size() - 1);
        }

        @Override
        public List<Activity> latest(int count, Predicate<Activity> filter, Consumer<String> problems) {
            List<Activity> found = entries.stream().filter(filter).toList();
            return found.subList(Math.max(0, found.size() - count), found.size());
        }

        @Override
        public Verdict verify() {
            throw new UnsupportedOperationException();
        }

        @Override
        public Registration onRecord(Consumer<Activity> listener) {
            throw new UnsupportedOperationException();
        }

        List<Activity> find(String words, Author author, boolean onlyFailed) {
            return new HistorySearch(this, new HistoryFilter(Words.of(words), author, onlyFailed))
                    .matches()
                    .entries();
        }
    }

    private final Log log = new Log();

    @Test
    void filtersByWordsAuthorAndOutcome() {
        Activity mine = log.add("", "SELECT * FROM Orders", "ok");
        Activity refused = log.add("claude", "delete from orders", "not_allowed");
        log.add("claude", null, "ok");

        assertThat(log.find(" ", Author.ANYONE, false)).containsExactly(refused, mine);
        assertThat(log.find("orders select SHOP", Author.ANYONE, false)).containsExactly(mine);
        assertThat(log.find("claude", Author.ANYONE, false)).containsExactly(refused);
        assertThat(log.find("", Author.OWNER, false)).containsExactly(mine);
        assertThat(log.find("", Author.AGENTS, false)).containsExactly(refused);
        assertThat(log.find("", Author.ANYONE, true)).containsExactly(refused);
    }

    @Test
    void findsWhatIsOlderThanTheListShows() {
        Activity oldest = log.add("", "select needle", "ok");
        IntStream.range(0, 2 * Newest.MOST_ENTRIES).forEach(i -> log.add("", "select hay", "ok"));
        assertThat(log.find("needle", Author.ANYONE, false)).containsExactly(oldest);
    }

    @Test
    void hugeStatementsAreKeptWholeButFewer() {
        String huge = "x".repeat(Newest.MOST_CHARACTERS / 2);
        IntStream.range(0, 5).forEach(i -> log.add("", huge, "ok"));
        assertThat(log.find("", Author.ANYONE, false)).containsExactly(log.entries.get(4), log.entries.get(3));
    }

    @Test
    void anAbandonedSearchStopsReading() {
        log.add("", "select 1", "ok");
        HistorySearch search = new HistorySearch(log, HistoryFilter.ALL);
        search.abandon();
        assertThat(catchThrowableOfType(Failure.class, search::matches).code()).isEqualTo(ErrorCode.CANCELLED);
    }

    @Property(seed = "1", tries = 40)
    void eachEntryShowsOnceWheneverItArrives(
            @ForAll @IntRange(max = 1500) int before,
            @ForAll @IntRange(max = 1500) int during,
            @ForAll @IntRange(max = 1500) int after) {
        Log fresh = new Log();
        HistorySearch search = new HistorySearch(fresh, HistoryFilter.ALL);
        IntStream.range(0, before).forEach(i -> fresh.add("", "select 1", "ok"));
        IntStream.range(0, during).forEach(i -> search.offer(fresh.add("", "select 1", "ok")));
        search.matches();
        IntStream.range(0, after).forEach(i -> search.offer(fresh.add("", "select 1", "ok")));

        List<Activity> expected = new ArrayList<>(fresh.latest(Newest.MOST_ENTRIES, entry -> true, problem -> {}));
        Collections.reverse(expected);
        assertThat(search.matches().entries()).isEqualTo(expected);
        assertThat(search.matches().more()).isEqualTo(before + during + after > Newest.MOST_ENTRIES);
    }
}
