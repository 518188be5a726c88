package wardsql.core.connections;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.From;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wardsql.api.Failure;
import wardsql.api.Level;
import wardsql.api.Profile;
import wardsql.api.owner.PasswordSource;
import wardsql.api.owner.SavedConnection;
import wardsql.core.ScratchFolder;
import wardsql.core.store.StoredFile;

class ConnectionsFormatTest {
    private static final String VERSION_1 = """
            {
              "version": 1,
              "connections": [
                {
                  "name": "shop",
                  "engine": "any",
                  "any": {"host": "db"},
                  "password": {"from": "variable", "reference": "SHOP_PASSWORD"},
                  "level": "read",
                  "profile": "production",
                  "timeout": 5,
                  "max_sessions": 2
                }
              ]
            }
            """;

    private static StoredFile<Saved> file(ScratchFolder folder) {
        return new StoredFile<>(folder.home(), "connections.json", new ConnectionsFormat());
    }

    private static Path save(ScratchFolder folder, String text) throws IOException {
        return Files.writeString(folder.home().path().resolve("connections.json"), text);
    }

    @Provide
    Arbitrary<SavedConnection> connections() {
        Arbitrary<String> text = Arbitraries.strings().ofMaxLength(12);
        return Combinators.combine(
                        text,
                        Arbitraries.maps(text, text).ofMaxSize(4),
                        Combinators.combine(Arbitraries.of(PasswordSource.Kind.class), text)
                                .as(PasswordSource::new),
                        Arbitraries.of(Level.class),
                        Arbitraries.of(Profile.BUILT_IN),
                        Arbitraries.longs()
                                .between(1, 86_400)
                                .map(Duration::ofSeconds)
                                .optional(),
                        Arbitraries.integers().between(1, 100))
                .as((name, fields, password, level, profile, timeout, sessions) ->
                        new SavedConnection(name, "any", fields, password, level, profile, timeout, sessions));
    }

    @Property(seed = "1", tries = 100)
    void whatIsSavedOpensWhole(
            @ForAll @Size(max = 4) List<@From("connections") SavedConnection> connections,
            @ForAll boolean sampleRemoved)
            throws IOException {
        Map<String, SavedConnection> byName = new TreeMap<>();
        connections.forEach(connection -> byName.put(connection.name(), connection));
        Saved content = new Saved(byName, Profile.BUILT_IN, sampleRemoved);
        try (ScratchFolder folder = new ScratchFolder()) {
            file(folder).update(absent -> content);
            assertThat(file(folder).get()).isEqualTo(content);
        }
    }

    @Property(seed = "2", tries = 200)
    void aFileThatWasCutShortIsReportedAndNeverOverwritten(@ForAll @IntRange(max = 280) int length) throws IOException {
        try (ScratchFolder folder = new ScratchFolder()) {
            String torn = VERSION_1.substring(0, Math.min(length, VERSION_1.length() - 2));
            Path path = save(folder, torn);
            assertThatThrownBy(() -> file(folder).update(same -> same))
                    .isInstanceOf(Failure.class)
                    .hasMessageContaining(", line ");
            assertThat(Files.readString(path)).isEqualTo(torn);
        }
    }

    @Test
    void versionOneOpensAlsoAsAnEditorSavesIt() throws IOException {
        for (String text :
                List.of(VERSION_1, "\uFEFF" + VERSION_1.replace("\n", "\r\n").replace("read", "Read"))) {
            try (ScratchFolder folder = new ScratchFolder()) {
                save(folder, text);
                assertThat(file(folder).get().connections().values())
                        .containsExactly(new SavedConnection(
                                "shop",
                                "any",
                                Map.of("host", "db"),
                                new PasswordSource(PasswordSource.Kind.VARIABLE, "SHOP_PASSWORD"),
                                Level.READ,
                                Profile.PRODUCTION,
                                Optional.of(Duration.ofSeconds(5)),
                                2));
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "level": | "levle": | line 9: "levle" is an unknown key
            "read" | "admin" | line 9: "level" is "admin", but must be one of
            "timeout": 5 | "timeout": 0 | line 11: "timeout" must be a whole number
            "timeout": 5 | "level": "none" | line 11: the key "level" stands twice
            "version": 1 | "version": 2 | line 2: "version" says that a newer wardsql
            """)
    void aFaultIsReportedWithItsLine(String good, String bad, String message) throws IOException {
        try (ScratchFolder folder = new ScratchFolder()) {
            save(folder, VERSION_1.replace(good, bad));
            assertThatThrownBy(file(folder)::get).hasMessageContaining(message);
        }
    }
}
