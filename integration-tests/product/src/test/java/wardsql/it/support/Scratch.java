package wardsql.it.support;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;

/** Temporary folders that a database server, which may run as another user, can enter. They go when the tests end. */
public final class Scratch {
    private static final Deque<AutoCloseable> AT_EXIT = new ConcurrentLinkedDeque<>();

    static {
        Runtime.getRuntime()
                .addShutdownHook(new Thread(() -> AT_EXIT.forEach(step -> {
                    try {
                        step.close();
                    } catch (Exception e) {
                        System.err.println("Cannot clean up: " + e);
                    }
                })));
    }

    private Scratch() {}

    public static Path folder() {
        try {
            Path folder = Files.createTempDirectory("wardsql-test");
            atExit(() -> Child.run("rm", "-rf", folder));
            return Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void atExit(AutoCloseable step) {
        AT_EXIT.push(step);
    }
}
