package wardsql.launcher;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import wardsql.invocation.Invocation;
import wardsql.invocation.Terminal;

/** This process's own command. */
record LocalInvocation(
        List<String> arguments,
        Streams.Leg leg,
        PrintStream err,
        CompletableFuture<Void> abandoned,
        CompletableFuture<Void> handover)
        implements Invocation {
    LocalInvocation(List<String> arguments, Streams.Leg leg, PrintStream err) {
        this(arguments, leg, err, new CompletableFuture<>(), new CompletableFuture<>());
    }

    void abandon() {
        abandoned.complete(null);
    }

    void handOver() {
        leg.drain(() -> handover.complete(null));
    }

    @Override
    public Path workingFolder() {
        return Path.of("").toAbsolutePath();
    }

    @Override
    public InputStream in() {
        return leg.in();
    }

    @Override
    public OutputStream out() {
        return leg.out();
    }

    @Override
    public Optional<String> variable(String name) {
        return Optional.ofNullable(System.getenv(name));
    }

    @Override
    public Map<String, String> environment() {
        Map<String, String> environment = new HashMap<>(System.getenv());
        for (String name : List.of("LC_ALL", "GDK_GL", "PWD", "OLDPWD")) {
            String users = System.getProperty("wardsql.was." + name);
            if (users != null) {
                environment.compute(name, (unused, scripts) -> users.isEmpty() ? null : users);
            }
        }
        return environment;
    }

    @Override
    public Optional<Terminal> terminal() {
        return Optional.ofNullable(System.getProperty("wardsql.terminal"))
                .filter(device -> !device.isEmpty())
                .map(device -> new DeviceTerminal(Path.of(device), err));
    }
}
