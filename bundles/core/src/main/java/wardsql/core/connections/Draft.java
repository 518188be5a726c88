package wardsql.core.connections;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Profile;
import wardsql.api.engine.Engine;
import wardsql.api.engine.ParsedUrl;
import wardsql.api.owner.ConnectionEdit;
import wardsql.api.owner.PasswordSource;
import wardsql.api.owner.SavedConnection;

/**
 * A connection with an edit applied, not yet saved.
 *
 * @param password one that is still to be kept somewhere
 * @param fileChosen whether that is the owner-only file, and not the keychain
 */
record Draft(SavedConnection connection, Optional<String> password, boolean fileChosen, boolean changesPassword) {
    static Draft of(SavedConnection old, ConnectionEdit edit, Profile profile, Engines engines, Path workingFolder) {
        String engine = old.engine();
        Map<String, String> fields = old.fields();
        Optional<String> password = edit.password();
        if (edit.url().isPresent()
                || edit.engine().isPresent()
                || !edit.fields().isEmpty()) {
            Engine target = edit.url()
                    .map(engines::forUrl)
                    .orElseGet(() -> engines.get(edit.engine().orElse(old.engine())));
            ParsedUrl url = edit.url()
                    .map(target::parse)
                    .orElse(new ParsedUrl(edit.engine().isPresent() ? Map.of() : fields, Optional.empty()));
            Map<String, String> merged = new HashMap<>(url.fields());
            merged.putAll(edit.fields());
            engine = target.id();
            fields = Engines.checked(target, merged, workingFolder);
            password = password.or(url::password);
        }
        boolean fileChosen = edit.passwordSource()
                .filter(source -> source.kind() == PasswordSource.Kind.STORED)
                .isPresent();
        Optional<PasswordSource> elsewhere = edit.passwordSource()
                .filter(source -> !source.reference().isEmpty() || source.equals(PasswordSource.NONE));
        if (elsewhere.isPresent() && password.isPresent()) {
            throw new Failure(
                    ErrorCode.INVALID_ARGUMENT,
                    "The URL holds a password, and an option names another. Give only one.");
        }
        edit.timeout()
                .ifPresent(timeout -> checkRange(
                        "timeout in seconds", timeout.toSeconds(), ConnectionsFormat.LONGEST_TIMEOUT_SECONDS));
        edit.maxSessions().ifPresent(count -> checkRange("number of sessions", count, ConnectionsFormat.MOST_SESSIONS));
        SavedConnection next = new SavedConnection(
                old.name(),
                engine,
                fields,
                elsewhere.orElse(old.password()),
                edit.level().orElse(old.level()),
                profile,
                edit.timeout().or(old::timeoutOverride),
                edit.maxSessions().orElse(old.maxSessions()));
        return new Draft(next, password, fileChosen, password.isPresent() || elsewhere.isPresent() || fileChosen);
    }

    Draft withPassword(Optional<String> newPassword) {
        return new Draft(connection, newPassword, fileChosen, true);
    }

    /** For the owner's consent, which must show a command that wardsql would run or a file that it would read. */
    String passwordOrigin() {
        PasswordSource source = connection.password();
        return switch (password.isPresent() ? PasswordSource.Kind.NONE : source.kind()) {
            case VARIABLE, COMMAND, FILE ->
                " (password from the " + source.kind().name().toLowerCase(Locale.ROOT) + " " + source.reference() + ")";
            default -> "";
        };
    }

    @Override
    public String toString() {
        return connection.toString();
    }

    private static void checkRange(String what, long value, int maximum) {
        if (value < 1 || value > maximum) {
            throw new Failure(ErrorCode.INVALID_ARGUMENT, "The " + what + " must be from 1 to " + maximum + ".");
        }
    }
}
