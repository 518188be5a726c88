package wardsql.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import wardsql.invocation.LineReader;
import wardsql.invocation.Terminal;

/** The terminal that the start script found. Java's console would also need standard output, which may be piped. */
record DeviceTerminal(Path device, PrintStream prompts) implements Terminal {
    private static final int LONGEST_LINE = 64 * 1024;
    private static final int POLL_MILLIS = 50;

    @Override
    public Optional<String> readLine(String prompt) {
        prompts.print(prompt);
        try (InputStream in = open()) {
            return Optional.ofNullable(new LineReader(in, LONGEST_LINE).next()).map(line -> new String(line, UTF_8));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** It never blocks in a read, which would take the line that answers the next question. */
    @Override
    public Optional<String> ask(String prompt, BooleanSupplier withdrawn) {
        try (InputStream in = open()) {
            if (isInBackground() || !dropTypedAhead(in)) {
                return Optional.empty();
            }
            prompts.print(prompt);
            while (!withdrawn.getAsBoolean()) {
                if (in.available() > 0 && !isInBackground()) {
                    return Optional.ofNullable(new LineReader(in, LONGEST_LINE).next())
                            .map(line -> new String(line, UTF_8));
                }
                Thread.sleep(POLL_MILLIS);
            }
            return Optional.empty();
        } catch (IOException | InterruptedException e) {
            return Optional.empty();
        }
    }

    /** Half a line can be read only while the terminal does not edit lines. */
    private boolean dropTypedAhead(InputStream in) throws IOException {
        try {
            boolean unbuffered = stty("-icanon");
            byte[] dropped = new byte[LONGEST_LINE];
            while (in.available() > 0 && in.read(dropped) > 0) {}
            return unbuffered;
        } finally {
            stty("icanon");
        }
    }

    /** A job in the background that touches its terminal is stopped, and with it every agent's calls. */
    private static boolean isInBackground() throws IOException {
        Path stat = Path.of("/proc/self/stat");
        String[] groups;
        if (Files.exists(stat)) {
            String[] fields =
                    Files.readString(stat).replaceFirst("(?s).*\\) ", "").split(" ", -1);
            groups = new String[] {fields[2], fields[5]};
        } else {
            Process ps = new ProcessBuilder(
                            "ps",
                            "-o",
                            "pgid=",
                            "-o",
                            "tpgid=",
                            "-p",
                            String.valueOf(ProcessHandle.current().pid()))
                    .start();
            groups = new String(ps.getInputStream().readAllBytes(), UTF_8)
                    .strip()
                    .split("\\s+", -1);
        }
        return groups.length == 2 && groups[1].matches("[1-9]\\d*") && !groups[0].equals(groups[1]);
    }

    /** Standard input is used as it was inherited: opening it anew fails after {@code su}. */
    private InputStream open() throws IOException {
        if (!isStandardInput()) {
            return new FileInputStream(device.toFile());
        }
        return new FileInputStream(FileDescriptor.in) {
            @Override
            public void close() {}
        };
    }

    private boolean isStandardInput() {
        return device.endsWith("stdin");
    }

    @Override
    public Optional<String> readSecret(String prompt) {
        Thread restore = new Thread(() -> stty("echo"));
        Runtime.getRuntime().addShutdownHook(restore);
        try {
            return stty("-echo") ? readLine(prompt) : Optional.empty();
        } finally {
            stty("echo");
            prompts.println();
            Runtime.getRuntime().removeShutdownHook(restore);
        }
    }

    private boolean stty(String setting) {
        try {
            ProcessBuilder stty = new ProcessBuilder("stty", setting)
                    .redirectInput(
                            isStandardInput()
                                    ? ProcessBuilder.Redirect.INHERIT
                                    : ProcessBuilder.Redirect.from(device.toFile()));
            stty.environment().clear();
            return stty.start().waitFor() == 0;
        } catch (IOException | InterruptedException e) {
            return false;
        }
    }
}
