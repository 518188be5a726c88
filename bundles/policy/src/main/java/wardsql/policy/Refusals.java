package wardsql.policy;

import wardsql.api.Level;
import wardsql.api.engine.Effect;

/** Words the refusal of an effect: what it does, and what to do instead. */
final class Refusals {
    private Refusals() {}

    static String of(Effect effect, Level level) {
        String cause = "Not run: " + effect.construct() + " " + effect.kind().does()
                + (effect.via().isEmpty() ? ". " : ", and is reached through " + effect.route() + ". ");
        if (level.includes(Level.CONFIRM) && effect.risk().isPresent()) {
            return cause + "If that is meant, call execute.";
        }
        return cause + (effect.via().isEmpty() ? instead(effect.kind()) : "Read the underlying tables without it.");
    }

    private static String instead(Effect.Kind kind) {
        return switch (kind) {
            case WRITE, DEFINITION, NO_WHERE, TRUNCATE, DROP ->
                "This connection only reads: SELECT the rows, and give the user the statement to run.";
            case SECOND_STATEMENT -> "Send one read in each call.";
            case NOT_A_QUERY -> "Send one SELECT statement. For the catalog, call list_objects or describe.";
            case LOCK -> "Leave it out: a read needs no lock.";
            case SEQUENCE -> "Read the sequence's state from the catalog.";
            case SESSION ->
                "Each call is one read in a transaction of its own: send only the query, with qualified names.";
            case SERVER -> "Give the user the statement to run.";
            case OUTSIDE ->
                "Read only this database's tables, and files in the folders that the owner has allowed, if any.";
            case TABLE_DATA -> "Leave it out if you can.";
            case CREDENTIALS, UNKNOWN -> "Write the query without it.";
            case OTHER_DATABASE -> "The level covers only this connection's own: ask the user to share the other.";
            case DYNAMIC_SQL -> "Send that query itself.";
            case UNREADABLE -> "Mend it and send it again.";
        };
    }
}
