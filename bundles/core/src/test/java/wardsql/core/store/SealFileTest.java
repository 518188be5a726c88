package wardsql.core.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wardsql.api.owner.Keychain;

class SealFileTest {
    @TempDir
    Path folder;

    private final Map<String, String> entries = new HashMap<>();
    private boolean locked;
    private int asked;

    /** A stand-in that can be locked, and counts its uses. */
    private final Keychain keychain = new Keychain() {
        @Override
        public String read(String entry) throws IOException {
            asked++;
            return Optional.ofNullable(locked ? null : entries.get(entry))
                    .orElseThrow(() -> new IOException("the keychain is locked"));
        }

        @Override
        public void write(String entry, String secret) throws IOException {
            if (locked) {
                throw new IOException("the keychain is locked");
            }
            entries.put(entry, secret);
        }

        @Override
        public void delete(String entry) {
            entries.remove(entry);
        }
    };

    private SealFile restarted() {
        return new SealFile(new HomeFolder(folder), () -> Optional.of(keychain));
    }

    @Property(seed = "1", tries = 100)
    void theHmacIsThePlatforms(@ForAll @StringLength(min = 1, max = 100) String key, @ForAll String text)
            throws Exception {
        Mac mac = Mac.getInstance("HmacSHA256");
        mac.init(new SecretKeySpec(key.getBytes(UTF_8), "HmacSHA256"));
        assertThat(Digests.hmac(key, text)).isEqualTo(HexFormat.of().formatHex(mac.doFinal(text.getBytes(UTF_8))));
    }

    @Test
    void theKeychainIsAskedOnceAndOnlyWhenTheSealIsReliedOn() {
        restarted().put("part", "one");
        asked = 0;
        SealFile seal = restarted();
        assertThat(seal.peek("part")).isEqualTo("one");
        assertThat(asked).isZero();
        seal.require();
        seal.put("part", "two");
        assertThat(asked).isOne();
        assertThat(folder.resolve("seal.key")).doesNotExist();
    }

    @Test
    void aLockedKeychainAllowsNothingAndLosesNothing() {
        restarted().put("part", "one");
        locked = true;
        SealFile seal = restarted();
        assertThatThrownBy(() -> seal.put("other", "two")).hasMessageContaining("keychain is locked");
        assertThat(seal.peek("part")).isNull();
        locked = false;
        SealFile later = restarted();
        later.require();
        assertThat(later.peek("part")).isEqualTo("one");
    }

    @Test
    void aKeyInTheFileMovesToAKeychainThatComes() {
        locked = true;
        restarted().put("part", "one");
        assertThat(folder.resolve("seal.key")).exists();
        locked = false;
        restarted().put("part", "two");
        assertThat(folder.resolve("seal.key")).doesNotExist();
        assertThat(restarted().problem(true)).isEmpty();
    }

    @Test
    void aSealMadeWithoutTheKeychainDoesNotReplaceOneMadeWithIt() throws IOException {
        restarted().put("part", "one");
        Files.delete(folder.resolve("seal.json"));
        new SealFile(new HomeFolder(folder), Optional::empty).put("part", "forged");
        SealFile seal = restarted();
        assertThatThrownBy(seal::require).hasMessageContaining("another key");
        seal.replace(Map.of("part", "confirmed"));
        assertThat(restarted().problem(true)).isEmpty();
    }

    @Test
    void anEditedSealAllowsNothing() throws IOException {
        restarted().put("part", "read");
        Path file = folder.resolve("seal.json");
        Files.writeString(file, Files.readString(file).replace("read", "write"));
        assertThatThrownBy(restarted()::require).hasMessageContaining("edited on disk");
    }
}
