package wardsql.core.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import wardsql.api.DataFolder;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Listeners;
import wardsql.api.Registration;
import wardsql.api.owner.Activity;
import wardsql.api.owner.History;
import wardsql.api.rows.JsonBuffer;

/** {@code activity.jsonl}: a line with the format version, then one JSON object for each call. Thread-safe. */
public final class ActivityLog implements History, AutoCloseable {
    private static final String FILE = "activity.jsonl";
    private static final String HEADER = "{\"version\":1}";

    private final DataFolder folder;
    private final Path path;
    private final Listeners<Activity> listeners = new Listeners<>();
    private @Nullable OutputStream out;

    public ActivityLog(DataFolder folder) {
        this.folder = folder;
        path = folder.path().resolve(FILE);
    }

    /** Returns once the entry would survive the end of this process. */
    public void record(Activity activity) {
        Optional<String> sql = activity.sql().map(PasswordLiterals::remove);
        JsonBuffer line = new JsonBuffer(512)
                .raw("{\"time\":")
                .string(activity.time().toString())
                .raw(",\"agent\":")
                .string(activity.agent())
                .raw(",\"action\":")
                .string(activity.action());
        activity.connection().ifPresent(name -> line.raw(",\"connection\":").string(name));
        sql.ifPresent(text -> line.raw(",\"sql\":").string(text));
        line.raw(",\"outcome\":")
                .string(activity.outcome())
                .raw(",\"rows\":")
                .raw(Long.toString(activity.rows()))
                .raw(",\"micros\":")
                .raw(Long.toString(activity.elapsed().toNanos() / 1000))
                .raw("}\n");
        append(line);
        listeners.tell(new Activity(
                activity.time(),
                activity.agent(),
                activity.action(),
                activity.connection(),
                sql,
                activity.outcome(),
                activity.rows(),
                activity.elapsed()));
    }

    @Override
    public Registration onRecord(Consumer<Activity> listener) {
        return listeners.add(listener);
    }

    private synchronized void append(JsonBuffer line) {
        try {
            out = out == null ? open() : out;
            out.write(line.array(), 0, line.size());
        } catch (IOException e) {
            close();
            throw new Failure(
                    ErrorCode.INTERNAL_ERROR,
                    "The call cannot be logged in " + path + ": " + e.getMessage() + ". The owner must mend that.",
                    e);
        }
    }

    /** A last line that a crash tore is ended, so that it does not spoil the next. */
    private OutputStream open() throws IOException {
        if (!Files.exists(path) || Files.size(path) == 0) {
            folder.replace(FILE, (HEADER + "\n").getBytes(UTF_8));
        }
        try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw")) {
            checkHeader(file.readLine());
            file.seek(file.length() - 1);
            if (file.read() != '\n') {
                file.write('\n');
            }
        }
        return new FileOutputStream(path.toFile(), true);
    }

    @Override
    public List<Activity> latest(int count, Predicate<Activity> filter, Consumer<String> problems) {
        if (!Files.exists(path)) {
            return List.of();
        }
        Deque<Activity> latest = new ArrayDeque<>();
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(Files.newInputStream(path), UTF_8))) {
            checkHeader(lines.readLine());
            int number = 2;
            for (String line = lines.readLine(); line != null; line = lines.readLine(), number++) {
                try {
                    Optional.of(parse(line)).filter(filter).ifPresent(latest::add);
                } catch (JsonParseException | IllegalStateException | DateTimeException | NumberFormatException e) {
                    problems.accept("Line " + number + " of " + path + " cannot be read, and is left out.");
                }
                if (latest.size() > count) {
                    latest.remove();
                }
            }
        } catch (IOException e) {
            throw new Failure(ErrorCode.INTERNAL_ERROR, "Cannot read " + path + ": " + e.getMessage() + ".", e);
        }
        return List.copyOf(latest);
    }

    private static void checkHeader(@Nullable String line) throws IOException {
        if (line != null && !line.equals(HEADER)) {
            throw new IOException("line 1 is not " + HEADER);
        }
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

    @Override
    public synchronized void close() {
        try (OutputStream unused = out) {
            out = null;
        } catch (IOException e) {
            System.getLogger(ActivityLog.class.getName()).log(System.Logger.Level.WARNING, "Cannot close " + path, e);
        }
    }
}
