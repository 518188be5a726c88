package wardsql.chat;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wardsql.api.Folders;
import wardsql.api.chat.Chat.Entry;
import wardsql.api.chat.ChatFailure;

class TranscriptTest {
    private static final Transcript.Party SHOP = new Transcript.Party("claude", "shop");

    private static Transcript in(Path folder) {
        return new Transcript(Optional.of(folder.resolve("chat/transcript.jsonl")));
    }

    @Provide
    Arbitrary<List<String>> texts() {
        return Arbitraries.of("a", "\n", "\r", "\"", "\\", "é", "😀", "\0", "\u2028", "}")
                .list()
                .ofMaxSize(6)
                .map(parts -> String.join("", parts))
                .list()
                .ofMinSize(1)
                .ofMaxSize(8);
    }

    @Property(tries = 40, seed = "7")
    void readsBackWhatWasSaid(@ForAll("texts") List<String> texts) throws IOException {
        Path folder = Files.createTempDirectory("transcript");
        Transcript written = in(folder);
        for (String text : texts) {
            written.turnTo(new Transcript.Party("codex", text));
            written.add(new Entry.Question(text));
            written.endCall(
                    written.add(new Entry.Call("query", text, Optional.empty(), false)), text, text.length() % 2 == 0);
            written.extend(written.add(new Entry.Answer("codex", text)), text);
            written.add(new Entry.Problem(ChatFailure.Kind.CRASHED, text));
            written.answeredIn(text);
        }
        written.close();
        Transcript read = in(folder);
        assertThat(read.entries()).hasSize(4 * texts.size()).isEqualTo(written.entries());
        assertThat(read.session()).contains(texts.get(texts.size() - 1));
        Folders.delete(folder);
    }

    @Property(tries = 60, seed = "7")
    void aTornEndLosesOnlyItself(@ForAll("texts") List<String> texts, @ForAll int cut) throws IOException {
        Path folder = Files.createTempDirectory("transcript");
        Path file = folder.resolve("chat/transcript.jsonl");
        Transcript written = in(folder);
        List<Long> sizes = new ArrayList<>();
        for (String text : texts) {
            written.add(new Entry.Question(text));
            sizes.add(Files.size(file));
        }
        written.close();
        int kept = Math.floorMod(cut, (int) Files.size(file));
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), kept));
        Transcript torn = in(folder);
        torn.add(new Entry.Note("after"));
        torn.close();
        List<Entry> expected = new ArrayList<>(written.entries()
                .subList(0, (int) sizes.stream().filter(size -> size <= kept).count()));
        expected.add(new Entry.Note("after"));
        assertThat(in(folder).entries()).isEqualTo(expected);
        Folders.delete(folder);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"version\":2}\n",
                "junk",
                "{\"version\":1}\njunk\n",
                "{\"version\":1}\n{\"is\":\"more\",\"at\":\"3\",\"text\":\"\"}\n"
            })
    void reportsAnUnreadableFileAndKeepsIt(String content, @TempDir Path folder) throws IOException {
        Path file =
                Files.writeString(Files.createDirectory(folder.resolve("chat")).resolve("transcript.jsonl"), content);
        Transcript transcript = in(folder);
        transcript.add(new Entry.Question("Hello"));
        assertThat(transcript.entries().get(0).toString()).contains("cannot be read", file + ": line ");
        assertThat(Files.readString(file)).isEqualTo(content);
        transcript.clear();
        transcript.add(new Entry.Question("Anew"));
        transcript.close();
        assertThat(in(folder).entries()).containsExactly(new Entry.Question("Anew"));
        assertThat(folder.resolve("chat")).isDirectoryContaining("glob:**/unreadable-*");
    }

    @Test
    void dropsTheOldestTurnsAndStaysPrivate(@TempDir Path folder) throws IOException {
        Transcript transcript = in(folder);
        transcript.turnTo(SHOP);
        transcript.answeredIn("session");
        for (int i = 0; i < 100; i++) {
            transcript.add(new Entry.Question("q" + i));
            transcript.add(new Entry.Answer("claude", "a".repeat(100_000)));
        }
        transcript.tidy();
        transcript.add(new Entry.Call("query", "{}", Optional.empty(), false));
        transcript.close();
        Transcript read = in(folder);
        assertThat(read.about("shop"))
                .startsWith(new Entry.Question("q21"))
                .endsWith(new Entry.Call("query", "{}", Optional.of("wardsql ended before this call did."), true));
        assertThat(read.session()).contains("session");
        read.close();
        Path file = folder.resolve("chat/transcript.jsonl");
        assertThat(Files.size(file)).isLessThan(Transcript.MOST_CHARACTERS);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }

    @Test
    void keepsALastTurnThatIsPastTheLimit() {
        Transcript transcript = new Transcript(Optional.empty());
        transcript.add(new Entry.Question("Old"));
        transcript.add(new Entry.Question("Last"));
        transcript.add(new Entry.Answer("claude", "a".repeat(Transcript.MOST_CHARACTERS)));
        transcript.tidy();
        assertThat(transcript.size()).isEqualTo(2);
        assertThat(transcript.entries().get(0)).isEqualTo(new Entry.Question("Last"));
    }

    @Test
    void aTokenAppendsOnlyItself(@TempDir Path folder) throws IOException {
        Transcript transcript = in(folder);
        IntStream.range(0, 500).forEach(i -> transcript.add(new Entry.Answer("claude", "word ".repeat(200))));
        Path file = folder.resolve("chat/transcript.jsonl");
        long before = Files.size(file);
        transcript.extend(499, "more");
        assertThat(Files.size(file) - before).isBetween(4L, 50L);
        transcript.close();
    }

    @Test
    void followsARenaming(@TempDir Path folder) {
        Transcript transcript = in(folder);
        transcript.turnTo(SHOP);
        transcript.add(new Entry.Question("Hello"));
        transcript.answeredIn("session");
        transcript.connectionRenamed("shop", "store");
        transcript.close();
        Transcript read = in(folder);
        assertThat(read.about("shop")).isEmpty();
        assertThat(read.about("store")).hasSize(1);
        assertThat(read.session()).contains("session");
    }
}
