package wardsql.ui.explorer.internal;

import java.util.Optional;
import wardsql.api.Level;
import wardsql.api.Profile;
import wardsql.api.Risk;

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

    /** What to know before agents are let into production, or may write unasked. */
    static Optional<String> warning(Level level, Profile profile) {
        if (level.includes(Level.CONFIRM) && profile.readOnly()) {
            return Optional.of("The profile " + profile.name() + " is read-only, so agents still cannot write.");
        } else if (!profile.name().equals(Profile.PRODUCTION.name())) {
            return level == Level.WRITE && !profile.confirms().contains(Risk.WRITE)
                    ? Optional.of(
                            "Agents will change and delete rows without asking you. Keep this for data that you can restore.")
                    : Optional.empty();
        }
        return switch (level) {
            case NONE -> Optional.empty();
            case SCHEMA ->
                Optional.of(
                        "This is production. Its structure, and the source of its views and routines, will reach the vendor of each agent's model.");
            case READ ->
                Optional.of(
                        "This is production. What agents read reaches the vendor of their model, and their queries load the server. Use a login that may read only what they need.");
            case CONFIRM, WRITE ->
                Optional.of(
                        "This is production. Agents can change it"
                                + (level == Level.CONFIRM || profile.confirms().contains(Risk.WRITE)
                                        ? " whenever you approve"
                                        : " without asking")
                                + ", and what they read reaches the vendor of their model. Use a login that may do only what they need.");
        };
    }
}
