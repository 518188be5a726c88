package wardsql.cli;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import wardsql.api.owner.Requester;
import wardsql.api.owner.Seal;
import wardsql.api.owner.Settings;
import wardsql.api.owner.Settings.Setting;
import wardsql.cli.output.TextTable;

@Command(description = "List or change the settings, or set the owner key.")
final class SettingCommand {
    private final Console console;
    private final Settings settings;
    private final Seal seal;

    SettingCommand(Console console, Services services) {
        this.console = console;
        settings = services.settings();
        seal = services.seal();
    }

    @Command(description = "List the settings.")
    void list() {
        // The values are to be relied on only once the seal has been checked.
        boolean intact = seal.recheck().isIntact();
        TextTable table = new TextTable(List.of("name", "value", "meaning"));
        table.alignRight(1);
        for (Setting setting : Setting.values()) {
            table.add(List.of(
                    setting.toString(),
                    settings.text(setting),
                    setting.description()
                            + (setting.choices().isEmpty() ? "" : ": " + String.join(", ", setting.choices()))));
        }
        console.out().print(table);
        if (!intact) {
            console.tell(Seal.NOTE);
        }
    }

    @Command(description = "Change a setting. Raising it needs the owner.")
    void set(@Parameters(paramLabel = "NAME") Setting setting, @Parameters(paramLabel = "VALUE") String value) {
        settings.set(setting, setting.parse(value), console);
        console.tell(setting + " is now " + settings.text(setting) + ".");
    }

    @Command(
            name = "owner-key",
            description =
                    "Set the key that makes a script the owner, from a prompt or standard input. Needs the owner.")
    void ownerKey() {
        settings.setOwnerKey(
                console.isInteractive() ? console.askSecret("New owner key: ").orElse("") : console.secretFromInput(),
                console);
        console.tell("A script is now the owner when " + Requester.OWNER_KEY + " holds that key.");
    }
}
