package wardsql.cli;

import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import wardsql.api.owner.Plugin;
import wardsql.api.owner.Plugins;
import wardsql.cli.output.TextTable;

@Command(description = "List, install or remove plugins.")
final class PluginCommand {
    private final Console console;
    private final Plugins plugins;

    PluginCommand(Console console, Services services) {
        this.console = console;
        plugins = services.plugins();
    }

    @Command(description = "List the plugins that are installed, and those that can be installed by name.")
    void list() {
        TextTable table = new TextTable(List.of("name", "state", "version", "description"));
        for (Plugin plugin : plugins.list()) {
            table.add(List.of(
                    plugin.name(),
                    plugin.state().name().toLowerCase(Locale.ROOT),
                    plugin.version(),
                    plugin.problem().isEmpty() ? plugin.description() : "Not running: " + plugin.problem() + "."));
        }
        console.out().print(table);
    }

    @Command(
            description =
                    "Try a plugin, then install or update it, with no restart. A plugin is trusted code. Needs the owner.")
    void install(
            @Parameters(
                            paramLabel = "NAME|FILE",
                            description = "A name from the list, a bundle, or a feature's archive.")
                    String source) {
        Plugin plugin = plugins.install(source, console);
        console.tell("Installed " + plugin.name() + " " + plugin.version() + "."
                + (plugin.urlPrefixes().isEmpty()
                        ? ""
                        : " Its URLs start with " + plugin.urlPrefixes().get(0)));
    }

    @Command(description = "Remove a plugin. Its saved connections stay. Needs the owner.")
    void remove(@Parameters(paramLabel = "NAME") String name) {
        console.tell("Removed " + plugins.remove(name, console).name() + ".");
    }
}
