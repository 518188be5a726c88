package wardsql.data;

import static org.assertj.core.api.Assertions.assertThat;
import static wardsql.data.Sheets.number;
import static wardsql.data.Sheets.text;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wardsql.api.Cancellation;
import wardsql.api.rows.Column;

class RowStoreTest {
    @Property(seed = "1", tries = 40)
    void givesBackWhatItWasGiven(
            @ForAll @Size(max = 30) List<@IntRange(min = -20_000, max = 300_000) Integer> lengths) {
        List<Cell> cells = lengths.stream()
                .map(length -> length < 0 ? Cell.NULL : text("é".repeat(length)))
                .toList();
        RowStore store = Sheets.store(
                List.of("a", "b", "c"),
                cells.stream().map(cell -> List.of(text(""), cell, number(7))).toList());
        assertThat(store.size()).isEqualTo(cells.size());
        for (int row = 0; row < cells.size(); row++) {
            assertThat(store.get(row, 0).hasValue()).isTrue();
            assertThat(store.get(row, 1).readsAs(cells.get(row))).isTrue();
            assertThat(store.get(row, 2).number()).contains(BigDecimal.valueOf(7));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void pastItsBudgetItStopsOrOnlyCounts(boolean mayStop) {
        MemoryBudget budget = new MemoryBudget(200_000);
        RowStore store = new RowStore(budget, () -> mayStop);
        store.columns(List.of(Column.text("a")));
        boolean wanted = true;
        for (int row = 0; row < 50_000 && wanted; row++) {
            store.cell("row " + row);
            wanted = store.endRow();
        }
        assertThat(store.isCut()).isTrue();
        assertThat(store.isStopped()).isEqualTo(mayStop);
        assertThat(store.seen()).isEqualTo(mayStop ? store.size() : 50_000);
        assertThat(store.get(store.size() - 1, 0).text()).isEqualTo("row " + (store.size() - 1));
        store.release();
        assertThat(budget.take(200_000)).isTrue();
    }

    @Property(seed = "1", tries = 200)
    void sortsNumbersByTheirExactValue(@ForAll List<Long> numbers, @ForAll boolean descending) {
        List<Long> all = Stream.concat(numbers.stream(), Stream.of(Long.MAX_VALUE, Long.MAX_VALUE - 1))
                .toList();
        int[] order = new Arrangement("", 0, descending)
                .apply(Sheets.column(all.stream().map(Sheets::number).toList()), new Cancellation());
        assertThat(Arrays.stream(order).mapToObj(all::get))
                .hasSameSizeAs(all)
                .isSortedAccordingTo(descending ? Comparator.<Long>reverseOrder() : Comparator.<Long>naturalOrder());
    }

    @Test
    void sortsNumbersThenTextThenNull() {
        RowStore store = Sheets.column(
                List.of(Cell.NULL, text("long name B"), text("Long name a"), number(10), number("9.5"), text("")));
        assertThat(Arrangement.NONE.toggled(0).apply(store, new Cancellation())).containsExactly(4, 3, 5, 2, 1, 0);
    }

    @Test
    void filtersInAnyLetterCase() {
        RowStore store = Sheets.column(List.of(text("ÉCOLE"), text("school"), Cell.NULL));
        assertThat(Arrangement.NONE.filtered("éc").apply(store, new Cancellation()))
                .containsExactly(0);
        assertThat(Arrangement.NONE.filtered("OL").apply(store, new Cancellation()))
                .containsExactly(0, 1);
    }
}
