package wardsql.it.support;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** The built product, with a home and a data folder of its own. As an extension it lasts for a test or for a class. */
public final class Product implements AfterEachCallback, AfterAllCallback {
    public static final String OWNER_KEY = "the owner's key";

    public final Path folder = Scratch.folder();
    public final Path data = folder.resolve("data");
    public final Map<String, String> environment = new HashMap<>();
    private final List<Child> children = new CopyOnWriteArrayList<>();
    private final boolean lastsForClass;
    private boolean faultsExpected;
    private Path program = Checkout.DISTRIBUTION.resolve("bin/wardsql");

    private Product(boolean lastsForClass) {
        this.lastsForClass = lastsForClass;
        String java = System.getenv().getOrDefault("WARDSQL_TEST_JAVA_HOME", "");
        environment.putAll(Map.of(
                "PATH",
                System.getenv("PATH"),
                "JAVA_HOME",
                java.isEmpty() ? System.getProperty("java.home") : java,
                "HOME",
                folder.toString(),
                "WARDSQL_HOME",
                data.toString(),
                "WARDSQL_OWNER_KEY",
                OWNER_KEY,
                // Far from UTC, so that a shifted time shows.
                "TZ",
                "Pacific/Chatham",
                // Never the keychain of whoever runs the tests.
                "DBUS_SESSION_BUS_ADDRESS",
                "unix:path=" + folder.resolve("no-bus")));
    }

    public static Product forEachTest() {
        return new Product(false);
    }

    public static Product forClass() {
        return new Product(true);
    }

    /** From now on runs a copy of the distribution that also has the test bundles, by a link, from an awkward path. */
    public void addFixtures() throws Exception {
        Path copy = folder.resolve("moved here é");
        Child.run("cp", "-R", Checkout.DISTRIBUTION, copy).succeeded();
        Files.copy(Path.of(System.getProperty("fixtures")), copy.resolve("bundles/fixtures.jar"));
        Files.copy(Path.of(System.getProperty("probe")), copy.resolve("window/probe.jar"));
        program = Files.createSymbolicLink(folder.resolve("link"), copy.resolve("bin/wardsql"));
    }

    /** Otherwise a stack trace in the diagnostic log fails the test. */
    public Product expectingFaults() {
        faultsExpected = true;
        return this;
    }

    public Path program() {
        return program;
    }

    /** Starts any program with this product's environment and nothing else. An empty value leaves a variable out. */
    public Child spawn(Map<String, String> variables, Object... command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(Child.words(command)).directory(folder.toFile());
        builder.environment().clear();
        builder.environment().putAll(environment);
        builder.environment().putAll(variables);
        builder.environment().values().removeIf(String::isEmpty);
        Child child = new Child(builder);
        children.add(child);
        return child;
    }

    public Child start(Map<String, String> variables, Object... arguments) throws IOException {
        return spawn(
                variables,
                Stream.concat(Stream.of(program), Stream.of(arguments)).toArray());
    }

    public Child.Outcome run(Object... arguments) throws Exception {
        return start(Map.of(), arguments).finish();
    }

    public Child.Outcome runWithoutKey(Object... arguments) throws Exception {
        return start(Map.of("WARDSQL_OWNER_KEY", ""), arguments).finish();
    }

    /** Runs a command on a real terminal, without the key. Both output streams arrive as standard output. */
    public Child atTerminal(Object... arguments) throws IOException {
        String command = Stream.concat(Stream.of(program), Stream.of(arguments))
                .map(word -> "'" + word + "'")
                .collect(joining(" "));
        return spawn(
                Map.of("WARDSQL_OWNER_KEY", ""), "script", "--quiet", "--return", "--command", command, "/dev/null");
    }

    /** Adds a connection, by default at level read. */
    public void share(String name, String url, Object... options) throws Exception {
        Stream<Object> level = List.of(options).contains("--agents") ? Stream.of() : Stream.of("--agents", "read");
        run(Stream.of(Stream.of("connection", "add", name, url, "--password-store", "file"), level, Stream.of(options))
                        .flatMap(words -> words)
                        .toArray())
                .succeeded();
    }

    /** An agent on stdio, after its handshake. */
    public StdioAgent agent(Object... options) throws IOException {
        return agentWithoutHandshake(options).initialize("test", "2025-11-25");
    }

    public StdioAgent agentWithoutHandshake(Object... options) throws IOException {
        return new StdioAgent(start(
                Map.of(), Stream.concat(Stream.of("mcp"), Stream.of(options)).toArray()));
    }

    /** A running {@code wardsql serve}. */
    public record Server(Child child, URI endpoint) {}

    public Server serve() throws IOException {
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        Child child = start(Map.of(), "serve", "--port", port);
        Eventually.check(() -> assertThat(child.err()).contains("/mcp\n"));
        return new Server(
                child, URI.create(child.err().lines().findFirst().orElseThrow().replaceFirst(".* ", "")));
    }

    public String token(Object... arguments) throws Exception {
        return run(Stream.concat(Stream.of("token", "create"), Stream.of(arguments))
                        .toArray())
                .succeeded()
                .strip();
    }

    /** The text of all files at the top of the data folder. */
    public String storedText() throws IOException {
        StringBuilder text = new StringBuilder();
        try (Stream<Path> files = Files.list(data)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                text.append(Files.readString(file));
            }
        }
        return text.toString();
    }

    @Override
    public void afterEach(ExtensionContext context) throws IOException {
        if (!lastsForClass) {
            afterAll(context);
        }
    }

    @Override
    public void afterAll(ExtensionContext context) throws IOException {
        children.forEach(Child::close);
        Path log = data.resolve("diagnostic.log");
        if (Files.exists(log) && !faultsExpected) {
            assertThat(Files.readString(log))
                    .doesNotContain("An unexpected fault", "The launcher failed", "Exception in thread");
        }
    }
}
