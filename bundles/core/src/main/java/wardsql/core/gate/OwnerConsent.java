package wardsql.core.gate;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import wardsql.api.Caller;
import wardsql.api.Cancellation;
import wardsql.api.Profile;
import wardsql.api.Risk;
import wardsql.api.engine.Analysis;
import wardsql.api.engine.Effect;
import wardsql.api.engine.LexicalRule;
import wardsql.api.engine.ReadTransaction;
import wardsql.api.engine.WriteSession;
import wardsql.api.owner.SavedConnection;
import wardsql.api.policy.Approval;
import wardsql.api.policy.Preview;
import wardsql.core.preview.Previewed;
import wardsql.core.preview.Previews;
import wardsql.sql.Lexer;
import wardsql.sql.SqlLimits;
import wardsql.sql.Tokens;
import wardsql.sql.UnreadableSqlException;
import wardsql.sql.WriteEffects;

/** Holds what the owner runs in a tab to the connection's profile. */
final class OwnerConsent {
    /** The owner's own business: these neither write nor have an unknown effect. */
    private static final Set<Effect.Kind> NO_WRITES =
            Set.of(Effect.Kind.SESSION, Effect.Kind.LOCK, Effect.Kind.OTHER_DATABASE);

    private static final Previewed UNASKED = Previewed.absent("");

    private final Gate gate;
    private final Map<String, Integer> confirmed = new HashMap<>();

    /** A session whose names may no longer be those of its catalog. */
    private @Nullable WriteSession elsewhere;

    OwnerConsent(Gate gate) {
        this.gate = gate;
    }

    /** Whether it may do more than read, and what the owner was shown. */
    record Allowed(boolean writes, Previewed previewed) {}

    /** Returns once the statement may run. */
    Allowed forStatement(
            SavedConnection connection,
            WriteSession session,
            String sql,
            List<@Nullable Object> parameters,
            Cancellation cancellation) {
        Analysis analysis = judge(connection, session, sql, parameters);
        if (Lexer.lexWhole(sql, gate.connections.rules(connection)).at(0).isWord("USE")) {
            elsewhere = session;
        }
        Previewed previewed = UNASKED;
        if (asks(analysis, connection) && confirmed.merge(sql, -1, Integer::sum) < 0) {
            confirmed.remove(sql);
            previewed = session.isTransactionFailed()
                    ? Previewed.absent("The transaction has failed.")
                    : session.equals(elsewhere)
                            ? Previewed.absent("This tab has left the connection's own database.")
                            : Previews.of(
                                    new PreviewReads(task -> {
                                        try (ReadTransaction transaction = session.beginRead(PreviewReads.PATIENCE)) {
                                            return task.run(session, transaction, cancellation);
                                        }
                                    }),
                                    sql,
                                    parameters);
            ask(connection, analysis, sql, parameters, previewed.shown(), cancellation);
        }
        return new Allowed(!analysis.risks().isEmpty(), previewed);
    }

    void forScript(SavedConnection connection, List<String> statements, Cancellation cancellation) {
        forget();
        Set<Effect> effects = new LinkedHashSet<>();
        List<String> asked = new ArrayList<>();
        for (String sql : statements) {
            Analysis analysis = Analysis.change(own(connection, sql), Set.of());
            if (asks(analysis, connection)) {
                asked.add(sql);
                effects.addAll(analysis.effects());
            }
        }
        // A statement alone is asked as it runs, with a preview.
        if (!asked.isEmpty() && statements.size() > 1) {
            String script = String.join(";\n", asked) + ";";
            ask(
                    connection,
                    Analysis.change(List.copyOf(effects), Set.of()),
                    script,
                    List.of(),
                    new Preview.Absent(asked.size() + " of the script's " + statements.size()
                            + " statements need confirmation. A script has no preview."),
                    cancellation);
            asked.forEach(sql -> confirmed.merge(sql, 1, Integer::sum));
        }
    }

    /** For a write that a dialog of its own has shown. */
    void forReviewed(SavedConnection connection) {
        asks(Writing.PLAIN_WRITE, connection);
    }

    void forget() {
        confirmed.clear();
    }

    private boolean asks(Analysis analysis, SavedConnection connection) {
        return gate.asks(analysis, Caller.OWNER, connection);
    }

    /** A query is looked into only under a profile that minds every write. */
    private Analysis judge(
            SavedConnection connection, WriteSession session, String sql, List<@Nullable Object> parameters) {
        List<Effect> effects = own(connection, sql);
        Profile profile = connection.profile();
        Tokens tokens = Lexer.lexWhole(sql, gate.connections.rules(connection));
        if (effects.isEmpty()
                && (profile.readOnly() || profile.confirms().contains(Risk.WRITE))
                && !session.isTransactionFailed()
                && WriteEffects.of(tokens).isEmpty()
                && !tokens.at(0).isWord("SHOW")
                && !WriteEffects.isOnlyPlanned(tokens)) {
            try (ReadTransaction transaction = session.beginRead(connection.timeout())) {
                effects = new WriteGuard(transaction)
                        .judge(sql, parameters).effects().stream()
                                .filter(effect ->
                                        !NO_WRITES.contains(effect.kind()) && effect.kind() != Effect.Kind.OUTSIDE)
                                .toList();
            }
        }
        return Analysis.change(effects, Set.of());
    }

    private List<Effect> own(SavedConnection connection, String sql) {
        Set<LexicalRule> rules = gate.connections.rules(connection);
        Tokens tokens = Lexer.lexWhole(sql, rules);
        SqlLimits.checkNesting(tokens);
        List<Effect> effects = new ArrayList<>(WriteEffects.of(tokens));
        try {
            Lexer.lex(sql, rules);
        } catch (UnreadableSqlException e) {
            effects.add(new Effect(Effect.Kind.UNKNOWN, e.effect().construct()));
        }
        effects.removeIf(effect -> NO_WRITES.contains(effect.kind()));
        return effects;
    }

    private void ask(
            SavedConnection connection,
            Analysis analysis,
            String sql,
            List<@Nullable Object> parameters,
            Preview preview,
            Cancellation cancellation) {
        gate.approvals.require(
                new Approval.Write(
                        "",
                        Optional.empty(),
                        connection.shared(),
                        analysis.risks(),
                        Change.findings(analysis),
                        "",
                        sql,
                        parameters,
                        preview),
                cancellation);
    }
}
