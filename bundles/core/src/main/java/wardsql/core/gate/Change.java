package wardsql.core.gate;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Risk;
import wardsql.api.catalog.ObjectName;
import wardsql.api.engine.Analysis;
import wardsql.api.engine.Effect;
import wardsql.api.engine.ReadTransaction;
import wardsql.sql.Lexer;
import wardsql.sql.Script;
import wardsql.sql.SingleStatement;
import wardsql.sql.Tokens;
import wardsql.sql.UnreadableSqlException;

/**
 * An agent's write, or script of writes, as it was judged.
 *
 * @param parts in order; each commits by itself
 */
record Change(List<List<Step>> parts, Analysis analysis) {
    private static final int MOST_STATEMENTS = 10_000;
    private static final int MOST_FINDINGS = 12;

    /**
     * One statement.
     *
     * @param number from 1, not counting BEGIN and COMMIT
     * @param lasting why a rollback cannot undo it, or empty if one can
     * @param divisible whether a failure can leave some of it applied
     */
    record Step(int number, String sql, Analysis analysis, String lasting, boolean divisible) {
        boolean isTransactional() {
            return lasting.isEmpty();
        }

        /** Whether it leaves the catalog and the session as they were. */
        boolean onlyChangesRows() {
            return analysis.effects().stream()
                    .map(Effect::kind)
                    .allMatch(Set.of(Effect.Kind.WRITE, Effect.Kind.NO_WHERE, Effect.Kind.SEQUENCE)::contains);
        }
    }

    static Change of(ReadTransaction transaction, String text, List<@Nullable Object> parameters) {
        WriteGuard guard = new WriteGuard(transaction);
        List<Tokens> statements;
        try {
            statements = Script.split(Lexer.lex(text, guard.rules()));
        } catch (UnreadableSqlException e) {
            return new Change(List.of(), Analysis.change(List.of(e.effect()), Set.of()));
        }
        if (statements.size() > MOST_STATEMENTS) {
            throw new Failure(
                    ErrorCode.LIMIT_REACHED, "A script may have " + MOST_STATEMENTS + " statements. Send it in parts.");
        } else if (statements.size() > 1 && !parameters.isEmpty()) {
            throw invalid("Only a single statement takes params.");
        }
        List<List<Step>> parts = new ArrayList<>();
        Set<Effect> effects = new LinkedHashSet<>();
        Set<ObjectName> objects = new HashSet<>();
        boolean joinable = false;
        int number = 0;
        for (Tokens statement : statements) {
            if (isBegin(statement) || isCommit(statement)) {
                joinable &= isBegin(statement);
                continue;
            }
            // Alone, a statement keeps its place in the text, to which the position of an error refers.
            boolean alone = statements.size() == 1
                    && text.lastIndexOf(';', statement.at(0).start()) < 0;
            String sql = text.substring(
                    alone ? 0 : statement.at(0).start(),
                    statement.at(statement.size() - 1).end());
            Step step = step(++number, sql, statement, guard, parameters);
            if (!joinable || !step.isTransactional()) {
                parts.add(new ArrayList<>());
            }
            parts.get(parts.size() - 1).add(step);
            joinable = step.isTransactional();
            effects.addAll(step.analysis().effects());
            objects.addAll(step.analysis().objects());
        }
        if (effects.isEmpty()) {
            throw invalid(parts.isEmpty() ? "The SQL holds no write." : "This SQL only reads. Send it to query.");
        }
        return new Change(parts, Analysis.change(List.copyOf(effects), objects));
    }

    private static Step step(
            int number, String sql, Tokens tokens, WriteGuard guard, List<@Nullable Object> parameters) {
        checkIsSql(number, tokens);
        if (tokens.at(0).isWord("ROLLBACK", "ABORT", "SAVEPOINT", "RELEASE", "COMMIT", "END", "XA")
                || (tokens.at(0).isWord("BEGIN") && !tokens.at(1).isWord("NOT"))
                || (tokens.at(0).isWord("START", "SET", "PREPARE")
                        && tokens.at(1).isWord("TRANSACTION"))) {
            throw invalid(
                    "Of the statements that steer a transaction, a script may hold only a plain BEGIN or COMMIT. To try writes out, send BEGIN alone and use its handle.");
        }
        Analysis analysis = guard.judge(sql, parameters);
        Optional<ObjectName> table =
                SingleStatement.isOnRows(tokens) ? guard.tableWithoutRollback(analysis) : Optional.empty();
        String lasting = table.map(name -> "the table " + name.name() + " has no transactions")
                .orElseGet(() -> guard.isTransactional(sql) ? "" : "this database runs it outside a transaction");
        boolean divisible = table.isPresent()
                || analysis.risks().contains(Risk.UNKNOWN)
                || tokens.find(
                                0,
                                token -> token.isWord("CONCURRENTLY")
                                        || (token.is(',') && tokens.at(0).isWord("DROP")))
                        < tokens.size();
        return new Step(number, sql, analysis, lasting, !lasting.isEmpty() && divisible);
    }

    /** Dumps hold commands for the vendor's client. Whoever approved one would only see it fail, perhaps half applied. */
    private static void checkIsSql(int number, Tokens tokens) {
        String where = "Not run: statement " + number;
        if (tokens.at(0).isWord("DELIMITER")) {
            throw invalid(
                    where
                            + " is DELIMITER, a client's command. Leave it out and end each statement with a semicolon: a routine's body needs no delimiter.");
        } else if (tokens.at(0).is('\\')) {
            throw invalid(where + " starts with a client's backslash command. Leave that line out.");
        } else if (tokens.at(0).isWord("COPY")
                && tokens.find(2, token -> token.isWord("STDIN", "STDOUT")) < tokens.size()) {
            throw invalid(where + " is a COPY through the client. Use INSERT or SELECT.");
        }
    }

    private static boolean isBegin(Tokens statement) {
        return statement.at(0).isWord("BEGIN", "START")
                && (Script.controlsTransaction(statement)
                        || statement.at(1).isWord("DEFERRED", "IMMEDIATE", "EXCLUSIVE"));
    }

    private static boolean isCommit(Tokens statement) {
        return statement.at(0).isWord("COMMIT", "END") && Script.controlsTransaction(statement);
    }

    private static Failure invalid(String message) {
        return new Failure(ErrorCode.INVALID_ARGUMENT, message);
    }

    List<Step> steps() {
        return parts.stream().flatMap(List::stream).toList();
    }

    boolean isAtomic() {
        return parts.size() == 1 && parts.get(0).get(0).isTransactional();
    }

    /** Says why it is not atomic. */
    String whyNotAtomic() {
        Optional<Step> first =
                steps().stream().filter(step -> !step.isTransactional()).findFirst();
        if (steps().size() == 1) {
            return "It cannot be rolled back: " + first.orElseThrow().lasting() + ".";
        }
        return "The script is not atomic, so a failure leaves its earlier statements applied. "
                + first.map(step -> "Statement " + step.number() + " cannot be rolled back: " + step.lasting() + ".")
                        .orElse("It has a COMMIT before its end.");
    }

    /** A sentence for each effect that is more than a plain write, gravest first. */
    static List<String> findings(Analysis analysis) {
        List<String> all = analysis.effects().stream()
                .filter(effect -> effect.kind() != Effect.Kind.WRITE
                        && effect.kind() != Effect.Kind.DEFINITION
                        && effect.risk().isPresent())
                .sorted(Comparator.comparing((Effect effect) -> effect.risk().orElseThrow())
                        .reversed())
                .map(effect -> effect.construct() + " "
                        + (effect.kind() == Effect.Kind.UNKNOWN
                                ? "has an effect that cannot be known beforehand"
                                : effect.kind().does())
                        + (effect.via().isEmpty() ? "." : ", and is reached through " + effect.route() + "."))
                .toList();
        return all.size() <= MOST_FINDINGS
                ? all
                : Stream.concat(
                                all.stream().limit(MOST_FINDINGS),
                                Stream.of((all.size() - MOST_FINDINGS) + " more are not listed."))
                        .toList();
    }
}
