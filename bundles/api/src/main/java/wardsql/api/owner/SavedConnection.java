package wardsql.api.owner;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wardsql.api.Level;
import wardsql.api.Profile;
import wardsql.api.SharedConnection;

/**
 * A connection as it is stored.
 *
 * @param timeoutOverride replaces the profile's timeout
 * @param maxSessions how many server connections agents share
 */
public record SavedConnection(
        String name,
        String engine,
        Map<String, String> fields,
        PasswordSource password,
        Level level,
        Profile profile,
        Optional<Duration> timeoutOverride,
        int maxSessions) {

    public static final int DEFAULT_MAX_SESSIONS = 4;

    public Duration timeout() {
        return timeoutOverride.orElse(profile.timeout());
    }

    public SavedConnection withPassword(PasswordSource source) {
        return new SavedConnection(name, engine, fields, source, level, profile, timeoutOverride, maxSessions);
    }

    public SavedConnection withProfile(Profile other) {
        return new SavedConnection(name, engine, fields, password, level, other, timeoutOverride, maxSessions);
    }

    public SavedConnection withName(String other) {
        return new SavedConnection(other, engine, fields, password, level, profile, timeoutOverride, maxSessions);
    }

    public SavedConnection withTimeout(Duration timeout) {
        return new SavedConnection(name, engine, fields, password, level, profile, Optional.of(timeout), maxSessions);
    }

    /** Whether both reach the same database in the same way. */
    public boolean sameTargetAs(SavedConnection other) {
        return engine.equals(other.engine) && fields.equals(other.fields) && password.equals(other.password);
    }

    /** Whether what began under this connection may go on under a later form of it, which is null if it was removed. */
    public boolean isCoveredBy(@Nullable SavedConnection later) {
        return later != null && later.level.includes(level) && sameTargetAs(later);
    }

    public SharedConnection shared() {
        return new SharedConnection(name, engine, level, profile);
    }
}
