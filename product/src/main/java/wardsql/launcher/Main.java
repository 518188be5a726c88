package wardsql.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TimeZone;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import wardsql.invocation.Window;

/** Runs one command: as the host if the lock is free, otherwise through the host, and again whenever the host changes. */
public final class Main {
    /** The commands that run until they are stopped, and so outlive a host. */
    private static final Set<String> LASTING = Set.of("mcp", "serve");

    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final long RETRY_NANOS = 10_000_000;

    private final List<String> arguments;
    private final Home home;
    private final Streams streams;
    private final PrintStream err;

    private Main(List<String> arguments, Home home, PrintStream err) {
        this.arguments = arguments;
        this.home = home;
        this.err = err;
        InputStream in = new FileInputStream(FileDescriptor.in);
        OutputStream out = new FileOutputStream(FileDescriptor.out);
        streams = command().equals("mcp") ? new McpBridge(in, out) : new Streams.Plain(in, out);
    }

    public static void main(String[] arguments) {
        PrintStream err = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);
        int exitCode = 1;
        try {
            Home home = Home.open();
            // Whatever a library prints, stack traces included, reaches neither the user nor an MCP client.
            PrintStream diagnostics = home.diagnostics();
            System.setOut(diagnostics);
            System.setErr(diagnostics);
            exitCode = new Main(arguments.length == 0 ? withoutArguments() : List.of(arguments), home, err).run();
        } catch (IOException e) {
            err.println("wardsql cannot run: " + (e.getClass() == IOException.class ? e.getMessage() : e));
        } catch (RuntimeException e) {
            System.getLogger("wardsql").log(System.Logger.Level.ERROR, "The launcher failed", e);
            err.println("wardsql failed unexpectedly. The details are in diagnostic.log in the data folder.");
        }
        System.exit(exitCode);
    }

    /** The start script then leaves the time zone alone, so that the window can learn it before drivers get UTC. */
    private static List<String> withoutArguments() {
        System.setProperty("wardsql.zone", TimeZone.getDefault().getID());
        TimeZone.setDefault(TimeZone.getTimeZone("UTC"));
        boolean display = !System.getProperty("os.name").startsWith("Linux")
                || Stream.of("DISPLAY", "WAYLAND_DISPLAY")
                        .map(System::getenv)
                        .anyMatch(name -> name != null && !name.isEmpty());
        return display ? List.of(Window.ARGUMENT) : List.of();
    }

    private int run() throws IOException {
        boolean mayHost = true;
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (deadline - System.nanoTime() > 0) {
            Optional<Closeable> lock = mayHost ? home.tryLock() : Optional.empty();
            Optional<SocketChannel> socket = lock.isEmpty() ? home.connect() : Optional.empty();
            Ending ending = Ending.NOT_STARTED;
            if (lock.isPresent() || socket.isPresent()) {
                LocalInvocation invocation = new LocalInvocation(arguments, streams.attach(), err);
                ending = lock.isPresent()
                        ? new Host(home, lock.get()).run(invocation)
                        : new Relay(socket.get(), invocation).run();
            }
            if (ending.kind() == Ending.Kind.NOT_STARTED) {
                LockSupport.parkNanos(RETRY_NANOS);
                mayHost = mayHost
                        || deadline - System.nanoTime()
                                < PATIENCE.minusSeconds(2).toNanos();
            } else if (ending.kind() == Ending.Kind.FINISHED
                    || (ending.kind() == Ending.Kind.HANDED_OVER && !LASTING.contains(command()))) {
                return ending.exitCode();
            } else if (!LASTING.contains(command())) {
                throw new IOException(
                        "the wardsql process that ran this command ended before it did. Check its effect, and run it again.");
            } else if (!streams.detach()) {
                return 0;
            } else {
                // A host that has made way for a newer version leaves the lock to it.
                mayHost = lock.isEmpty();
                deadline = System.nanoTime() + PATIENCE.toNanos();
            }
        }
        throw new IOException("another wardsql process holds " + home.path().resolve(Home.LOCK)
                + " and does not answer. End that process.");
    }

    private String command() {
        return arguments.isEmpty() ? "" : arguments.get(0);
    }
}
