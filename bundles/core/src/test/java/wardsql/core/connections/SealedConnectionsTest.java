package wardsql.core.connections;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Assertions;
import wardsql.api.Level;
import wardsql.api.Profile;
import wardsql.api.Risk;
import wardsql.api.owner.PasswordSource;
import wardsql.api.owner.SavedConnection;
import wardsql.core.ScratchFolder;
import wardsql.core.store.SealFile;
import wardsql.core.store.SealedFile;
import wardsql.core.store.StoredFile;

class SealedConnectionsTest {
    private static final String FILE = "connections.json";

    private static Arbitrary<Profile> profiles() {
        Arbitrary<Duration> timeouts = Arbitraries.of(5, 30, 60).map(Duration::ofSeconds);
        return Combinators.combine(
                        Arbitraries.of("development", "staging", "own"),
                        timeouts,
                        timeouts,
                        Arbitraries.of(true, false),
                        Arbitraries.of(Risk.WAIVABLE).set())
                .as((name, timeout, lock, readOnly, confirms) ->
                        new Profile(name, "#123456", timeout, lock, readOnly, confirms));
    }

    @Provide
    Arbitrary<Saved> files() {
        Arbitrary<SavedConnection> connections = Combinators.combine(
                        Arbitraries.of("shop", "sample"),
                        Arbitraries.of("a", "b"),
                        Arbitraries.of("x", "y"),
                        Arbitraries.of(Level.class),
                        Arbitraries.oneOf(profiles(), Arbitraries.just(Profile.PRODUCTION)),
                        Arbitraries.of(5, 40).map(Duration::ofSeconds).optional(0.3),
                        Arbitraries.of(1, 4))
                .as((name, host, secret, level, profile, timeout, sessions) -> new SavedConnection(
                        name,
                        "any",
                        Map.of("host", host),
                        new PasswordSource(PasswordSource.Kind.STORED, secret),
                        level,
                        profile,
                        timeout,
                        sessions));
        return Combinators.combine(
                        connections.list().ofMaxSize(3), profiles().list().ofMaxSize(2), Arbitraries.of(true, false))
                .as((all, profiles, removed) -> {
                    Saved saved = new Saved(Map.of(), Profile.BUILT_IN, removed);
                    for (Profile profile : profiles) {
                        saved = saved.with(profile);
                    }
                    for (SavedConnection connection : all) {
                        saved = saved.with(connection.name(), connection);
                    }
                    return saved;
                });
    }

    private static boolean sharesSample(Saved saved) {
        return !saved.sampleRemoved() && !saved.connections().containsKey("sample");
    }

    private static void assertWithin(Saved honoured, Saved limit) {
        assertThat(!sharesSample(honoured) || sharesSample(limit)).isTrue();
        assertThat(limit.connections().keySet())
                .containsAll(honoured.connections().keySet());
        honoured.connections().forEach((name, connection) -> {
            SavedConnection most = limit.connections().get(name);
            assertThat(connection.isCoveredBy(most)).isTrue();
            assertThat(connection.profile().isAtLeastAsStrictAs(most.profile())).isTrue();
            assertThat(connection.timeout()).isLessThanOrEqualTo(most.timeout());
            assertThat(connection.maxSessions()).isLessThanOrEqualTo(most.maxSessions());
            assertThat(honoured.profiles()).contains(connection.profile());
        });
    }

    private static SealedFile<Saved> restarted(ScratchFolder folder) {
        return new SealedFile<>(
                new SealFile(folder.home(), Optional::empty), FILE, new ConnectionsFormat(), Loosening::honoured);
    }

    @Property(seed = "1", tries = 2000)
    void nothingLooserThanTheSealIsHonouredAndWhatIsNotIsTold(
            @ForAll("files") Saved sealed, @ForAll("files") Saved disk) {
        List<String> edits = new ArrayList<>();
        Saved honoured = Loosening.honoured(sealed, disk, edits::add);
        assertWithin(honoured, sealed);
        honoured.connections()
                .forEach((name, connection) -> assertThat(connection.level())
                        .isLessThanOrEqualTo(disk.connections().get(name).level()));
        assertThat(edits.isEmpty()).isEqualTo(honoured.equals(disk));
        assertThat(Loosening.honoured(sealed, honoured, Assertions::fail)).isEqualTo(honoured);
    }

    /** A crash between the two writes leaves the new seal with the old file, which is one such edit. */
    @Property(seed = "2", tries = 60)
    void aTighteningNeitherConfirmsNorLosesAnEdit(@ForAll("files") Saved sealed, @ForAll("files") Saved edited)
            throws IOException {
        try (ScratchFolder folder = new ScratchFolder()) {
            restarted(folder).update(absent -> sealed);
            assertThat(restarted(folder).get()).isEqualTo(sealed);
            new StoredFile<>(folder.home(), FILE, new ConnectionsFormat()).update(old -> edited);
            Profile added =
                    new Profile("added", "#000000", Duration.ofSeconds(1), Duration.ofSeconds(1), true, Set.of());

            restarted(folder).update(old -> old.with(added));

            SealedFile<Saved> file = restarted(folder);
            assertWithin(file.get(), sealed);
            assertThat(file.get().profiles()).contains(added);
            assertThat(file.onDisk()).isEqualTo(edited.with(added));
        }
    }
}
