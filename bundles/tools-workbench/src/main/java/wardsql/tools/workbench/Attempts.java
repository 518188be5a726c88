package wardsql.tools.workbench;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.owner.Notes;

/** Limits how often agents may have a login tried. The count is stored, since each command may be a process of its own. */
record Attempts(Notes notes) {
    private static final String FILE = "attempts";
    private static final Duration PERIOD = Duration.ofMinutes(10);

    /** Counts one, or fails. */
    void count(String subject, int most) {
        long now = Instant.now().getEpochSecond();
        notes.update(FILE, saved -> {
            List<String> recent =
                    new ArrayList<>(Stream.of(saved.getOrDefault(subject, "").split(" ", -1))
                            .filter(time -> time.matches("\\d{1,18}")
                                    && Math.abs(now - Long.parseLong(time)) < PERIOD.toSeconds())
                            .toList());
            if (recent.size() >= most) {
                throw new Failure(
                        ErrorCode.LIMIT_REACHED,
                        "This was tried " + most + " times in " + PERIOD.toMinutes()
                                + " minutes. Stop, and ask the user to do it.");
            }
            recent.add(Long.toString(now));
            saved.put(subject, String.join(" ", recent));
        });
    }
}
