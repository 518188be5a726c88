package wardsql.ui.explorer.internal;

import java.util.Optional;
import wardsql.api.Level;
import wardsql.api.Profile;

/** The agent levels in words. */
final class Access {
    private Access() {}

    static String explanation(Level level) {
        return switch (level) {
            case NONE -> "Agents do not know that this connection exists.";
            case SCHEMA -> "Agents see names, columns, definitions and plans, but no rows.";
            case READ -> "Agents can also run queries, and see every row that this login can. They cannot change data.";
            case CONFIRM -> "Agents can also change data and definitions, after you approve each write.";
            case WRITE -> "Agents can also write without asking, except for what the profile confirms.";
        };
    }

    /** What to know before agents are let into production. */
    static Optional<String> warning(Level level, Profile profile) {
        if (level == Level.NONE || !profile.name().equals(Profile.PRODUCTION.name())) {
            return Optional.empty();
        }
        return Optional.of(
                level == Level.SCHEMA
                        ? "This is production. Its structure, and the source of its views and routines, will reach the vendor of each agent's model."
                        : "This is production. What agents read reaches the vendor of their model, and their queries load the server. Use a login that may read only what they need.");
    }
}
