package wardsql.core.log;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import wardsql.api.DataFolder;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Listeners;
import wardsql.api.Registration;
import wardsql.api.owner.Activity;
import wardsql.api.owner.History;
import wardsql.api.rows.JsonBuffer;

/** {@code activity.jsonl}: a line with the format version, then one JSON object for each call, and two for a write. Thread-safe. */
public final class ActivityLog implements History, AutoCloseable {
    private final DataFolder folder;
    private final Path path;
    private final Listeners<Activity> listeners = new Listeners<>();
    private final Set<String> running = new HashSet<>();
    private @Nullable LogFile file;

    public ActivityLog(DataFolder folder) {
        this.folder = folder;
        path = folder.path().resolve(LogFile.FILE);
    }

    /** Returns once the entry would survive the end of this process; and for the start of an agent's write, a loss of power. */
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
        int subject = line.size();
        line.raw(LogReader.OUTCOME)
                .string(activity.outcome())
                .raw(",\"rows\":")
                .raw(Long.toString(activity.rows()))
                .raw(",\"micros\":")
                .raw(Long.toString(activity.elapsed().toNanos() / 1000));
        boolean starts = activity.outcome().equals(Activity.STARTED);
        try {
            LogFile written = append(line, subject, starts);
            // Outside the lock, so that reads do not wait for the disk.
            if (starts && !activity.isOwners()) {
                written.force();
            }
        } catch (IOException e) {
            close();
            throw new Failure(
                    ErrorCode.INTERNAL_ERROR,
                    "The call cannot be logged in " + path + ": " + e.getMessage() + ". The owner must mend that.",
                    e);
        }
        listeners.tell(new Activity(
                activity.time(),
                activity.agent(),
                activity.action(),
                activity.connection(),
                sql,
                starts ? Activity.RUNNING : activity.outcome(),
                activity.rows(),
                activity.elapsed()));
    }

    @Override
    public Registration onRecord(Consumer<Activity> listener) {
        return listeners.add(listener);
    }

    private synchronized LogFile append(JsonBuffer line, int subjectLength, boolean starts) throws IOException {
        String subject = starts || !running.isEmpty()
                ? new String(line.array(), 0, subjectLength, StandardCharsets.ISO_8859_1)
                : "";
        running.remove(subject);
        LogFile open = open(starts);
        try {
            open.append(line);
        } catch (IOException e) {
            // Before the next entry, which must not follow half a line.
            close();
            throw e;
        }
        if (starts) {
            running.add(subject);
        }
        return open;
    }

    private LogFile open(boolean checkNow) throws IOException {
        if (file != null && file.isStale(checkNow)) {
            close();
        }
        file = file == null ? new LogFile(folder) : file;
        return file;
    }

    private synchronized LogReader reader() throws IOException {
        LogFile open = open(true);
        return new LogReader(path, open.length(), open.lastHash(), Set.copyOf(running));
    }

    @Override
    public List<Activity> latest(int count, Predicate<Activity> filter, Consumer<String> problems) {
        try {
            return Files.exists(path) ? reader().latest(count, filter, problems) : List.of();
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    @Override
    public Verdict verify() {
        try {
            return reader().verify();
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    private Failure unreadable(IOException e) {
        return new Failure(ErrorCode.INTERNAL_ERROR, "Cannot read " + path + ": " + e.getMessage() + ".", e);
    }

    @Override
    public synchronized void close() {
        try (LogFile unused = file) {
            file = null;
        } catch (IOException e) {
            System.getLogger(ActivityLog.class.getName()).log(System.Logger.Level.WARNING, "Cannot close " + path, e);
        }
    }
}
