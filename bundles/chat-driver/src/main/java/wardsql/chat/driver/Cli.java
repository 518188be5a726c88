package wardsql.chat.driver;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wardsql.api.Failure;
import wardsql.api.chat.ChatBackend;
import wardsql.api.chat.ChatBackend.Launch;
import wardsql.api.chat.ChatFailure;
import wardsql.api.chat.ChatFailure.Kind;

/** An installed CLI, with the environment and folder of one conversation. Thread-safe. */
public final class Cli {
    /** Our server's name within a CLI. That of an installed entry would be merged with it. */
    public static final String SERVER = "wardsql_chat";

    /** How long a tool's call may take, which includes the wait for an approval. */
    public static final Duration TOOL_TIMEOUT = Duration.ofHours(1);

    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final Pattern VERSION = Pattern.compile("\\d{1,9}\\.\\d{1,9}\\.\\d{1,9}");

    private final Launch launch;
    private final Map<String, String> environment;
    private final Failures failures;
    private final List<String> command;

    /**
     * @param environment that of the launch, with whatever the backend adds
     * @param npmEntry the file that npm's shim starts on Windows, from {@code node_modules}
     */
    public Cli(ChatBackend backend, Launch launch, Map<String, String> environment, String npmEntry, String login) {
        this.launch = launch;
        this.environment = Map.copyOf(environment);
        failures = new Failures(backend, login, environment.getOrDefault(Launch.TOKEN_VARIABLE, ""));
        command = withoutShim(launch.program(), npmEntry)
                .orElseThrow(() -> failures.broken("There is no " + npmEntry + " beside " + launch.program() + "."));
    }

    /** A shim would pass the arguments through cmd.exe. This has not been run on Windows. */
    static Optional<List<String>> withoutShim(Path program, String npmEntry) {
        if (!program.toString().matches("(?is).*\\.(cmd|bat|ps1)")) {
            return Optional.of(List.of(program.toString()));
        }
        Path node = program.resolveSibling("node.exe");
        return Optional.of(program.resolveSibling("node_modules").resolve(npmEntry))
                .filter(Files::isRegularFile)
                .map(entry -> npmEntry.endsWith(".js")
                        ? List.of(Files.exists(node) ? node.toString() : "node", entry.toString())
                        : List.of(entry.toString()));
    }

    public Launch launch() {
        return launch;
    }

    public Failures failures() {
        return failures;
    }

    /** Fails unless {@code --version} works, and names this version or a later one. */
    public void requireVersion(String oldest) {
        Output output = run("--version");
        Matcher version = VERSION.matcher(output.text());
        if (output.exitCode() != 0 || !version.find()) {
            throw failures.broken(output.errors() + output.text());
        }
        if (Arrays.compare(numbers(version.group()), numbers(oldest)) < 0) {
            throw failures.tooOld(version.group(), oldest);
        }
    }

    private static int[] numbers(String version) {
        return Stream.of(version.split("\\.", -1)).mapToInt(Integer::parseInt).toArray();
    }

    /** What a command printed. Of its errors there is only the end. */
    public record Output(int exitCode, String text, String errors) {}

    /** Runs a short command to its end. */
    public Output run(String... arguments) {
        StringBuilder text = new StringBuilder();
        ChildProcess child = start(List.of(arguments));
        try {
            child.endInput();
            ChildProcess.Exit exit = await(child.listen(line -> {
                if (text.append(line).append('\n').length() > ChildProcess.LONGEST_LINE) {
                    child.kill();
                }
            }));
            return new Output(exit.code(), text.toString(), exit.errors());
        } finally {
            child.kill();
        }
    }

    /** Waits for a step of the start, for a minute at most. */
    public <T> T await(Future<T> step) {
        try {
            return step.get(PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException e) {
            throw e.getCause() instanceof ChatFailure failure ? failure : Failure.unexpected(e);
        } catch (TimeoutException e) {
            throw failures.silent(PATIENCE);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new ChatFailure(Kind.OTHER, "The start was stopped.");
        }
    }

    /** Writes a file that sets the CLI up to the conversation's folder, and gives its absolute path. */
    public String write(String name, String content) {
        Path file = launch.folder().resolve(name).toAbsolutePath();
        try {
            // A temporary file is for its owner alone.
            Path fresh = Files.writeString(Files.createTempFile(launch.folder(), name, null), content);
            return Files.move(fresh, file, StandardCopyOption.REPLACE_EXISTING).toString();
        } catch (IOException e) {
            throw new ChatFailure(Kind.OTHER, "Cannot write " + file + ": " + e.getMessage());
        }
    }

    ChildProcess start(List<String> arguments) {
        ProcessBuilder builder = new ProcessBuilder(
                        Stream.concat(command.stream(), arguments.stream()).toList())
                .directory(launch.folder().toFile());
        builder.environment().clear();
        builder.environment().putAll(environment);
        try {
            return new ChildProcess(builder);
        } catch (IOException e) {
            throw failures.broken(String.valueOf(e.getMessage()));
        }
    }
}
