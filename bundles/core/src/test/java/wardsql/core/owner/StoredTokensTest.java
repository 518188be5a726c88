package wardsql.core.owner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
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
import wardsql.core.Asker;
import wardsql.core.store.Digests;
import wardsql.core.store.HomeFolder;
import wardsql.core.store.SealFile;

class StoredTokensTest {
    private static final Requester OWNER = new Asker(true);

    @TempDir
    Path folder;

    private StoredTokens tokens;

    @BeforeEach
    void open() {
        SealFile home = new SealFile(new HomeFolder(folder), Optional::empty);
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
    void aLimitThatWasWidenedOnDiskIsNotHonouredNorATokenThatWasAdded() throws IOException {
        String token = tokens.create("reports", Set.of("shop"), OWNER);
        Path file = folder.resolve("tokens.json");
        String sealed = Files.readString(file);
        for (String limit : List.of("", "\"shop\", \"billing\"")) {
            Files.writeString(file, sealed.replace("\"shop\"", limit));
            open();
            assertThat(tokens.authenticate(token).orElseThrow().connections()).containsExactly("shop");
        }
        Files.writeString(file, sealed.replace(Digests.of(token), Digests.of("chosen")));
        open();
        assertThat(tokens.authenticate("chosen")).isEmpty();
    }

    @Test
    void onlyTheOwnerRotatesAndOnlyATokenThatExists() {
        String token = tokens.create("reports", Set.of(), OWNER);
        assertThatThrownBy(() -> tokens.rotate("reports", new Asker(false))).hasMessageContaining("Only the owner");
        assertThatThrownBy(() -> tokens.rotate("absent", OWNER)).hasMessageContaining("no token absent");
        assertThat(tokens.authenticate(token)).isPresent();
    }
}
