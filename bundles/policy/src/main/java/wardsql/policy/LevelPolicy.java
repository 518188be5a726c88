package wardsql.policy;

import java.util.List;
import org.osgi.service.component.annotations.Component;
import wardsql.api.Caller;
import wardsql.api.Level;
import wardsql.api.SharedConnection;
import wardsql.api.engine.Analysis;
import wardsql.api.engine.Effect;
import wardsql.api.policy.Decision;
import wardsql.api.policy.Policy;

/** Allows the owner everything. Allows agents the catalog and plans that show no table data from level {@code schema}, and from level {@code read} a query that has no effect. */
@Component
public final class LevelPolicy implements Policy {
    private static final int LONGEST_ROUTE = 4;

    @Override
    public Decision decide(Analysis analysis, Caller caller, SharedConnection connection) {
        if (caller.isOwner()) {
            return Decision.ALLOW;
        }
        Level level = caller.levelOn(connection);
        Level needed = analysis.kind() == Analysis.Kind.CATALOG || analysis.kind() == Analysis.Kind.PLAN
                ? Level.SCHEMA
                : Level.READ;
        // A higher level is no remedy for an effect, so the effect is named first.
        if (!level.includes(analysis.effects().isEmpty() ? needed : Level.SCHEMA)) {
            return new Decision.Refuse(needs(needed, level, connection));
        }
        for (Effect effect : analysis.effects()) {
            if (effect.kind() != Effect.Kind.TABLE_DATA) {
                return new Decision.Refuse(reason(effect));
            } else if (!level.includes(Level.READ)) {
                return new Decision.Refuse(reason(effect) + " " + needs(Level.READ, level, connection));
            }
        }
        if (analysis.kind() == Analysis.Kind.OTHER) {
            return new Decision.Refuse(reason(new Effect(Effect.Kind.NOT_A_QUERY, "This text")));
        }
        return Decision.ALLOW;
    }

    private static String needs(Level needed, Level level, SharedConnection connection) {
        return connection.name() + " is at level " + level + ", and this needs " + needed
                + ". The owner can run: wardsql connection set " + connection.name() + " --agents " + needed;
    }

    private static String reason(Effect effect) {
        Wording wording = wording(effect.kind());
        List<String> via = effect.via();
        if (via.isEmpty()) {
            return "Not run: " + effect.construct() + " " + wording.does() + ". " + wording.instead();
        }
        String route = via.size() <= LONGEST_ROUTE
                ? String.join(" > ", via)
                : via.get(0) + " > … > " + via.get(via.size() - 1);
        return "Not run: " + effect.construct() + " " + wording.does() + ", and is reached through " + route
                + ". Read the underlying tables without it.";
    }

    private record Wording(String does, String instead) {}

    private static Wording wording(Effect.Kind kind) {
        return switch (kind) {
            case WRITE ->
                new Wording(
                        "changes the database",
                        "This connection only reads: SELECT the rows, and give the user the statement to run.");
            case SECOND_STATEMENT -> new Wording("starts a second statement", "Send one read in each call.");
            case NOT_A_QUERY ->
                new Wording(
                        "is not a query", "Send one SELECT statement. For the catalog, call list_objects or describe.");
            case LOCK -> new Wording("takes locks that block others", "Leave it out: a read needs no lock.");
            case SEQUENCE -> new Wording("moves a sequence", "Read the sequence's state from the catalog.");
            case SESSION ->
                new Wording(
                        "changes the session or its transaction",
                        "Each call is one read in a transaction of its own: send only the query, with qualified names.");
            case SERVER ->
                new Wording("acts on the server or on other sessions", "Give the user the statement to run.");
            case OUTSIDE ->
                new Wording(
                        "reaches files, programs or other servers",
                        "Read only this database's tables, and files in the folders that the owner has allowed, if any.");
            case TABLE_DATA ->
                new Wording("could reveal table data while the statement is planned", "Leave it out if you can.");
            case CREDENTIALS -> new Wording("can reveal credentials", "Write the query without it.");
            case OTHER_DATABASE ->
                new Wording(
                        "is in another database",
                        "The level covers only this connection's own: ask the user to share the other.");
            case DYNAMIC_SQL -> new Wording("runs SQL that cannot be checked beforehand", "Send that query itself.");
            case UNKNOWN -> new Wording("runs code that is not known to only read", "Write the query without it.");
            case UNREADABLE -> new Wording("makes the text unreadable", "Mend it and send it again.");
        };
    }
}
