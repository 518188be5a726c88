package wardsql.api.owner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import wardsql.api.owner.Snippets.Snippet;

class SnippetsTest {
    private final Snippets snippets = new Snippets(new MemoryNotes());

    private Snippet add(String connection, String name, String sql) {
        snippets.add(new Snippets.Id(connection, name), sql);
        return snippets.find(new Snippets.Id(connection, name)).orElseThrow();
    }

    @Test
    void nothingIsOverwrittenUnasked() {
        Snippet a = add("", "a", "select 1");
        Snippet b = add("", "B", "select 2");
        Snippet tied = add("shop", "a", "select 3");
        assertThatThrownBy(() -> add("", "a", "select 4")).hasMessageContaining("named a already");
        assertThatThrownBy(() -> snippets.rename(b, "a")).hasMessageContaining("named a already");
        assertThat(snippets.all()).containsExactly(a, tied, b);
    }

    @Test
    void areChangedOnlyAsTheyWereRead() {
        Snippet stale = add("shop", "a", "select 1");
        snippets.replace(stale, "select 3");
        assertThatThrownBy(() -> snippets.delete(stale)).hasMessageContaining("meanwhile");
        snippets.rename(snippets.all().get(0), "a");
        snippets.rename(snippets.all().get(0), "c");
        snippets.delete(add("", "b", "select 2"));
        assertThat(snippets.all()).containsExactly(new Snippet(new Snippets.Id("shop", "c"), "select 3"));
    }

    @Test
    void followTheirConnectionAndLoseNone() {
        add("old", "a", "select 1");
        add("new", "a", "select 2");
        snippets.connectionRenamed("old", "new");
        assertThat(snippets.all())
                .containsExactly(
                        new Snippet(new Snippets.Id("new", "a"), "select 2"),
                        new Snippet(new Snippets.Id("new", "a 2"), "select 1"));
    }

    @Test
    void badNamesAndTooMuchTextAreRefused() {
        for (String name : List.of(" ", "two\nlines", "shop\ta", "x".repeat(Snippets.LONGEST_NAME + 1))) {
            assertThatThrownBy(() -> add("", name, "select 1")).hasMessageContaining("needs a name");
        }
        assertThatThrownBy(() -> add("", "a", "x".repeat(Snippets.MOST_CHARACTERS + 1)))
                .hasMessageContaining("2,000,000");
        assertThat(snippets.all()).isEmpty();
    }
}
