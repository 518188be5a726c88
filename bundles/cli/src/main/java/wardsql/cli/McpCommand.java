package wardsql.cli;

import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import wardsql.api.Caller;
import wardsql.api.Level;
import wardsql.invocation.Invocation;

@Command(description = "Serve MCP on standard input and output.")
final class McpCommand implements Runnable {
    private static final AtomicLong STREAMS = new AtomicLong();

    private final Console console;
    private final Services services;

    @Option(
            names = "--agent",
            paramLabel = "NAME",
            description = "The name in the activity log; by default the client's own.")
    private String agent = "";

    @Option(
            names = "--connection",
            paramLabel = "NAME",
            description = "Limit the client to this connection. May be repeated.")
    private Set<String> connections = Set.of();

    McpCommand(Console console, Services services) {
        this.console = console;
        this.services = services;
    }

    @Override
    public void run() {
        Invocation invocation = console.invocation;
        Caller caller =
                new Caller("stdio-" + STREAMS.incrementAndGet(), agent, connections, Level.WRITE, console.variables());
        services.stdio()
                .get()
                .serve(caller, invocation.in(), invocation.out(), invocation.abandoned(), invocation.handover());
    }
}
