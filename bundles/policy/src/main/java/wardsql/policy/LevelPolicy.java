package wardsql.policy;

import java.util.Collections;
import org.osgi.service.component.annotations.Component;
import wardsql.api.Caller;
import wardsql.api.Level;
import wardsql.api.Profile;
import wardsql.api.Risk;
import wardsql.api.SharedConnection;
import wardsql.api.engine.Analysis;
import wardsql.api.engine.Effect;
import wardsql.api.policy.Decision;
import wardsql.api.policy.Policy;

/**
 * Allows agents the catalog and plans that show no table data from level {@code schema}, a query that has no effect from
 * {@code read}, and writes from {@code confirm}. The connection's profile binds their writes and the owner's alike.
 */
@Component
public final class LevelPolicy implements Policy {
    @Override
    public Decision decide(Analysis analysis, Caller caller, SharedConnection connection) {
        if (analysis.kind() == Analysis.Kind.CHANGE) {
            return caller.isOwner() ? byProfile(analysis, connection) : agentsChange(analysis, caller, connection);
        }
        return caller.isOwner() ? Decision.ALLOW : agentsRead(analysis, caller.levelOn(connection), connection);
    }

    private static Decision byProfile(Analysis change, SharedConnection connection) {
        Profile profile = connection.profile();
        if (profile.readOnly() && !change.risks().isEmpty()) {
            return new Decision.Refuse("Not run: " + connection.name() + " has the profile " + profile.name()
                    + ", which is read-only. Only the owner can change that.");
        }
        return Collections.disjoint(change.risks(), profile.confirms()) ? Decision.ALLOW : Decision.ASK;
    }

    private static Decision agentsChange(Analysis change, Caller caller, SharedConnection connection) {
        Level level = caller.levelOn(connection);
        if (!level.includes(Level.CONFIRM)) {
            return new Decision.Refuse(needs(Level.CONFIRM, level, connection));
        }
        for (Effect effect : change.effects()) {
            if (effect.risk().isEmpty() && effect.kind() != Effect.Kind.TABLE_DATA) {
                return new Decision.Refuse(Refusals.of(effect, level));
            }
        }
        Decision decision = byProfile(change, connection);
        boolean unasked = level == Level.WRITE && Risk.WAIVABLE.containsAll(change.risks());
        return decision instanceof Decision.Allow && !unasked ? Decision.ASK : decision;
    }

    private static Decision agentsRead(Analysis analysis, Level level, SharedConnection connection) {
        Level needed = analysis.kind() == Analysis.Kind.CATALOG || analysis.kind() == Analysis.Kind.PLAN
                ? Level.SCHEMA
                : Level.READ;
        // A higher level is no remedy for an effect, so the effect is named first.
        if (!level.includes(analysis.effects().isEmpty() ? needed : Level.SCHEMA)) {
            return new Decision.Refuse(needs(needed, level, connection));
        }
        for (Effect effect : analysis.effects()) {
            if (effect.kind() != Effect.Kind.TABLE_DATA) {
                return new Decision.Refuse(Refusals.of(effect, level));
            } else if (!level.includes(Level.READ)) {
                return new Decision.Refuse(Refusals.of(effect, level) + " " + needs(Level.READ, level, connection));
            }
        }
        if (analysis.kind() == Analysis.Kind.OTHER) {
            return new Decision.Refuse(Refusals.of(new Effect(Effect.Kind.NOT_A_QUERY, "This text"), level));
        }
        return Decision.ALLOW;
    }

    private static String needs(Level needed, Level level, SharedConnection connection) {
        return connection.name() + " is at level " + level + ", and this needs " + needed
                + ". The owner can run: wardsql connection set " + connection.name() + " --agents " + needed;
    }
}
