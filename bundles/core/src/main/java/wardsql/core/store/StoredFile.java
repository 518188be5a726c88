package wardsql.core.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import wardsql.api.DataFolder;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;

/**
 * A JSON file of the data folder with a format version. It is read again when it changes on disk, and one that cannot
 * be read is reported and never overwritten. Thread-safe.
 */
public final class StoredFile<T> {
    private static final int VERSION = 1;
    private static final long LARGEST = 16 * 1024 * 1024;

    private static final long CHECK_INTERVAL_NANOS = 10_000_000;

    private final DataFolder folder;
    private final String name;
    private final Path path;
    private final Format<T> format;
    private volatile Loaded<T> loaded;
    private volatile long checkedAt = System.nanoTime() - CHECK_INTERVAL_NANOS;

    /** How a value is read from and written to the file's object, which also has the key {@code version}. */
    public interface Format<T> {
        /** The value while there is no file. */
        T absent();

        T read(StoredValue root);

        void write(T value, JsonObject root);
    }

    private record Loaded<T>(@Nullable List<Object> stamp, T value) {}

    public StoredFile(DataFolder folder, String name, Format<T> format) {
        this.folder = folder;
        this.name = name;
        this.format = format;
        path = folder.path().resolve(name);
        loaded = new Loaded<>(null, format.absent());
    }

    /** The same instance as last time, unless the file has changed. An edit by hand shows within 10 ms. */
    public T get() {
        return System.nanoTime() - checkedAt < CHECK_INTERVAL_NANOS ? loaded.value() : check();
    }

    synchronized T check() {
        try {
            long now = System.nanoTime();
            List<Object> stamp = stamp();
            Loaded<T> last = loaded;
            if (!Objects.equals(stamp, last.stamp())) {
                last = new Loaded<>(stamp, stamp == null ? format.absent() : read());
                loaded = last;
            }
            checkedAt = now;
            return last.value();
        } catch (StoredValue.Fault e) {
            throw unreadable(", " + e.getMessage());
        } catch (CharacterCodingException e) {
            throw unreadable(": it is not UTF-8");
        } catch (IOException e) {
            throw unreadable(": " + e);
        }
    }

    public synchronized void update(UnaryOperator<T> change) {
        T value = change.apply(check());
        try {
            folder.replace(name, text(format, value).getBytes(UTF_8));
            loaded = new Loaded<>(stamp(), value);
        } catch (IOException e) {
            throw new Failure(
                    ErrorCode.INTERNAL_ERROR, "Cannot write " + path + ": " + e + ". Nothing was changed.", e);
        }
    }

    static <T> String text(Format<T> format, T value) {
        JsonObject root = new JsonObject();
        root.addProperty("version", VERSION);
        format.write(value, root);
        return new GsonBuilder()
                        .setPrettyPrinting()
                        .disableHtmlEscaping()
                        .create()
                        .toJson(root) + "\n";
    }

    private @Nullable List<Object> stamp() throws IOException {
        try {
            BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
            return Arrays.asList(file.lastModifiedTime(), file.size(), file.fileKey());
        } catch (NoSuchFileException e) {
            return null;
        }
    }

    private T read() throws IOException {
        if (Files.size(path) > LARGEST) {
            throw unreadable(": it is larger than 16 MB");
        }
        StoredValue root = StoredValue.parse(Files.readString(path));
        if (root.get("version").count(Integer.MAX_VALUE) > VERSION) {
            throw root.get("version").fault("says that a newer wardsql wrote this file");
        }
        return format.read(root);
    }

    private Failure unreadable(String problem) {
        return new Failure(
                ErrorCode.INTERNAL_ERROR,
                "Cannot read " + path + problem + ". The file was left as it is; the owner must mend it.");
    }
}
