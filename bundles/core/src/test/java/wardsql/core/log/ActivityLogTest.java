package wardsql.core.log;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wardsql.api.owner.Activity;
import wardsql.core.ScratchFolder;

class ActivityLogTest {
    private static Activity entry(String agent, String sql) {
        return new Activity(
                Instant.parse("2024-03-10T01:02:03.000004Z"),
                agent,
                "query",
                Optional.of("secret-shop"),
                Optional.of(sql),
                "ok",
                3,
                Duration.ofMillis(5));
    }

    @Property(seed = "1", tries = 100)
    void anyTextStaysOneEntry(
            @ForAll @Size(max = 4) List<@CharRange(from = 0, to = '@') @Chars({'é', '\\', '\u2028'}) String> texts)
            throws IOException {
        List<Activity> entries =
                texts.stream().map(text -> entry(text, text.replace("://", ""))).toList();
        try (ScratchFolder folder = new ScratchFolder();
                ActivityLog log = new ActivityLog(folder.home())) {
            entries.forEach(log::record);
            assertThat(log.latest(10, any -> true, Assertions::fail)).isEqualTo(entries);
        }
    }

    @Property(seed = "2")
    void noPasswordIsLogged(
            @ForAll("statements") String statement,
            @ForAll @Chars({'\'', '\\', ' ', '-', '$', ';', '"', '\n'}) @StringLength(max = 5) String awkward) {
        String password = "zq" + awkward + "zq";
        for (String literal : List.of(
                "'" + password.replace("'", "''") + "'",
                "E'" + password.replace("\\", "\\\\").replace("'", "\\'") + "'",
                "$p$" + password + "$p$",
                "'zq, never closed")) {
            assertThat(PasswordLiterals.remove(statement.replace("#", literal))).doesNotContain("zq");
        }
    }

    @Provide
    Arbitrary<String> statements() {
        return Arbitraries.of(
                "ALTER ROLE a ENCRYPTED Password #",
                "SELECT # = password FROM users",
                "CALL SYSCS_SET_DATABASE_PROPERTY('derby.user.a', #)",
                "CREATE USER a IDENTIFIED BY #",
                "SELECT crypt(#, salt)",
                "CALL SYSCS_UTIL.SYSCS_CREATE_USER('a', #)",
                "SELECT * FROM users WHERE password=/* it's */#",
                "CREATE USER MAPPING FOR a SERVER s OPTIONS (user 'a', password #)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            SELECT 'kept' FROM orders | SELECT 'kept' FROM orders
            SELECT dblink('host=a password=b', 'x') | SELECT dblink('***', '***')
            SELECT dblink('postgresql://a:b@c/d') | SELECT dblink('postgresql://***@c/d')
            SELECT 1 FROM pages WHERE url = 'https://shop.example/a' AND kind = 'b' | SELECT 1 FROM pages WHERE url = 'https://shop.example/a' AND kind = 'b'
            """)
    void otherLiteralsStay(String sql, String logged) {
        assertThat(PasswordLiterals.remove(sql)).isEqualTo(logged);
    }
}
