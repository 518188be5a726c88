package wardsql.cli;

import java.io.File;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Option;
import wardsql.api.Level;
import wardsql.api.engine.ConnectionField;
import wardsql.api.owner.ConnectionEdit;
import wardsql.api.owner.PasswordSource;
import wardsql.api.owner.Profiles;

/** The options that {@code connection add} and {@code connection set} share. */
final class ConnectionOptions {
    enum Store {
        KEYCHAIN,
        FILE
    }

    @Option(
            names = "--agents",
            paramLabel = "LEVEL",
            description = "What agents may do: none (at first), schema, read, confirm or write.")
    private @Nullable Level level;

    @Option(
            names = "--profile",
            paramLabel = "PROFILE",
            description = "development (at first), staging, production, or one of your own.")
    private @Nullable String profile;

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "When a statement is stopped; 30 at first.")
    private @Nullable Integer timeout;

    @Option(
            names = "--max-sessions",
            paramLabel = "N",
            description = "How many server connections agents share; 4 at first.")
    private @Nullable Integer maxSessions;

    @Option(
            names = "--field",
            paramLabel = "FIELD=VALUE",
            description = "Set a field of the engine, such as sslmode. An empty value removes it.")
    private Map<String, String> fields = Map.of();

    @Option(
            names = "--password-store",
            paramLabel = "keychain|file",
            description = "Where a password is kept. The file is not encrypted, but only you can read it.")
    private Store store = Store.KEYCHAIN;

    @Option(
            names = "--allow-folder",
            paramLabel = "FOLDER",
            description = "Let agents read the files in a folder, on an engine that reads files. May be repeated.")
    private List<String> folders = List.of();

    @ArgGroup
    private Password password = new Password();

    /** At most one of these is given. */
    static final class Password {
        @Option(names = "--password-stdin", description = "Read the password from standard input, and keep it.")
        private boolean fromInput;

        @Option(
                names = "--password-env",
                paramLabel = "VAR",
                description = "Take the password from this variable at each connect.")
        private @Nullable String variable;

        @Option(
                names = "--password-command",
                paramLabel = "CMD",
                description = "Take it from the first line that this command prints.")
        private @Nullable String command;

        @Option(
                names = "--password-file",
                paramLabel = "FILE",
                description = "Take it from the first line of this file.")
        private @Nullable String file;
    }

    /** @param saved the connection's fields so far */
    ConnectionEdit edit(@Nullable String url, Map<String, String> saved, Profiles profiles, Console console) {
        Map<String, String> changed = new HashMap<>(fields);
        if (!folders.isEmpty()) {
            String before = fields.getOrDefault(
                    ConnectionField.ALLOWED_FOLDERS, saved.getOrDefault(ConnectionField.ALLOWED_FOLDERS, ""));
            changed.put(
                    ConnectionField.ALLOWED_FOLDERS,
                    before + File.pathSeparator + String.join(File.pathSeparator, folders));
        }
        Optional<String> given = Optional.empty();
        if (password.fromInput) {
            given = Optional.of(console.secretFromInput());
        }
        return new ConnectionEdit(
                Optional.ofNullable(url),
                Optional.empty(),
                changed,
                given,
                source(console),
                Optional.ofNullable(level),
                Optional.ofNullable(profile).map(profiles::get),
                Optional.ofNullable(timeout).map(Duration::ofSeconds),
                Optional.ofNullable(maxSessions));
    }

    private Optional<PasswordSource> source(Console console) {
        return Optional.ofNullable(password.variable)
                .map(name -> new PasswordSource(PasswordSource.Kind.VARIABLE, name))
                .or(() -> Optional.ofNullable(password.command)
                        .map(command -> new PasswordSource(PasswordSource.Kind.COMMAND, command)))
                .or(() -> Optional.ofNullable(password.file)
                        .map(file -> new PasswordSource(
                                PasswordSource.Kind.FILE,
                                console.workingFolder()
                                        .resolve(file)
                                        .normalize()
                                        .toString())))
                .or(() -> store == Store.FILE
                        ? Optional.of(new PasswordSource(PasswordSource.Kind.STORED, ""))
                        : Optional.empty());
    }
}
