package wardsql.ui.editor.internal.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlaceholdersTest extends Texts {
    @Test
    void aNameThatIsRepeatedIsOneNumberedParameter() {
        assertThat(Placeholders.in("select :id, $2 where a = :id", POSTGRESQL))
                .isEqualTo(new Placeholders("select $1 , $2 where a = $1 ", List.of(":id", "$2")));
    }

    @Test
    void eachQuestionMarkIsAParameterOfItsOwn() {
        assertThat(Placeholders.in("select ?, ? where a = :id or b = :id", MYSQL))
                .isEqualTo(new Placeholders("select ?, ? where a = ?   or b = ?  ", List.of("?1", "?2", ":id", ":id")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "select a::text, b[1:n], b[:n], ':x', j ? 'k', {a:b} -- :y",
                "prepare p as select $1",
                "create function f(int) returns int return $1"
            })
    void findsNoneInWhatOnlyLooksLikeOne(String sql) {
        assertThat(Placeholders.in(sql, POSTGRESQL)).isEqualTo(new Placeholders(sql, List.of()));
    }
}
