package wardsql.ui.explorer.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import wardsql.api.Level;
import wardsql.api.Profile;
import wardsql.api.owner.ConnectionEdit;
import wardsql.api.owner.PasswordSource;
import wardsql.api.owner.PasswordSource.Kind;
import wardsql.api.owner.SavedConnection;

class ConnectionFormTest {
    private static final Map<String, String> FIELDS = Map.of("host", "db");
    private static final Optional<SavedConnection> OLD = Optional.of(new SavedConnection(
            "shop",
            "any",
            FIELDS,
            new PasswordSource(Kind.KEYCHAIN, "entry"),
            Level.READ,
            Profile.STAGING,
            Optional.of(Duration.ofSeconds(5)),
            4));

    private static ConnectionForm form(Kind source, String secret, String timeout) {
        return new ConnectionForm("any", FIELDS, source, secret, Profile.STAGING, timeout, Level.READ);
    }

    @Test
    void anUntouchedFormChangesNothing() {
        assertThat(form(Kind.KEYCHAIN, "", "5").edit(OLD))
                .isEqualTo(new ConnectionEdit(
                        Optional.empty(),
                        Optional.empty(),
                        Map.of(),
                        Optional.empty(),
                        Optional.empty(),
                        Optional.empty(),
                        Optional.empty(),
                        Optional.empty(),
                        Optional.empty()));
    }

    @Test
    void aPasswordIsKeptAsTypedAndNeverBecomesAReference() {
        ConnectionForm form = form(Kind.STORED, " s3cret ", "");
        assertThat(form.edit(Optional.empty()).password()).contains(" s3cret ");
        assertThat(form.edit(Optional.empty()).passwordSource()).contains(new PasswordSource(Kind.STORED, ""));
        assertThat(form.toString()).doesNotContain("s3cret");
    }

    @Test
    void whatIsTakenOutOfTheFormIsReset() {
        ConnectionEdit edit = form(Kind.NONE, "left over", "").edit(OLD);
        assertThat(edit.password()).isEmpty();
        assertThat(edit.passwordSource()).contains(PasswordSource.NONE);
        assertThat(edit.timeout()).contains(Profile.STAGING.timeout());
    }

    @Test
    void badInputIsNamed() {
        assertThatThrownBy(() -> form(Kind.STORED, "", "").edit(OLD)).hasMessageContaining("password again");
        assertThatThrownBy(() -> form(Kind.VARIABLE, " ", "").edit(OLD)).hasMessageContaining("variable");
        assertThatThrownBy(() -> form(Kind.FILE, "secret.txt", "").edit(OLD)).hasMessageContaining("whole path");
        assertThatThrownBy(() -> form(Kind.NONE, "", "1.5").edit(OLD)).hasMessageContaining("timeout");
    }

    @Property(seed = "1")
    void aSuggestedNameIsValidOrEmpty(@ForAll String database) {
        assertThat(ConnectionForm.suggestedName(Map.of("database", database)))
                .matches("([\\p{L}\\p{N}_][\\p{L}\\p{N}_.-]{0,63})?");
    }

    @Test
    void onlyAUrlWithNoRoomForAPasswordMayStayOnShow() {
        assertThat(List.of("x://ann:pw@db/shop", "x://db/shop?Password=pw", "x://db;PWD=pw", "x://ann:pw"))
                .allMatch(Target::mayHoldPassword);
        assertThat(List.of("x://db:5432/shop", "x:/data/shop.db")).noneMatch(Target::mayHoldPassword);
    }

    @Test
    void fieldsGetReadableLabels() {
        assertThat(Stream.of("search_path", "sslmode", "serverSslCert", "url").map(Words::label))
                .containsExactly("Search path", "SSL mode", "Server SSL cert", "URL");
    }
}
