package wardsql.it.support;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A process that a test has started, with its output kept. */
public final class Child implements AutoCloseable {
    public static final Duration PATIENCE = Duration.ofMinutes(2);

    public final Process process;
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private final List<Thread> readers = new ArrayList<>();

    /** How a process ended. */
    public record Outcome(int exit, String out, String err) {
        /** The standard output of a process that must have succeeded. */
        public String succeeded() {
            assertThat(exit).as("the exit code, after: %s%s", out, err).isZero();
            return out;
        }

        public void failedWith(String... messageParts) {
            assertThat(err).contains(messageParts).doesNotContain("\tat ");
            assertThat(out).isEmpty();
            assertThat(exit).isOne();
        }
    }

    public Child(ProcessBuilder builder) throws IOException {
        process = builder.start();
        copy(process.getInputStream(), out);
        copy(process.getErrorStream(), err);
    }

    public static Outcome run(Object... command) throws Exception {
        try (Child child = new Child(new ProcessBuilder(words(command)))) {
            return child.finish();
        }
    }

    static List<String> words(Object... command) {
        return Stream.of(command).map(String::valueOf).toList();
    }

    private void copy(InputStream from, OutputStream to) {
        Thread reader = new Thread(() -> {
            try {
                from.transferTo(to);
            } catch (IOException ended) {
                // The process was killed.
            }
        });
        reader.setDaemon(true);
        reader.start();
        readers.add(reader);
    }

    public String out() {
        return out.toString(UTF_8);
    }

    public String err() {
        return err.toString(UTF_8);
    }

    /** Takes the whole lines that standard output has gained. */
    public List<String> takeLines() {
        synchronized (out) {
            byte[] bytes = out.toByteArray();
            int end = new String(bytes, ISO_8859_1).lastIndexOf('\n') + 1;
            out.reset();
            out.write(bytes, end, bytes.length - end);
            return new String(bytes, 0, end, UTF_8).lines().toList();
        }
    }

    public Child type(String text) throws IOException {
        process.getOutputStream().write(text.getBytes(UTF_8));
        process.getOutputStream().flush();
        return this;
    }

    /** Waits for a prompt on standard output, and answers it. */
    public Child answer(String prompt, String answer) throws IOException {
        Eventually.check(() -> assertThat(out()).contains(prompt));
        return type(answer + "\n");
    }

    /** Ends the input, and waits for the process to end. */
    public Outcome finish() throws Exception {
        process.getOutputStream().close();
        return outcome();
    }

    public Outcome outcome() throws InterruptedException {
        assertThat(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS))
                .as("has ended, after: %s%s", out(), err())
                .isTrue();
        for (Thread reader : readers) {
            reader.join(PATIENCE.toMillis());
        }
        return new Outcome(process.exitValue(), out(), err());
    }

    /** Kills the process and what it has started. */
    @Override
    public void close() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
    }
}
