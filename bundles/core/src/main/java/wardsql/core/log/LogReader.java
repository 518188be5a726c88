package wardsql.core.log;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjLongConsumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import wardsql.api.owner.Activity;
import wardsql.api.owner.History;

/**
 * Reads the log as it was at one moment, while others append to it.
 *
 * @param running the {@linkplain #subject subjects} of the writes that were under way
 */
record LogReader(Path path, long length, String lastHash, Set<String> running) {
    static final String OUTCOME = ",\"outcome\":";
    private static final String STARTED = OUTCOME + "\"" + Activity.STARTED + "\"";
    private static final int MOST_FAULTS = 20;

    /** What a write's two lines share: all before the outcome, with one character for each byte. */
    static String subject(String line) {
        return line.substring(0, Math.max(0, line.lastIndexOf(OUTCOME)));
    }

    private static boolean isStart(String line) {
        return line.startsWith(STARTED, line.lastIndexOf(OUTCOME));
    }

    List<Activity> latest(int count, Predicate<Activity> filter, Consumer<String> problems) throws IOException {
        Map<String, Long> unfinished = new HashMap<>();
        forEachLine((line, number) -> {
            if (isStart(line)) {
                unfinished.put(subject(line), number);
            } else if (!unfinished.isEmpty()) {
                unfinished.remove(subject(line));
            }
        });
        Deque<Activity> latest = new ArrayDeque<>();
        forEachLine((line, number) -> {
            if (isStart(line) && unfinished.getOrDefault(subject(line), 0L) != number) {
                return;
            }
            try {
                Activity entry = parse(new String(line.getBytes(ISO_8859_1), UTF_8));
                if (isStart(line)) {
                    entry = entry.withOutcome(running.contains(subject(line)) ? Activity.RUNNING : Activity.UNKNOWN);
                }
                Optional.of(entry).filter(filter).ifPresent(latest::add);
            } catch (JsonParseException | IllegalStateException | DateTimeException | NumberFormatException e) {
                problems.accept("Line " + number + " of " + path + " cannot be read, and is left out.");
            }
            if (latest.size() > count) {
                latest.remove();
            }
        });
        return List.copyOf(latest);
    }

    /** After a fault it goes on from the hash that the line claims, so that each is reported where it is. */
    History.Verdict verify() throws IOException {
        Chain chain = new Chain();
        List<String> faults = new ArrayList<>();
        String[] previous = {Chain.START};
        long lines = forEachLine((line, number) -> {
            if (!chain.follows(previous[0], line) && faults.size() < MOST_FAULTS) {
                faults.add("Line " + number + " was edited or moved, or entries before it were removed.");
            }
            previous[0] = Chain.hashOf(line).orElse(previous[0]);
        });
        if (!previous[0].equals(lastHash)) {
            faults.add("The log does not end where " + LogFile.HEAD + " says: entries after line " + lines
                    + " were removed, or that file was changed.");
        }
        Path torn = path.resolveSibling(LogFile.TORN);
        return new History.Verdict(
                lines - 1, lastHash, faults, Optional.of(torn).filter(Files::exists));
    }

    /** Gives each entry's line with its number, and returns the last number. */
    private long forEachLine(ObjLongConsumer<String> action) throws IOException {
        long number = 0;
        try (BufferedReader lines = Files.newBufferedReader(path, ISO_8859_1)) {
            for (long read = 0; read < length; ) {
                String line = lines.readLine();
                if (line == null) {
                    break;
                }
                read += line.length() + 1;
                if (++number > 1) {
                    action.accept(line, number);
                }
            }
        }
        return number;
    }

    private static Activity parse(String line) {
        JsonObject json = JsonParser.parseString(line).getAsJsonObject();
        Function<String, Optional<String>> optional = key -> Optional.ofNullable(json.get(key))
                .filter(JsonElement::isJsonPrimitive)
                .map(JsonElement::getAsString);
        UnaryOperator<String> text = key -> optional.apply(key).orElseThrow(() -> new JsonParseException(key));
        return new Activity(
                Instant.parse(text.apply("time")),
                text.apply("agent"),
                text.apply("action"),
                optional.apply("connection"),
                optional.apply("sql"),
                text.apply("outcome"),
                Long.parseLong(text.apply("rows")),
                Duration.ofNanos(Long.parseLong(text.apply("micros")) * 1000));
    }
}
