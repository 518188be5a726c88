package wardsql.core.connections;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import wardsql.api.Threads;
import wardsql.api.owner.Requester;

/** Takes a password from the first line of a file or of a command's output, and never waits for long. */
final class PasswordReader {
    private static final int PATIENCE_SECONDS = 15;
    private static final int LONGEST = 64 * 1024;

    private PasswordReader() {}

    static String fromFile(Path file) throws IOException {
        if (!Files.isReadable(file)) {
            throw new IOException("the file " + file + " is missing or cannot be read");
        }
        return firstLine("the file " + file, () -> {
            try (InputStream in = Files.newInputStream(file)) {
                return in.readNBytes(LONGEST);
            }
        });
    }

    /** The command's text and error output stay out of messages, since either may hold a secret. */
    static String fromCommand(String command) throws IOException {
        boolean windows = System.getProperty("os.name").startsWith("Windows");
        ProcessBuilder builder = new ProcessBuilder(
                        windows ? List.of("cmd", "/c", command) : List.of("/bin/sh", "-c", command))
                .directory(Path.of("").toAbsolutePath().toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().remove(Requester.OWNER_KEY);
        Process process = builder.start();
        try {
            process.getOutputStream().close();
            return firstLine("the password command", () -> {
                byte[] output = process.getInputStream().readNBytes(LONGEST);
                if (process.waitFor() != 0) {
                    throw new IOException("it exited with status " + process.exitValue());
                }
                return output;
            });
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
    }

    private static String firstLine(String source, Callable<byte[]> content) throws IOException {
        FutureTask<byte[]> reading = new FutureTask<>(content);
        Threads.named("password").newThread(reading).start();
        try {
            String text =
                    new String(reading.get(PATIENCE_SECONDS, TimeUnit.SECONDS), UTF_8).replaceFirst("^\uFEFF", "");
            return text.lines()
                    .findFirst()
                    .filter(line -> !line.isEmpty() && line.indexOf(0) < 0)
                    .orElseThrow(() -> new IOException(source + " has no UTF-8 text on its first line"));
        } catch (ExecutionException e) {
            throw new IOException(
                    source + " failed: " + requireNonNull(e.getCause()).getMessage(), e);
        } catch (TimeoutException | InterruptedException e) {
            throw new IOException(source + " gave none within " + PATIENCE_SECONDS + " seconds", e);
        }
    }
}
