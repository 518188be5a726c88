package wardsql.tools.workbench;

import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Level;
import wardsql.api.tool.Job;
import wardsql.api.tool.Tool;
import wardsql.api.tool.ToolContext;
import wardsql.api.tool.ToolResult;

/** Lists and cancels the caller's own work. */
@Component
public final class RunningTool implements Tool<RunningTool.Arguments> {
    private static final int LONGEST_SQL = 200;

    /** The arguments of {@code running}. */
    public record Arguments(Optional<String> cancel) {}

    @Override
    public String name() {
        return "running";
    }

    @Override
    public String description() {
        return "List or cancel your running statements and transactions.";
    }

    @Override
    public Class<Arguments> arguments() {
        return Arguments.class;
    }

    @Override
    public Level level() {
        return Level.READ;
    }

    @Override
    public Hints hints() {
        return new Hints(false, false, true, false);
    }

    @Override
    public ToolResult call(Arguments arguments, ToolContext context) {
        List<Job> jobs = context.jobs();
        if (arguments.cancel().isPresent()) {
            jobs.stream()
                    .filter(job -> job.id().equals(arguments.cancel().get()))
                    .findFirst()
                    .orElseThrow(() -> new Failure(
                            ErrorCode.EXPIRED, "Nothing of yours with that id is running. It may have ended."))
                    .cancel()
                    .run();
            return Replies.DONE;
        }
        return context.list(
                List.of("id", "connection", "seconds", "what"),
                jobs.stream()
                        .map(job -> List.of(
                                job.id(),
                                job.connection(),
                                Long.toString(job.elapsed().toSeconds()),
                                Replies.start(job.what(), LONGEST_SQL)))
                        .toList(),
                List.of());
    }
}
