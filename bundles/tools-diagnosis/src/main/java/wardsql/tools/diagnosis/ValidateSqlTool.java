package wardsql.tools.diagnosis;

import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;
import wardsql.api.Level;
import wardsql.api.tool.Describe;
import wardsql.api.tool.Tool;
import wardsql.api.tool.ToolContext;
import wardsql.api.tool.ToolResult;
import wardsql.sql.SqlLimits;

/** Checks SQL without running it. Where the database has looked at a statement, its word stands above the parser's. */
@Component
public final class ValidateSqlTool implements Tool<ValidateSqlTool.Arguments> {
    /** The arguments of {@code validate_sql}. */
    public record Arguments(
            String sql,

            @Describe("Also have this database check syntax and names")
            Optional<String> connection,

            Optional<String> database) {}

    @Override
    public String name() {
        return "validate_sql";
    }

    @Override
    public String description() {
        return "Check SQL for errors and common mistakes without running it. valid is null if that cannot be told.";
    }

    @Override
    public Class<Arguments> arguments() {
        return Arguments.class;
    }

    @Override
    public Level level() {
        return Level.NONE;
    }

    @Override
    public ToolResult call(Arguments arguments, ToolContext context) {
        SqlLimits.check(arguments.sql(), List.of());
        Validation validation = new Validation(arguments.sql());
        arguments
                .connection()
                .ifPresentOrElse(
                        name -> validation.against(context.database(name, arguments.database())), validation::alone);
        return ToolResult.text(validation.json());
    }
}
