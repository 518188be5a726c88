package wardsql.core.log;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import wardsql.api.owner.Activity;
import wardsql.api.owner.History;
import wardsql.core.ScratchFolder;

class ChainTest {
    private static final int ENTRIES = 6;

    private static Activity entry(int number, String outcome) {
        return new Activity(
                Instant.ofEpochSecond(number),
                "é",
                "execute",
                Optional.of("shop"),
                Optional.of("DELETE ,\"outcome\": " + number),
                outcome,
                0,
                Duration.ZERO);
    }

    private static Path filled(ScratchFolder folder) {
        try (ActivityLog log = new ActivityLog(folder.home())) {
            IntStream.range(0, ENTRIES).forEach(number -> log.record(entry(number, Activity.OK)));
            assertThat(log.verify().faults()).isEmpty();
        }
        return folder.home().path().resolve(LogFile.FILE);
    }

    /** The fault also outlasts later entries. */
    private static void assertFound(ScratchFolder folder) {
        try (ActivityLog log = new ActivityLog(folder.home())) {
            assertThat(log.verify().faults()).isNotEmpty();
            log.close();
            log.record(entry(99, Activity.OK));
            assertThat(log.verify().faults()).isNotEmpty();
        }
    }

    @Property(seed = "1", tries = 150)
    void anyChangedByteIsFound(
            @ForAll @IntRange(max = 100_000) int place, @ForAll @IntRange(min = 1, max = 255) int bits)
            throws IOException {
        try (ScratchFolder folder = new ScratchFolder()) {
            Path path = filled(folder);
            byte[] bytes = Files.readAllBytes(path);
            int header = LogFile.HEADER.length() + 1;
            int at = header + place % (bytes.length - header);
            bytes[at] = (byte) (bytes[at] ^ bits);
            Files.write(path, bytes);
            assertFound(folder);
        }
    }

    @Property(seed = "2")
    void removedAndMovedEntriesAreFound(
            @ForAll @IntRange(min = 1, max = ENTRIES) int one,
            @ForAll @IntRange(min = 1, max = ENTRIES) int other,
            @ForAll boolean moves)
            throws IOException {
        try (ScratchFolder folder = new ScratchFolder()) {
            Path path = filled(folder);
            List<String> lines = new ArrayList<>(Files.readAllLines(path));
            if (moves && one != other) {
                Collections.swap(lines, one, other);
            } else {
                lines.subList(Math.min(one, other), Math.max(one, other) + 1).clear();
            }
            Files.writeString(path, String.join("\n", lines) + "\n");
            assertFound(folder);
        }
    }

    @Property(seed = "3", tries = 60)
    void aCrashAtAnyByteOfAnEntryLeavesALogThatVerifies(
            @ForAll @IntRange(max = 220) int written, @ForAll boolean isFirst) throws IOException {
        try (ScratchFolder folder = new ScratchFolder();
                ActivityLog log = new ActivityLog(folder.home())) {
            Path path = isFirst ? folder.home().path().resolve(LogFile.FILE) : filled(folder);
            Path head = path.resolveSibling(LogFile.HEAD);
            long before = log.verify().lines();
            byte[] noted = Files.readAllBytes(head);
            int length = (int) Files.size(path) + written;
            log.record(entry(7, Activity.OK));
            log.close();
            byte[] whole = Files.readAllBytes(path);
            Files.write(path, Arrays.copyOf(whole, Math.min(length, whole.length)));
            Files.write(head, noted);

            log.record(entry(8, Activity.OK));
            History.Verdict verdict = log.verify();
            assertThat(verdict.faults()).isEmpty();
            assertThat(verdict.lines()).isEqualTo(before + (length < whole.length ? 1 : 2));
            assertThat(verdict.torn().isPresent()).isEqualTo(written > 0 && length < whole.length);
        }
    }

    @Test
    void aLostHeadIsFound() throws IOException {
        try (ScratchFolder folder = new ScratchFolder()) {
            Files.delete(filled(folder).resolveSibling(LogFile.HEAD));
            assertFound(folder);
        }
    }

    @Test
    void aWriteIsOneEntryThatIsRunningOrEndedOrUnknown() throws IOException {
        try (ScratchFolder folder = new ScratchFolder()) {
            try (ActivityLog crashed = new ActivityLog(folder.home())) {
                crashed.record(entry(1, Activity.STARTED));
            }
            try (ActivityLog log = new ActivityLog(folder.home())) {
                log.record(entry(2, Activity.STARTED));
                log.record(entry(3, Activity.STARTED));
                log.record(entry(2, Activity.PARTIAL));
                assertThat(log.latest(9, any -> true, Assertions::fail))
                        .containsExactly(
                                entry(1, Activity.UNKNOWN), entry(3, Activity.RUNNING), entry(2, Activity.PARTIAL));
            }
        }
    }
}
