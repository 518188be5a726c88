package wardsql.engine.postgresql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.NotEmpty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wardsql.api.Failure;
import wardsql.api.engine.ParsedUrl;

class PostgresqlUrlTest {
    @Property(seed = "1")
    void fieldsSurviveAsAUrl(
            @ForAll @NotEmpty @CharRange(from = ' ', to = 'é') String user,
            @ForAll @NotEmpty @CharRange(from = ' ', to = 'é') String other) {
        Map<String, String> fields =
                Map.of("user", user, "host", "::1", "port", "5", "database", other, "search_path", other);
        assertThat(PostgresqlUrl.parse(PostgresqlUrl.format(fields)).fields()).isEqualTo(fields);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            postgres://ann:p@ss#1 +@db/shop | p@ss#1 + | postgresql://ann@db:5432/shop
            POSTGRESQL://ann:%2F%2525@db:6/shop?connect_timeout=3 | /%25 | postgresql://ann@db:6/shop?connectTimeout=3
            jdbc:postgresql://db/shop?user=ann&password=a+b&ssl=true&currentSchema=sales | a b | postgresql://ann@db:5432/shop?search_path=sales&sslmode=verify-full
            postgresql:///shop?options=-c%20search_path%3Dsales | | postgresql://localhost:5432/shop?search_path=sales
            """)
    void pastedUrlsAreUnderstood(String url, String password, String plain) {
        ParsedUrl parsed = PostgresqlUrl.parse(url);
        assertThat(parsed.password()).isEqualTo(Optional.ofNullable(password));
        assertThat(PostgresqlUrl.format(parsed.fields())).isEqualTo(plain);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "postgresql://ann:hunter/2@db/shop",
                "postgresql://ann:hunter%zz@db",
                "postgresql://ann:hunter@a,b/shop",
                "postgresql://ann:12?hunter@db/shop"
            })
    void aFailureNeverRepeatsThePassword(String url) {
        assertThatThrownBy(() -> PostgresqlUrl.parse(url))
                .isInstanceOf(Failure.class)
                .hasMessageNotContaining("hunter");
    }

    @ParameterizedTest
    @CsvSource({"db.example, verify-full", "127.0.0.1.example, verify-full", "localhost, allow", "::1, allow"})
    void onlyALoopbackHostGoesUnverifiedByDefault(String host, String mode) {
        assertThat(Connector.properties(Map.of("host", host))).containsEntry("sslmode", mode);
    }
}
