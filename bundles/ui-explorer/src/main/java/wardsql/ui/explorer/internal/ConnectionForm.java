package wardsql.ui.explorer.internal;

import java.io.File;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Level;
import wardsql.api.Profile;
import wardsql.api.owner.ConnectionEdit;
import wardsql.api.owner.PasswordSource;
import wardsql.api.owner.SavedConnection;

/**
 * What the connection dialog holds.
 *
 * @param fields those that are not empty
 * @param secret the password if wardsql keeps it, where empty leaves a saved one; or else the variable, command or file
 * @param timeout in seconds, or empty for the profile's
 */
record ConnectionForm(
        String engine,
        Map<String, String> fields,
        PasswordSource.Kind source,
        String secret,
        Profile profile,
        String timeout,
        Level level) {
    static boolean isKept(PasswordSource.Kind source) {
        return source == PasswordSource.Kind.KEYCHAIN || source == PasswordSource.Kind.STORED;
    }

    static boolean keepsPassword(SavedConnection saved) {
        return isKept(saved.password().kind());
    }

    /** A valid name from the database, file or host; or empty. */
    static String suggestedName(Map<String, String> fields) {
        String from = Stream.of("database", "file", "folder", "host")
                .map(fields::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse("");
        String name = from.replaceFirst("^.*[/\\\\](?=.)", "")
                .replaceAll("[^\\p{L}\\p{N}_.-]+", "-")
                .replaceAll("^[.-]+|-+$", "");
        return name.substring(0, name.offsetByCodePoints(0, Math.min(60, name.codePointCount(0, name.length()))));
    }

    /** Only what differs from the connection as the dialog found it, so that it undoes no change made meanwhile. */
    ConnectionEdit edit(Optional<SavedConnection> old) {
        boolean sameTarget = old.filter(
                        saved -> saved.engine().equals(engine) && saved.fields().equals(fields))
                .isPresent();
        return new ConnectionEdit(
                Optional.empty(),
                sameTarget ? Optional.empty() : Optional.of(engine),
                sameTarget ? Map.of() : fields,
                Optional.of(secret).filter(password -> isKept(source) && !password.isEmpty()),
                passwordSource(old.map(SavedConnection::password).orElse(PasswordSource.NONE)),
                ifChanged(level, old.map(SavedConnection::level)),
                ifChanged(profile, old.map(SavedConnection::profile)),
                ifChanged(
                        seconds(),
                        Optional.of(
                                old.flatMap(SavedConnection::timeoutOverride).orElse(profile.timeout()))),
                Optional.empty());
    }

    private Optional<PasswordSource> passwordSource(PasswordSource old) {
        if (source == PasswordSource.Kind.NONE || (isKept(source) && secret.isEmpty() && !isKept(old.kind()))) {
            return ifChanged(PasswordSource.NONE, Optional.of(old));
        } else if (!isKept(source) && secret.isBlank()) {
            throw invalid("Name the " + source.name().toLowerCase(Locale.ROOT) + " that gives the password.");
        } else if (source == PasswordSource.Kind.FILE && !new File(secret.strip()).isAbsolute()) {
            throw invalid("Give the password file's whole path.");
        } else if (!isKept(source)) {
            return ifChanged(new PasswordSource(source, secret.strip()), Optional.of(old));
        } else if (secret.isEmpty() && source != old.kind()) {
            throw invalid("Type the password again to keep it in another place.");
        }
        return secret.isEmpty() ? Optional.empty() : Optional.of(new PasswordSource(source, ""));
    }

    private Duration seconds() {
        if (!timeout.strip().matches("\\d{0,9}")) {
            throw invalid("The timeout must be a whole number of seconds.");
        }
        return timeout.isBlank() ? profile.timeout() : Duration.ofSeconds(Long.parseLong(timeout.strip()));
    }

    private static <T> Optional<T> ifChanged(T value, Optional<T> old) {
        return Optional.of(value).filter(now -> !old.equals(Optional.of(now)));
    }

    private static Failure invalid(String message) {
        return new Failure(ErrorCode.INVALID_ARGUMENT, message);
    }

    @Override
    public String toString() {
        return engine + " " + fields;
    }
}
