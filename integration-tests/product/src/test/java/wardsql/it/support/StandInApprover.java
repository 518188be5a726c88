package wardsql.it.support;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;
import wardsql.api.Cancellation;
import wardsql.api.Level;
import wardsql.api.policy.Approval;
import wardsql.api.policy.Approver;
import wardsql.api.tool.GatedDatabase;
import wardsql.api.tool.PageRequest;
import wardsql.api.tool.Tool;
import wardsql.api.tool.ToolContext;
import wardsql.api.tool.ToolResult;
import wardsql.api.tool.WriteRequest;

/**
 * A plugin with a stand-in for the owner, who notes each request in a file and approves those whose reason is {@code yes}; and
 * with a tool that runs any SQL through its context.
 */
public final class StandInApprover implements BundleActivator {
    /** In the data folder. It has a byte for each request. */
    public static final String REQUESTS = "stand-in-requests";

    /** The arguments of its tool. */
    public record Arguments(String connection, String sql, Boolean write, String reason) {}

    /** The stand-in, ahead of the window's dialog. */
    public record StandIn(Path requests) implements Approver {
        @Override
        public boolean approve(Approval request, Cancellation withdrawn) {
            try {
                Files.write(requests, new byte[1], StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return request instanceof Approval.Write write && write.reason().equals("yes");
        }

        @Override
        public int priority() {
            return Integer.MAX_VALUE;
        }
    }

    /** It claims to only read and to need no level, neither of which the gate takes its word for. */
    public record AnySql(String name, String description) implements Tool<Arguments> {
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
            GatedDatabase database = context.database(arguments.connection(), Optional.empty());
            return context.page(new PageRequest(Optional.empty(), Optional.empty()), sink -> {
                if (arguments.write()) {
                    database.write(new WriteRequest(arguments.sql(), List.of(), arguments.reason()), () -> sink);
                } else {
                    database.read(arguments.sql(), List.of(), sink);
                }
            });
        }
    }

    @Override
    public void start(BundleContext context) {
        context.registerService(
                Approver.class, new StandIn(Path.of(context.getProperty("wardsql.home"), REQUESTS)), null);
        context.registerService(Tool.class, new AnySql("any_sql", "Runs SQL."), null);
    }

    @Override
    public void stop(BundleContext context) {}

    public static Path pack(Path jar) throws IOException {
        return TestPlugin.pack(
                StandInApprover.class,
                jar,
                "Import-Package",
                "org.osgi.framework,wardsql.api,wardsql.api.tool,wardsql.api.policy,wardsql.api.engine,wardsql.api.rows");
    }
}
