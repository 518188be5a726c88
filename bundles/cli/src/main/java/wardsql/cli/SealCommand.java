package wardsql.cli;

import java.util.Optional;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import wardsql.api.owner.Seal;

@Command(description = "Show, confirm or discard what was loosened by editing the stored files.")
final class SealCommand {
    private final Console console;
    private final Seal seal;

    SealCommand(Console console, Services services) {
        this.console = console;
        seal = services.seal();
    }

    /** For a listing, which shows what is honoured and not what the files say. */
    static void remind(Console console, Seal seal) {
        if (!seal.status().isIntact()) {
            console.tell(Seal.NOTE);
        }
    }

    @Command(description = "Show what awaits the owner. Exits with 1 if anything does.")
    int status() {
        return awaiting(console.out()::println).isPresent() ? 1 : 0;
    }

    @Command(description = "Honour the files as they are. Needs the owner.")
    void confirm() {
        awaiting(console::tell).ifPresent(status -> {
            seal.confirm(status, console);
            console.tell("Confirmed. The files are honoured as they are.");
        });
    }

    @Command(description = "Take what is not honoured out of the files. Needs the owner.")
    void discard() {
        awaiting(console::tell).ifPresent(status -> {
            seal.discard(status, console);
            console.tell(
                    seal.status().isIntact()
                            ? "Discarded."
                            : "Discarded, apart from plugins. Remove those with wardsql plugin remove.");
        });
    }

    private Optional<Seal.Status> awaiting(Consumer<String> say) {
        Seal.Status status = seal.recheck();
        if (status.isIntact()) {
            say.accept("The seal is intact. Nothing awaits the owner.");
            return Optional.empty();
        }
        say.accept(status.problem().orElse("The stored files were edited on disk.")
                + (status.edits().isEmpty() ? "" : " Confirming would:"));
        status.edits().forEach(edit -> say.accept("  - " + edit));

        return Optional.of(status);
    }
}
