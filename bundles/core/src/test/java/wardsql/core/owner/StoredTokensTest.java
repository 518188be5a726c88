package wardsql.core.owner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wardsql.api.Caller;
import wardsql.api.Registration;
import wardsql.api.Variables;
import wardsql.api.owner.Requester;
import wardsql.core.store.HomeFolder;

class StoredTokensTest {
    private static final Requester OWNER = new Asker(true);

    @TempDir
    Path folder;

    private StoredTokens tokens;

    /** A stand-in for the person at the window, or for a script without the key. */
    private record Asker(boolean isOwner) implements Requester {
        @Override
        public Variables variables() {
            return Variables.NONE;
        }

        @Override
        public Path workingFolder() {
            return Path.of("");
        }

        @Override
        public boolean isInteractive() {
            return false;
        }

        @Override
        public boolean confirm(String question) {
            return false;
        }

        @Override
        public Optional<String> askSecret(String prompt) {
            return Optional.empty();
        }
    }

    @BeforeEach
    void open() {
        HomeFolder home = new HomeFolder(folder);
        tokens = new StoredTokens(
                home, new Consent(home, Variables.NONE, Optional::empty), () -> Set.of("shop", "billing"));
    }

    @Test
    void rotatingEndsTheOldTokenAndKeepsItsLimits() {
        String old = tokens.create("reports", Set.of("shop"), OWNER);
        String other = tokens.create("other", Set.of(), OWNER);
        String oldId = tokens.authenticate(old).orElseThrow().id();
        List<String> revoked = new ArrayList<>();
        String fresh;
        try (Registration unused = tokens.onRevoke(revoked::add)) {
            fresh = tokens.rotate("reports", OWNER);
        }
        assertThat(revoked).containsExactly(oldId);

        open();
        assertThat(tokens.authenticate(old)).isEmpty();
        assertThat(tokens.authenticate(other)).isPresent();
        Caller caller = tokens.authenticate(fresh).orElseThrow();
        assertThat(caller.name()).isEqualTo("reports");
        assertThat(caller.connections()).containsExactly("shop");
        assertThat(folder.resolve("tokens.json")).content().doesNotContain(fresh);
    }

    @Test
    void onlyTheOwnerRotatesAndOnlyATokenThatExists() {
        String token = tokens.create("reports", Set.of(), OWNER);
        assertThatThrownBy(() -> tokens.rotate("reports", new Asker(false))).hasMessageContaining("Only the owner");
        assertThatThrownBy(() -> tokens.rotate("absent", OWNER)).hasMessageContaining("no token absent");
        assertThat(tokens.authenticate(token)).isPresent();
    }
}
