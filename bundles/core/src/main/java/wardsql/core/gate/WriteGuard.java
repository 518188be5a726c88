package wardsql.core.gate;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import wardsql.api.catalog.Catalog;
import wardsql.api.catalog.ObjectName;
import wardsql.api.engine.Analysis;
import wardsql.api.engine.Effect;
import wardsql.api.engine.LexicalRule;
import wardsql.api.engine.ReadTransaction;
import wardsql.sql.Lexer;
import wardsql.sql.SqlLimits;
import wardsql.sql.Tokens;
import wardsql.sql.WriteEffects;

/** Judges statements that are to run as writes: by their own words, and by what the engine finds that they reach. */
final class WriteGuard {
    private static final Set<Effect.Kind> PLAIN_WHERE_WRITTEN =
            Set.of(Effect.Kind.LOCK, Effect.Kind.SEQUENCE, Effect.Kind.SESSION);
    private static final Set<Effect.Kind> PLAIN_ANYWHERE = Set.of(
            Effect.Kind.CREDENTIALS,
            Effect.Kind.OTHER_DATABASE,
            Effect.Kind.UNREADABLE,
            Effect.Kind.OUTSIDE,
            Effect.Kind.SERVER,
            Effect.Kind.TABLE_DATA,
            Effect.Kind.DYNAMIC_SQL);

    private final ReadTransaction transaction;
    private final Catalog catalog;
    private final Map<ObjectName, Boolean> rollsBack = new HashMap<>();
    private final Map<String, Boolean> systemSchemas = new HashMap<>();

    WriteGuard(ReadTransaction transaction) {
        this.transaction = transaction;
        catalog = transaction.catalog();
    }

    Set<LexicalRule> rules() {
        return catalog.lexicalRules();
    }

    /** One statement that can be lexed. If it only reads, it has no effects. */
    Analysis judge(String sql, List<@Nullable Object> parameters) {
        Tokens tokens = Lexer.lexReadable(sql, rules());
        SqlLimits.checkNesting(tokens);
        Set<Effect> effects = new LinkedHashSet<>(WriteEffects.of(tokens));
        boolean writesItself = !effects.isEmpty();
        if (!writesItself) {
            Analysis read = transaction.analyse(sql, parameters).analysis();
            if (read.onlyReads()) {
                return Analysis.change(List.of(), read.objects());
            }
            read.effects().forEach(effect -> effects.add(hidden(effect)));
        }
        Analysis reached = transaction.analyseWrite(sql);
        reached.effects().forEach(effect -> effects.add(hidden(effect)));
        if (writesItself) {
            systemTable(tokens, reached.objects())
                    .ifPresent(
                            table -> effects.add(new Effect(Effect.Kind.SERVER, "A write that names " + table.name())));
        }
        return Analysis.change(List.copyOf(effects), reached.objects());
    }

    /** How far a write goes is known only if the statement itself spells it out. */
    private static Effect hidden(Effect effect) {
        boolean plain = PLAIN_ANYWHERE.contains(effect.kind())
                || (effect.via().isEmpty() && PLAIN_WHERE_WRITTEN.contains(effect.kind()));
        return plain ? effect : new Effect(Effect.Kind.UNKNOWN, effect.construct(), effect.via());
    }

    /** Writing to one can change the server's settings, or its roles. */
    private Optional<ObjectName> systemTable(Tokens tokens, Set<ObjectName> objects) {

        return objects.stream()
                .filter(name -> systemSchemas.computeIfAbsent(name.schema(), catalog::isSystem))
                .filter(name -> tokens.list().stream()
                        .anyMatch(token -> token.isName() && token.value().equalsIgnoreCase(name.name())))
                .findFirst();
    }

    boolean isTransactional(String sql) {
        return transaction.isTransactional(sql);
    }

    /** A table of the statement on which a rollback undoes nothing. */
    Optional<ObjectName> tableWithoutRollback(Analysis statement) {
        return statement.effects().isEmpty()
                ? Optional.empty()
                : statement.objects().stream()
                        .filter(table -> !rollsBack.computeIfAbsent(table, catalog::rollsBack))
                        .findFirst();
    }
}
