package wardsql.chat.driver;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Reader;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import wardsql.api.Failure;
import wardsql.api.Threads;

/** A process that speaks in lines. Neither side can block the other, and its end takes its descendants too. */
final class ChildProcess {
    static final int LONGEST_LINE = 16 << 20;
    private static final int TAIL = 2000;
    private static final Duration GRACE = Duration.ofSeconds(2);

    /** The exit codes after SIGKILL and SIGTERM. */
    private static final Set<Integer> KILLED = Set.of(137, 143);

    private final Process process;
    private final Optional<Process> guardian;
    private final BlockingQueue<Optional<String>> input = new LinkedBlockingQueue<>();

    /** Remembered, since the children of a launcher that was killed can no longer be found from it. */
    private final Set<ProcessHandle> descendants = ConcurrentHashMap.newKeySet();

    private volatile String errors = "";
    private volatile String fault = "";

    /** How a process ended, with the last that it wrote to standard error. */
    record Exit(int code, boolean killed, String errors) {}

    ChildProcess(ProcessBuilder builder) throws IOException {
        process = builder.start();
        guardian = guard(process);
    }

    /**
     * A CLI finishes its turn after its input has ended. So a shell waits for the end of a pipe from this process, which
     * comes even if this one is killed, and then ends the CLI.
     */
    private static Optional<Process> guard(Process process) {
        ProcessBuilder shell = new ProcessBuilder("/bin/sh", "-c", "read never; kill " + process.pid())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        shell.environment().clear();
        try {
            return Optional.of(shell.start());
        } catch (IOException noShell) {
            return Optional.empty();
        }
    }

    /** Passes on each line of output, and then tells of the end. To be called once. */
    CompletableFuture<Exit> listen(Consumer<String> lines) {
        CompletableFuture<Exit> exit = new CompletableFuture<>();
        background("input", this::writeInput);
        List<Thread> readers = List.of(background("output", () -> readLines(lines)), background("errors", this::drain));
        background("end", () -> {
            int code = process.waitFor();
            guardian.ifPresent(Process::destroyForcibly);
            kill();
            for (Thread reader : readers) {
                // A descendant that has detached itself may hold the pipe open.
                reader.join(GRACE.toMillis());
            }
            exit.complete(
                    fault.isEmpty() ? new Exit(code, KILLED.contains(code), errors) : new Exit(code, false, fault));
        });
        return exit;
    }

    void write(String line) {
        input.add(Optional.of(line));
    }

    void endInput() {
        input.add(Optional.empty());
    }

    boolean isAlive() {
        return process.isAlive();
    }

    /** Gives the process a moment to save its work, and returns once it is gone. */
    void end() {
        rememberDescendants();
        endInput();
        awaitExit();
        kill();
        awaitExit();
    }

    void kill() {
        rememberDescendants();
        endInput();
        // Through the handle, which leaves unread output in the pipes.
        process.toHandle().destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
    }

    private void rememberDescendants() {
        Stream.concat(Stream.of(process.toHandle()), List.copyOf(descendants).stream())
                .filter(ProcessHandle::isAlive)
                .flatMap(ProcessHandle::descendants)
                .forEach(descendants::add);
    }

    private void awaitExit() {
        try {
            process.waitFor(GRACE.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void writeInput() throws IOException, InterruptedException {
        try (OutputStream out = process.getOutputStream()) {
            for (Optional<String> line = input.take(); line.isPresent(); line = input.take()) {
                out.write((line.get() + "\n").getBytes(UTF_8));
                out.flush();
            }
        }
    }

    private void readLines(Consumer<String> lines) throws IOException {
        try (Reader in = process.inputReader(UTF_8)) {
            StringBuilder line = new StringBuilder();
            boolean first = true;
            for (int next = in.read(); next >= 0; next = in.read()) {
                if (first) {
                    rememberDescendants();
                    first = false;
                }
                if (next == '\n') {
                    lines.accept(line.toString());
                    line = new StringBuilder();
                } else if (line.append((char) next).length() > LONGEST_LINE) {
                    fault = "A line of output had over " + LONGEST_LINE + " characters.";
                    kill();
                    return;
                }
            }
            if (!line.isEmpty()) {
                lines.accept(line.toString());
            }
        }
    }

    private void drain() throws IOException {
        try (Reader in = process.errorReader(UTF_8)) {
            char[] chunk = new char[TAIL];
            for (int length = in.read(chunk); length >= 0; length = in.read(chunk)) {
                String more = errors + new String(chunk, 0, length);
                errors = more.substring(Math.max(0, more.length() - TAIL));
            }
        }
    }

    private interface Work {
        void run() throws IOException, InterruptedException;
    }

    private Thread background(String name, Work work) {
        Thread thread = Threads.named("chat-cli-" + name).newThread(() -> {
            try {
                work.run();
            } catch (IOException | InterruptedException closed) {
                // The process is gone, which the thread that waits for its end will tell.
            } catch (RuntimeException e) {
                fault = Failure.unexpected(e).getMessage();
                kill();
            }
        });
        thread.start();
        return thread;
    }
}
