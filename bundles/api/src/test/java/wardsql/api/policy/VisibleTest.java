package wardsql.api.policy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class VisibleTest {
    @Test
    void namesWhatHasNoShapeAndFoldsPadding() {
        assertThat(Visible.text("\ta\u200b\u200b\tb\r\nc\rd\n\n \n\n⟨e" + " ".repeat(99) + "f\u3164\udb40\udc41"))
                .isEqualTo(
                        "    a⟨U+200B ×2⟩⟨tab⟩b\nc⟨U+000D⟩d\n⟨3 blank lines⟩\n⟨U+27E8⟩e⟨space ×99⟩f⟨U+3164⟩⟨U+0E0041⟩");
    }

    @Test
    void leavesNoCharacterThatSteers() {
        String all = new String(
                IntStream.rangeClosed(0, Character.MAX_CODE_POINT).toArray(), 0, Character.MAX_CODE_POINT + 1);
        assertThat(Pattern.compile("[\\p{C}\\p{Z}&&[^ ]]")
                        .matcher(Visible.line(all))
                        .find())
                .isFalse();
    }

    @Test
    void wrappingLosesNothing() {
        Random random = new Random(1);
        int[] alphabet = "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaa   漢😀\n".codePoints().toArray();
        for (int columns = 10; columns < 100; columns++) {
            int most = columns;
            String text = new String(
                    random.ints(500, 0, alphabet.length).map(i -> alphabet[i]).toArray(), 0, 500);
            String wrapped = Visible.wrapped(text, columns);
            assertThat(wrapped.replace("\n↪ ", "")).isEqualTo(text);
            assertThat(wrapped.lines()).allMatch(line -> line.length() <= most);
        }
    }
}
