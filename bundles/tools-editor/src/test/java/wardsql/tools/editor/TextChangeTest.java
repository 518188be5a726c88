package wardsql.tools.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import wardsql.ui.AgentText;

class TextChangeTest {
    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.of("a", "b", "\r\n", "\n", "😀", "😁")
                .list()
                .ofMaxSize(8)
                .map(parts -> String.join("", parts));
    }

    @Property(seed = "1")
    void givesTheNewTextAndSplitsNoPair(@ForAll("texts") String before, @ForAll("texts") String after) {
        TextChange change = TextChange.of(before, Optional.empty(), after);
        assertThat(before.substring(0, change.start()) + change.text() + before.substring(change.end()))
                .isEqualTo(after);
        assertThat(List.of(change.start(), change.end())).noneMatch(at -> TextChange.splitsPair(before, at));
    }

    @Test
    void replacesOnlyWhatOccursOnce() {
        assertThat(TextChange.of("select a from t", Optional.of("a from"), "b from"))
                .isEqualTo(new TextChange(7, 8, "b"));
        assertThatThrownBy(() -> TextChange.of("aaa", Optional.of("aa"), "")).hasMessageContaining("more than once");
        assertThatThrownBy(() -> TextChange.of("a", Optional.of("b"), "")).hasMessageContaining("not in");
    }

    @Test
    void refusesWhatWouldReadOtherwiseThanItRuns() {
        assertThat(AgentText.checked("a\r\n\tb")).isEqualTo("a\r\n\tb");
        assertThatThrownBy(() -> AgentText.checked("a" + (char) 0x202e)).hasMessageContaining("U+202E");
        assertThatThrownBy(() -> AgentText.checked("-- a\rb")).hasMessageContaining("U+000D");
    }
}
