package wardsql.ui.chat.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class TabEditTest {
    private static final String PADDING = "-- a line that is longer than the surroundings that count\n";
    private static final TabEdit EDIT =
            new TabEdit(PADDING + "SELECT a FROM t\n" + PADDING, PADDING.length() + 7, PADDING.length() + 8, "b, c");

    private static Optional<String> reverted(String now, TabEdit... edits) {
        return TabEdit.reverting(List.of(edits), now)
                .map(steps -> steps.get(steps.size() - 1).after());
    }

    @Test
    void keepsWhatWasTypedElsewhere() {
        assertThat(reverted("mine\n" + EDIT.after() + "too", EDIT)).contains("mine\n" + EDIT.before() + "too");
        assertThat(reverted(EDIT.after().replace("FROM t", "FROM u"), EDIT))
                .contains(EDIT.before().replace("FROM t", "FROM u"));
    }

    @Test
    void takesSeveralEditsBack() {
        TabEdit second = new TabEdit(EDIT.after(), 0, EDIT.after().length(), "");
        assertThat(reverted("", EDIT, second)).contains(EDIT.before());
    }

    @Test
    void refusesWhatIsNotCertain() {
        assertThat(reverted(EDIT.after().replace("b, c", "b, d"), EDIT)).isEmpty();
        assertThat(reverted("x" + EDIT.after() + EDIT.after() + "x", EDIT)).isEmpty();
        assertThat(reverted(EDIT.before(), EDIT)).isEmpty();
    }
}
