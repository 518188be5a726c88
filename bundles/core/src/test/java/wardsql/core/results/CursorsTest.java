package wardsql.core.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.time.Duration;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import wardsql.api.Caller;
import wardsql.api.Level;
import wardsql.api.Variables;
import wardsql.api.rows.Column;
import wardsql.api.tool.Content;

class CursorsTest {
    private static final Caller AGENT = new Caller("a", "agent", Set.of(), Level.READ, Variables.NONE);

    private long now;
    private final Cursors cursors = new Cursors(() -> now);

    private static Pages copy(PageLimits limits, List<String> values) {
        ResultCopy copy = new ResultCopy(limits, List.of());
        copy.columns(List.of(Column.text("value")));
        for (String value : values) {
            copy.cell(value);
            copy.endRow();
        }
        return copy.pages();
    }

    private static Content.Text text(Pages.Page page) {
        return (Content.Text) page.reply().content().get(0);
    }

    private static JsonObject json(Pages.Page page) {
        return JsonParser.parseString(text(page).text()).getAsJsonObject();
    }

    private Pages.Page fetch(Caller caller, Pages.Page previous) {
        return cursors.fetch(caller, json(previous).get("cursor").getAsString(), Map.of())
                .page();
    }

    @Property(seed = "1", tries = 300)
    void pagesKeepTheirLimitsAndStateEveryCut(
            @ForAll @Size(max = 30) List<@StringLength(max = 700) String> values,
            @ForAll @IntRange(min = 1, max = 10) int rows,
            @ForAll @IntRange(min = 1000, max = 4000) int bytes,
            @ForAll @IntRange(min = 1, max = 600) int valueLength) {
        Iterator<String> expected = values.iterator();
        Pages.Page page = cursors.open(
                AGENT,
                List.of(),
                copy(new PageLimits(rows, bytes, bytes, valueLength, false, PageLimits.MOST_QUERY_ROWS), values));
        while (page != null) {
            JsonObject json = json(page);
            assertThat(text(page).utf8().remaining()).isLessThanOrEqualTo(bytes);
            assertThat(json.getAsJsonArray("rows")).hasSizeLessThanOrEqualTo(rows);
            boolean cut = false;
            for (JsonElement row : json.getAsJsonArray("rows")) {
                String whole = expected.next();
                String shown = row.getAsJsonArray().get(0).getAsString();
                cut |= !shown.equals(whole);
                assertThat(shown.equals(whole)
                                || (shown.endsWith("…") && whole.startsWith(shown.substring(0, shown.length() - 1))))
                        .isTrue();
            }
            assertThat(String.valueOf(json.get("notes")).contains("were cut")).isEqualTo(cut);
            page = json.has("cursor") ? fetch(AGENT, page) : null;
        }
        assertThat(expected.hasNext()).isFalse();
    }

    @Test
    void aCursorExpiresAfterFiveIdleMinutes() {
        Pages.Page first = cursors.open(
                AGENT,
                List.of(),
                copy(new PageLimits(1, 2000, 2000, 10, false, PageLimits.MOST_QUERY_ROWS), List.of("a", "b")));
        for (int i = 0; i < 2; i++) {
            now += Duration.ofSeconds(299).toNanos();
            assertThat(fetch(AGENT, first).rows()).isOne();
        }
        now += Duration.ofMinutes(5).toNanos();
        assertThatThrownBy(() -> fetch(AGENT, first)).hasMessageContaining("expired");
    }

    @Test
    void oneCallerCannotFlushAnothersCursors() {
        Caller greedy = new Caller("b", "agent", Set.of(), Level.READ, Variables.NONE);
        PageLimits limits = new PageLimits(1, 2000, 2000, 500, false, PageLimits.MOST_QUERY_ROWS);
        Pages.Page modest = cursors.open(AGENT, List.of(), copy(limits, List.of("a", "b")));
        Pages large = copy(limits, Collections.nCopies(9000, "x".repeat(500)));
        List<Pages.Page> many = Stream.generate(() -> cursors.open(greedy, List.of(), large))
                .limit(20)
                .toList();
        assertThatThrownBy(() -> fetch(greedy, many.get(0))).hasMessageContaining("expired");
        assertThat(fetch(AGENT, modest).rows()).isOne();
    }
}
