package wardsql.tools.query;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Level;
import wardsql.api.tool.Describe;
import wardsql.api.tool.GatedDatabase;
import wardsql.api.tool.PageRequest;
import wardsql.api.tool.Tool;
import wardsql.api.tool.ToolContext;
import wardsql.api.tool.ToolResult;
import wardsql.api.tool.Transaction;
import wardsql.api.tool.WriteRequest;
import wardsql.sql.Lexer;
import wardsql.sql.Script;
import wardsql.sql.Token;
import wardsql.sql.Tokens;

/** Runs a write or a script, and begins and ends explicit transactions. */
@Component
public final class ExecuteTool implements Tool<ExecuteTool.Arguments> {
    /** The arguments of {@code execute}. */
    public record Arguments(
            String connection,
            String sql,
            Optional<List<@Nullable Object>> params,
            @Describe("Why; shown to the user") Optional<String> reason,
            Optional<String> transaction,
            Optional<String> database) {}

    @Override
    public String name() {
        return "execute";
    }

    @Override
    public String description() {
        return "Run a write, or a script as one transaction. The user may be asked to approve. BEGIN alone returns a transaction handle for execute and query; end it with COMMIT or ROLLBACK.";
    }

    @Override
    public Class<Arguments> arguments() {
        return Arguments.class;
    }

    @Override
    public Level level() {
        return Level.CONFIRM;
    }

    @Override
    public Hints hints() {
        return new Hints(false, true, false, false);
    }

    @Override
    public ToolResult call(Arguments arguments, ToolContext context) {
        Optional<Transaction> open = arguments
                .transaction()
                .map(handle -> context.transaction(arguments.connection(), arguments.database(), handle));
        List<Tokens> statements = arguments.sql().length() > 200
                ? List.of()
                : Lexer.lexWhole(arguments.sql(), Set.of()).statements();
        if (statements.size() == 1 && Script.controlsTransaction(statements.get(0))) {
            return steer(statements.get(0).at(0), open, arguments, context);
        }
        GatedDatabase database = open.map(Transaction::database)
                .orElseGet(() -> context.database(arguments.connection(), arguments.database()));
        WriteRequest request = new WriteRequest(
                arguments.sql(),
                arguments.params().orElse(List.of()),
                arguments.reason().orElse(""));
        WriteReply reply = new WriteReply(open.isEmpty());
        ToolResult page = context.pageWithNote(new PageRequest(Optional.empty(), Optional.empty()), sink -> {
            database.write(request, reply.with(sink));
            return reply.note();
        });
        return reply.hasRows() ? page : reply.counts();
    }

    private static ToolResult steer(Token verb, Optional<Transaction> open, Arguments arguments, ToolContext context) {
        if (verb.isWord("BEGIN", "START") != open.isEmpty()) {
            throw new Failure(
                    ErrorCode.INVALID_ARGUMENT,
                    open.isEmpty()
                            ? "Name the transaction. Without one, each call commits by itself."
                            : "That transaction has begun already.");
        } else if (open.isEmpty()) {
            return ToolResult.text("{\"transaction\":\""
                    + context.begin(arguments.connection(), arguments.database())
                            .handle() + "\"}");
        } else if (verb.isWord("ROLLBACK")) {
            open.get().rollBack();
        } else {
            open.get().commit();
        }
        return ToolResult.text("{\"committed\":" + !verb.isWord("ROLLBACK") + "}");
    }
}
