package wardsql.cli;

import static java.util.stream.Collectors.toSet;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Profile;
import wardsql.api.Risk;
import wardsql.api.owner.Profiles;
import wardsql.api.owner.Seal;
import wardsql.cli.output.TextTable;

@Command(description = "List, add, change or remove the profiles that bind connections.")
final class ProfileCommand {
    private final Console console;
    private final Profiles profiles;
    private final Seal seal;

    /** What is not given stays as it is. */
    static final class Options {
        @Option(
                names = {"--colour", "--color"},
                paramLabel = "#RRGGBB",
                description = "How the window marks its connections.")
        private @Nullable String colour;

        @Option(names = "--timeout", paramLabel = "SECONDS", description = "When an agent's statement is stopped.")
        private @Nullable Integer timeout;

        @Option(
                names = "--lock-timeout",
                paramLabel = "SECONDS",
                description = "How long an agent's write waits for a lock.")
        private @Nullable Integer lockTimeout;

        @Option(names = "--read-only", negatable = true, description = "Refuse every write, also in your own tabs.")
        private @Nullable Boolean readOnly;

        @Option(
                names = "--confirm",
                paramLabel = "RISK",
                split = ",",
                description = "Ask before these: write, definition, no_where, truncate, drop.")
        private List<Risk> confirmed = List.of();

        @Option(names = "--waive", paramLabel = "RISK", split = ",", description = "Do not ask before these.")
        private List<Risk> waived = List.of();

        Profile on(Profile base, String name) {
            if (!Risk.WAIVABLE.containsAll(waived)) {
                throw new Failure(ErrorCode.INVALID_ARGUMENT, "Only " + Risk.WAIVABLE + " can be waived.");
            }
            return new Profile(
                    name,
                    colour == null ? base.colour() : colour,
                    timeout == null ? base.timeout() : Duration.ofSeconds(timeout),
                    lockTimeout == null ? base.lockTimeout() : Duration.ofSeconds(lockTimeout),
                    readOnly == null ? base.readOnly() : readOnly,
                    Stream.concat(base.confirms().stream().filter(risk -> !waived.contains(risk)), confirmed.stream())
                            .collect(toSet()));
        }
    }

    ProfileCommand(Console console, Services services) {
        this.console = console;
        profiles = services.profiles();
        seal = services.seal();
    }

    @Command(description = "List the profiles.")
    void list() {
        TextTable table = new TextTable(List.of("name", "colour", "timeout", "lock timeout", "writes"));
        for (Profile profile : profiles.list()) {
            table.add(List.of(
                    profile.name(),
                    profile.colour(),
                    profile.timeout().toSeconds() + " s",
                    profile.lockTimeout().toSeconds() + " s",
                    profile.writesInWords()));
        }
        console.out().print(table);
        SealCommand.remind(console, seal);
    }

    @Command(description = "Add a profile, as a changed copy of another.")
    void add(
            @Parameters(paramLabel = "NAME") String name,
            @Option(
                            names = "--from",
                            paramLabel = "PROFILE",
                            defaultValue = "development",
                            description = "The one to copy; development by default.")
                    String from,
            @Mixin Options options) {
        if (profiles.find(name).isPresent()) {
            throw new Failure(
                    ErrorCode.CONFLICT, "There is a profile " + name + " already. Change it with wardsql profile set.");
        }
        save("Added", options.on(profiles.get(from), name));
    }

    @Command(description = "Change a profile. Loosening it needs the owner.")
    void set(@Parameters(paramLabel = "NAME") String name, @Mixin Options options) {
        save("Saved", options.on(profiles.get(name), name));
    }

    @Command(description = "Make a built-in profile what it was at first. Loosening it needs the owner.")
    void reset(@Parameters(paramLabel = "NAME") String name) {
        save(
                "Reset",
                Profile.builtIn(name)
                        .orElseThrow(() -> new Failure(
                                ErrorCode.INVALID_ARGUMENT, "Only development, staging and production can be reset.")));
    }

    @Command(description = "Remove a profile of your own that no connection has. Needs the owner.")
    void remove(@Parameters(paramLabel = "NAME") String name) {
        profiles.remove(name, console);
        console.tell("Removed " + name + ".");
    }

    private void save(String done, Profile profile) {
        Profile saved = profiles.save(profile, console);
        console.tell(done + " " + saved.name() + ". Writes: " + saved.writesInWords() + ".");
    }
}
