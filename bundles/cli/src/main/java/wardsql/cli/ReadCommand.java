package wardsql.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.tool.ResourceProvider;

@Command(description = "Print a resource, as an agent would get it.")
final class ReadCommand implements Runnable {
    private final Console console;
    private final Services services;

    @Parameters(paramLabel = "URI", description = "One from wardsql resources.")
    private String uri = "";

    ReadCommand(Console console, Services services) {
        this.console = console;
        this.services = services;
    }

    @Override
    public void run() {
        console.out()
                .println(services.toolbox()
                        .run(
                                console.agentCall(),
                                "resources/read",
                                context -> ResourceProvider.readFrom(
                                                services.resources().get(), uri, context)
                                        .orElseThrow(() -> new Failure(
                                                ErrorCode.INVALID_ARGUMENT,
                                                "There is no such resource. See wardsql resources.")))
                        .body()
                        .stripTrailing());
    }
}
