package wardsql.tools.editor;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Level;
import wardsql.api.catalog.Catalog;
import wardsql.api.engine.LexicalRule;
import wardsql.api.engine.SqlFailure;
import wardsql.api.tool.GatedDatabase;
import wardsql.api.tool.ToolContext;
import wardsql.sql.Lexer;
import wardsql.sql.Script;
import wardsql.sql.Tokens;
import wardsql.sql.UnreadableSqlException;
import wardsql.ui.SharedTab;
import wardsql.ui.Widgets;

/**
 * Decides what an agent may see of a run. The owner's session is not guarded: it may have read credentials or another database,
 * or an earlier statement may have changed what names mean. So all that it has run must pass the agent's guard.
 */
final class Disclosure {
    private static final int LONGEST_ERROR = 1000;
    private static final String WITHHELD =
            "It failed. The message is withheld, since it could quote what you may not read.";

    private Disclosure() {}

    /** Whether the rows and messages of the run hold only what the caller could have read itself. */
    static boolean isOpen(SharedTab.LastRun run, Tab tab, ToolContext context) {
        if (!tab.level().includes(Level.READ) || run.history().isEmpty()) {
            return false;
        }
        GatedDatabase database = tab.database(context);
        Set<LexicalRule> rules = database.withCatalog(Catalog::lexicalRules);
        return run.history().get().stream().allMatch(statement -> isHarmless(statement, rules, database));
    }

    private static boolean isHarmless(SharedTab.Statement statement, Set<LexicalRule> rules, GatedDatabase database) {
        try {
            Tokens tokens = Lexer.lex(statement.sql(), rules);
            return Script.controlsTransaction(tokens)
                    || SimpleWrite.tableOf(tokens, statement.sql())
                            .map(table -> database.onlyReads("SELECT * FROM " + table, List.of()))
                            .orElseGet(() -> database.onlyReads(statement.sql(), statement.parameters()));
        } catch (UnreadableSqlException | SqlFailure e) {
            return false;
        }
    }

    /** What may be said of the run's failure, if it has one. */
    static Optional<String> error(SharedTab.LastRun run, Tab tab, ToolContext context) {
        return run.failure().flatMap(failure -> {
            Optional<String> message;
            if (run.byAgent()
                    ? tab.level().includes(Level.READ) && failure.code() == ErrorCode.SQL_ERROR
                    : failure instanceof SqlFailure fault
                            && fault.fault() == SqlFailure.Fault.OTHER
                            && isOpen(run, tab, context)) {
                message = Optional.of(failure.getMessage());
            } else {
                message = failure instanceof SqlFailure ? reproduced(run.statement(), tab, context) : Optional.empty();
            }
            return message.or(() -> Optional.of(failure.code() == ErrorCode.CANCELLED ? "It was cancelled." : WITHHELD)
                            .filter(unused -> tab.level().includes(Level.READ)))
                    .map(text -> "Line " + run.statement().line() + ": " + Widgets.oneLine(text, LONGEST_ERROR));
        });
    }

    /** A fault of syntax or names, which the caller's own session finds without running anything. */
    private static Optional<String> reproduced(SharedTab.Statement statement, Tab tab, ToolContext context) {
        try {
            return tab.database(context).check(statement.sql()).map(Failure::getMessage);
        } catch (Failure refused) {
            return Optional.empty();
        }
    }
}
