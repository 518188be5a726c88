package wardsql.engine.duckdb;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import wardsql.api.Registration;

/**
 * The files that are open for writing. Closing any descriptor of a file ends its process's lock on it, so
 * while DuckDB holds that lock, such a file is read through one channel that stays open. Thread-safe.
 */
final class OwnerFiles {
    private final Map<Path, Held> held = new HashMap<>();

    private final Set<Path> confined = new HashSet<>();

    private record Held(FileChannel channel, int sessions) {}

    /** Work on a file's bytes. */
    interface Reading<T> {
        T from(FileChannel file) throws IOException;
    }

    /** Holds the file until the result is closed, which must be after DuckDB has let go of it. */
    synchronized Registration holdToWrite(Path file) throws IOException {
        if (confined.contains(file.toRealPath())) {
            throw new IOException("an agent is writing to it. Try again when that has ended.");
        }
        return hold(file);
    }

    /** All who write to a file share DuckDB's settings, so an agent, which is confined, must be the only one. */
    synchronized Registration holdAlone(Path file) throws IOException {
        Path real = file.toRealPath();
        if (held.containsKey(real)) {
            throw new IOException(
                    "a tab or another call has it open for writing. Try again later, or ask the user to disconnect the tab.");
        }
        Registration hold = hold(real);
        confined.add(real);
        return () -> {
            synchronized (this) {
                if (confined.remove(real)) {
                    hold.close();
                }
            }
        };
    }

    private Registration hold(Path file) throws IOException {
        Path real = file.toRealPath();
        Held before = held.get(real);
        held.put(
                real,
                before == null
                        ? new Held(FileChannel.open(real), 1)
                        : new Held(before.channel(), before.sessions() + 1));
        return () -> release(real);
    }

    private synchronized void release(Path real) {
        Held last = requireNonNull(held.remove(real));
        try {
            if (last.sessions() > 1) {
                held.put(real, new Held(last.channel(), last.sessions() - 1));
            } else {
                last.channel().close();
            }
        } catch (IOException e) {
            System.getLogger("wardsql").log(System.Logger.Level.WARNING, "Cannot close " + real, e);
        }
    }

    synchronized <T> T read(Path file, Reading<T> reading) throws IOException {
        try (Registration unused = hold(file)) {
            return reading.from(requireNonNull(held.get(file.toRealPath())).channel());
        }
    }
}
