package wardsql.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.Semaphore;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Registration;
import wardsql.api.chat.Chat;
import wardsql.api.chat.Chats;

@Command(description = "Put a question on one connection to your own agent CLI, and stream its answer.")
final class AskCommand implements Callable<Integer> {
    private final Console console;
    private final Services services;
    private final BundleContext context;

    @Spec
    private CommandSpec spec;

    @Option(
            names = "--backend",
            paramLabel = "NAME",
            description = "The CLI, such as claude or codex; by default the first that is installed.")
    private @Nullable String backend;

    @Option(
            names = {"-c", "--connection"},
            required = true,
            paramLabel = "NAME",
            description = "The connection.")
    private String connection = "";

    @Option(
            names = "--mention",
            paramLabel = "OBJECT",
            description = "Attach the description of a table or other object.")
    private List<String> mentions = new ArrayList<>();

    @Option(
            names = "--launcher",
            paramLabel = "NAME",
            description =
                    "Send a ready prompt, such as explain_table, with TEXT as its table, schema or SQL. No statement runs.")
    private @Nullable String launcher;

    @Option(
            names = "--error",
            paramLabel = "MESSAGE",
            description = "The database's message, for the launcher explain_error.")
    private String error = "";

    @Parameters(arity = "0..1", paramLabel = "TEXT", description = "The question.")
    private String text = "";

    AskCommand(Console console, Services services, BundleContext context) {
        this.console = console;
        this.services = services;
        this.context = context;
    }

    @Override
    public Integer call() {
        if (text.isBlank() && launcher == null) {
            throw new ParameterException(spec.commandLine(), "Give the question as TEXT.");
        }
        // Looked up only now, so that no other command pays for starting it.
        ServiceReference<Chats> reference = context.getServiceReference(Chats.class);
        Chats chats = reference == null ? null : context.getService(reference);
        if (chats == null) {
            throw new Failure(ErrorCode.NOT_ALLOWED, "The chat bundle is not running.");
        }
        try {
            Chat.Turn turn = new Chat.Turn(
                    chosen(chats.backends(console.variables())),
                    connection,
                    text,
                    "",
                    mentions,
                    Optional.ofNullable(launcher)
                            .map(name -> new Chat.Launched(
                                    name, Map.of("table", text, "schema", text, "sql", text, "error", error))),
                    console.variables().all());
            checkShared();
            return converse(chats, turn) ? 0 : 1;
        } finally {
            context.ungetService(reference);
        }
    }

    private String chosen(List<Chats.Backend> backends) {
        List<String> ids = backends.stream().map(Chats.Backend::id).toList();
        if (backend == null) {
            return backends.stream()
                    .filter(Chats.Backend::installed)
                    .map(Chats.Backend::id)
                    .findFirst()
                    .orElseThrow(() -> new Failure(
                            ErrorCode.CONNECTION_FAILED,
                            "No agent CLI was found. Install one:"
                                    + backends.stream()
                                            .map(each -> "\n  " + each.installCommand())
                                            .collect(Collectors.joining())));
        } else if (!ids.contains(backend)) {
            throw new ParameterException(
                    spec.commandLine(),
                    "There is no backend " + backend + ". The backends are: " + String.join(", ", ids));
        }
        return backend;
    }

    private void checkShared() {
        var unused = services.toolbox()
                .run(
                        console.agentCall(),
                        "ask",
                        tools -> tools.connections().stream()
                                .filter(shared -> shared.name().equals(connection))
                                .findFirst()
                                .orElseThrow(
                                        () -> new Failure(
                                                ErrorCode.NOT_EXPOSED,
                                                "No connection of that name is shared with agents, so nothing was sent. The owner shares one with: wardsql connection set NAME --agents read")));
    }

    private boolean converse(Chats chats, Chat.Turn turn) {
        Semaphore changes = new Semaphore(0);
        try (Registration unusedApprover = TerminalApprover.offer(console, context);
                Chat chat = chats.temporary();
                Registration unusedListener = chat.onChange(index -> changes.release())) {
            TurnPrinter printer = new TurnPrinter(console);
            chat.send(turn);
            var unused = console.invocation.abandoned().thenRun(chat::stop);
            for (boolean busy = true; busy; ) {
                changes.acquireUninterruptibly();
                changes.drainPermits();
                busy = chat.isBusy();
                printer.show(chat.entries(), chat.status());
                if (console.out().checkError()) {
                    chat.stop();
                }
            }
            return printer.finish();
        }
    }
}
