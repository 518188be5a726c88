package wardsql.cli;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import wardsql.api.tool.ResourceProvider;
import wardsql.cli.output.TextTable;

@Command(description = "List the resources that agents can read. Parts in braces are to be filled in.")
final class ResourcesCommand implements Runnable {
    private final Console console;
    private final Services services;

    ResourcesCommand(Console console, Services services) {
        this.console = console;
        this.services = services;
    }

    @Override
    public void run() {
        TextTable table = new TextTable(List.of("uri", "description"));
        services.toolbox()
                .run(
                        console.agentCall(),
                        "resources/list",
                        context -> services.resources().get().stream()
                                .flatMap(provider -> Stream.concat(
                                        provider.resources(context).stream(), provider.templates().stream()))
                                .sorted(Comparator.comparing(ResourceProvider.Listing::uri))
                                .toList())
                .forEach(resource -> table.add(List.of(resource.uri(), resource.description())));
        console.out().print(table);
    }
}
