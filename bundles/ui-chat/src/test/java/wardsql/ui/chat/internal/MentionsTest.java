package wardsql.ui.chat.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class MentionsTest {
    @Test
    void completesOnlyAnAtThatStartsAWord() {
        assertThat(Mentions.typedAtEndOf("see @sales.ord")).contains("sales.ord");
        assertThat(Mentions.typedAtEndOf("@")).contains("");
        assertThat(List.of("me@example", "@@version", "@orders ", "@orders\n"))
                .allMatch(text -> Mentions.typedAtEndOf(text).isEmpty());
    }

    @Test
    void attachesWholeNames() {
        assertThat(Mentions.in(
                        "Join @\"Order lines\" to @orders_old, @sales.x and @Users.",
                        List.of("orders", "orders_old", "sales", "users", "\"Order lines\"")))
                .containsExactly("orders_old", "users", "\"Order lines\"");
    }
}
