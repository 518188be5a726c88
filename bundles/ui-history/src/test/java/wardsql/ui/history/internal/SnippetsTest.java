package wardsql.ui.history.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import wardsql.api.owner.Notes;
import wardsql.ui.history.internal.Snippets.Snippet;

class SnippetsTest {
    private final Snippets snippets = new Snippets(new Notes() {
        private Map<String, String> values = Map.of();

        @Override
        public Map<String, String> read(String name) {
            return values;
        }

        @Override
        public void update(String name, Consumer<Map<String, String>> change) {
            Map<String, String> changed = new TreeMap<>(values);
            change.accept(changed);
            values = changed;
        }

        @Override
        public void delete(String name) {
            throw new UnsupportedOperationException();
        }

        @Override
        public List<String> names(String prefix) {
            throw new UnsupportedOperationException();
        }
    });

    @Test
    void areFoundByNameOrSqlInOrderOfName() {
        snippets.add("Locks", "select * from pg_locks");
        snippets.add("big orders", "select * from orders");
        assertThat(snippets.matching(Words.of("select")))
                .extracting(Snippet::name)
                .containsExactly("big orders", "Locks");
        assertThat(snippets.matching(Words.of("BIG from")))
                .extracting(Snippet::name)
                .containsExactly("big orders");
    }

    @Test
    void nothingIsOverwrittenUnasked() {
        snippets.add("a", "select 1");
        snippets.add("b", "select 2");
        assertThatThrownBy(() -> snippets.add("a", "select 3")).hasMessageContaining("named a already");
        assertThatThrownBy(() -> snippets.rename("b", "a")).hasMessageContaining("named a already");
        assertThat(snippets.matching(Words.of("")))
                .containsExactly(new Snippet("a", "select 1"), new Snippet("b", "select 2"));
    }

    @Test
    void areReplacedRenamedAndDeleted() {
        snippets.add("a", "select 1");
        snippets.add("b", "select 2");
        snippets.replace("a", "select 3");
        snippets.rename("a", "a");
        snippets.rename("a", "c");
        snippets.delete("b");
        assertThat(snippets.matching(Words.of(""))).containsExactly(new Snippet("c", "select 3"));
    }

    @Test
    void badNamesAndTooMuchTextAreRefused() {
        for (String name : List.of(" ", "two\nlines", "x".repeat(Snippets.LONGEST_NAME + 1))) {
            assertThatThrownBy(() -> snippets.add(name, "select 1")).hasMessageContaining("needs a name");
        }
        assertThatThrownBy(() -> snippets.add("a", "x".repeat(Snippets.MOST_CHARACTERS + 1)))
                .hasMessageContaining("2,000,000");
        assertThat(snippets.matching(Words.of(""))).isEmpty();
    }
}
