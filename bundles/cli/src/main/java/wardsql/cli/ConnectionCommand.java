package wardsql.cli;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import wardsql.api.owner.Connections;
import wardsql.api.owner.PasswordSource;
import wardsql.api.owner.SavedConnection;
import wardsql.cli.output.TextTable;

@Command(description = "Add, change, rename, list, test or remove connections.")
final class ConnectionCommand {
    private static final String URL_HELP =
            "Such as postgresql://user@host:5432/db, mysql://user@host/db or sqlite:FILE.";

    private final Console console;
    private final Services services;
    private final Connections connections;

    ConnectionCommand(Console console, Services services) {
        this.console = console;
        this.services = services;
        connections = services.connections();
    }

    @Command(description = "Test a new connection, then save it. Needs the owner.")
    void add(
            @Parameters(paramLabel = "NAME") String name,
            @Parameters(paramLabel = "URL", description = URL_HELP) String url,
            @Mixin ConnectionOptions options) {
        report("Added", connections.add(name, options.edit(url, Map.of(), services.profiles(), console), console));
    }

    @Command(description = "Change a connection. Loosening it needs the owner.")
    void set(
            @Parameters(paramLabel = "NAME") String name,
            @Parameters(paramLabel = "URL", arity = "0..1", description = URL_HELP) @Nullable String url,
            @Mixin ConnectionOptions options) {
        Map<String, String> saved = connections.list().stream()
                .filter(connection -> connection.name().equals(name))
                .findFirst()
                .map(SavedConnection::fields)
                .orElse(Map.of());
        report("Saved", connections.change(name, options.edit(url, saved, services.profiles(), console), console));
    }

    @Command(description = "List the connections.")
    void list() {
        TextTable table = new TextTable(List.of("name", "agents", "profile", "timeout", "password", "url"));
        for (SavedConnection connection : connections.list()) {
            table.add(List.of(
                    connection.name(),
                    connection.level().toString(),
                    connection.profile().name(),
                    connection.timeout().toSeconds() + " s",
                    connection.password().equals(PasswordSource.NONE)
                            ? "-"
                            : connection.password().kind().name().toLowerCase(Locale.ROOT),
                    connections.url(connection)));
        }
        console.out().print(table);
        SealCommand.remind(console, services.seal());
    }

    @Command(description = "Connect, and show the server's version.")
    void test(@Parameters(paramLabel = "NAME") String name) {
        console.out().println("Connected to " + TextTable.printable(connections.test(name, console)) + ".");
    }

    @Command(description = "Rename a connection. A name that is or was like another's needs the owner.")
    void rename(@Parameters(paramLabel = "NAME") String name, @Parameters(paramLabel = "NEW_NAME") String newName) {
        connections.rename(name, newName, console);
        console.tell("Renamed " + name + " to " + newName + ". Change any client that is started with --connection "
                + name + ".");
    }

    @Command(description = "Remove a connection and its kept password. Needs the owner.")
    void remove(@Parameters(paramLabel = "NAME") String name) {
        connections.remove(name, console);
        console.tell("Removed " + name + ".");
    }

    private void report(String done, SavedConnection connection) {
        console.tell(done + " " + connection.name() + " at level " + connection.level() + ". "
                + switch (connection.level()) {
                    case NONE ->
                        "Agents cannot see it until you run: wardsql connection set " + connection.name()
                                + " --agents read";
                    case SCHEMA -> "Agents can read its catalog, but no rows.";
                    case READ -> "Agents can read it, and cannot change it.";
                    case CONFIRM ->
                        "Agents can read it, and change it when you approve: in the window, or where wardsql serve runs.";
                    case WRITE ->
                        "Agents can read it, and change it unasked as far as the profile "
                                + connection.profile().name() + " allows.";
                });
    }
}
