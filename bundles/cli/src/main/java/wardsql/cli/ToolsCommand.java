package wardsql.cli;

import static java.util.stream.Collectors.joining;

import com.google.gson.JsonArray;
import com.google.gson.JsonPrimitive;
import java.util.Objects;
import picocli.CommandLine.Command;
import wardsql.api.agent.ToolListing;
import wardsql.api.agent.Toolbox;
import wardsql.cli.output.TextTable;

@Command(description = "List the tools that agents can use now. Optional arguments are in brackets.")
final class ToolsCommand implements Runnable {
    private final Console console;
    private final Toolbox toolbox;

    ToolsCommand(Console console, Services services) {
        this.console = console;
        toolbox = services.toolbox();
    }

    @Override
    public void run() {
        for (ToolListing tool : toolbox.list(console.agentCall().caller())) {
            JsonArray required =
                    Objects.requireNonNullElseGet(tool.inputSchema().getAsJsonArray("required"), JsonArray::new);
            String arguments = tool.inputSchema().getAsJsonObject("properties").keySet().stream()
                    .map(name -> required.contains(new JsonPrimitive(name)) ? " " + name : " [" + name + "]")
                    .collect(joining());
            console.out().println(tool.name() + arguments + "\n    " + TextTable.printable(tool.description()));
        }
    }
}
