package wardsql.api.owner;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import wardsql.api.Level;
import wardsql.api.Profile;

/**
 * What to set on a connection; what is absent stays as it is.
 *
 * @param url replaces the engine and all fields
 * @param engine likewise, with no fields to start from
 * @param fields set after the URL; an empty value removes the field
 * @param password a password to keep
 * @param profile only its name counts
 * @param passwordSource where to find the password, or with {@code STORED} or {@code KEYCHAIN}, where to keep it; {@code NONE} forgets it
 */
public record ConnectionEdit(
        Optional<String> url,
        Optional<String> engine,
        Map<String, String> fields,
        Optional<String> password,
        Optional<PasswordSource> passwordSource,
        Optional<Level> level,
        Optional<Profile> profile,
        Optional<Duration> timeout,
        Optional<Integer> maxSessions) {

    @Override
    public String toString() {
        return "ConnectionEdit";
    }
}
