package wardsql.cli;

import java.util.concurrent.CompletableFuture;
import org.osgi.framework.BundleContext;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import wardsql.api.Registration;
import wardsql.api.agent.HttpTransport;

@Command(description = "Serve MCP over HTTP on 127.0.0.1 until stopped. Each agent needs a token.")
final class ServeCommand implements Runnable {
    private final Console console;
    private final Services services;
    private final BundleContext context;

    @Spec
    private CommandSpec spec;

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The port; " + HttpTransport.DEFAULT_PORT + " by default, and with 0 any free one.")
    private int port = HttpTransport.DEFAULT_PORT;

    ServeCommand(Console console, Services services, BundleContext context) {
        this.context = context;
        this.console = console;
        this.services = services;
    }

    @Override
    public void run() {
        if (port < 0 || port > 65535) {
            throw new ParameterException(spec.commandLine(), "The port must be from 0 to 65535.");
        }
        boolean tokenless = services.tokens().list().isEmpty();

        try (Registration unused = TerminalApprover.offer(console, context);
                HttpTransport.Listener listener = services.http().get().listen(port)) {
            console.tell("Serving MCP at " + listener.endpoint());
            if (console.isInteractive()) {
                console.tell("Writes that need approval are asked here, unless the window is open.");
            }
            if (tokenless) {
                console.tell("No agent can connect until it has a token: wardsql token create NAME");
            }
            CompletableFuture<Void> abandoned = console.invocation.abandoned().toCompletableFuture();
            CompletableFuture.anyOf(abandoned, console.invocation.handover().toCompletableFuture())
                    .join();
            if (!abandoned.isDone()) {
                listener.drain();
            }
        }
    }
}
