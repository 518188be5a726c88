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
import wardsql.invocation.LineReader;
import wardsql.invocation.Terminal;

/** The terminal that the start script found. Java's console would also need standard output, which may be piped. */
record DeviceTerminal(Path device, PrintStream prompts) implements Terminal {
    private static final int LONGEST_LINE = 64 * 1024;

    @Override
    public Optional<String> readLine(String prompt) {
        prompts.print(prompt);
        try (InputStream in = open()) {
            return Optional.ofNullable(new LineReader(in, LONGEST_LINE).next()).map(line -> new String(line, UTF_8));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** Standard input is used as it was inherited: opening it anew fails after {@code su}. */
    private InputStream open() throws IOException {
        if (!isStandardInput()) {
            return Files.newInputStream(device);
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
