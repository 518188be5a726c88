package wardsql.cli;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceRegistration;
import wardsql.api.Cancellation;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Registration;
import wardsql.api.policy.Approval;
import wardsql.api.policy.Approver;
import wardsql.api.policy.Preview;
import wardsql.api.policy.Visible;
import wardsql.api.policy.Wording;
import wardsql.cli.output.TextTable;
import wardsql.invocation.Terminal;

/** Puts requests to the person at the terminal of {@code serve} or {@code ask}. */
final class TerminalApprover implements Approver {
    /** An answer that comes this soon after a question was withdrawn was meant for that one. */
    private static final Duration AFTERMATH = Duration.ofSeconds(2);

    private static final int COLUMNS = 76;

    private final Console console;
    private final Terminal terminal;
    private volatile Instant nextQuestion = Instant.EPOCH;

    /** Takes requests until the result is closed, if a person is at the terminal. */
    static Registration offer(Console console, BundleContext context) {
        Optional<ServiceRegistration<Approver>> approver = console.invocation
                .terminal()
                .map(terminal ->
                        context.registerService(Approver.class, new TerminalApprover(console, terminal), null));
        return () -> approver.ifPresent(ServiceRegistration::unregister);
    }

    private TerminalApprover(Console console, Terminal terminal) {
        this.console = console;
        this.terminal = terminal;
    }

    @Override
    public boolean approve(Approval request, Cancellation withdrawn) {
        BooleanSupplier over = () -> withdrawn.isCancelled()
                || console.invocation.abandoned().toCompletableFuture().isDone();
        while (Instant.now().isBefore(nextQuestion) && !over.getAsBoolean()) {
            LockSupport.parkNanos(AFTERMATH.toNanos() / 20);
        }
        if (over.getAsBoolean()) {
            return false;
        }
        console.tell("\n" + describe(request));
        String left = request.deadline()
                .map(deadline ->
                        " (" + Duration.between(Instant.now(), deadline).toSeconds() + " s left)")
                .orElse("");
        Optional<String> answer = terminal.ask("Approve" + left + "? [y/N] ", over);
        if (over.getAsBoolean()) {
            nextQuestion = Instant.now().plus(AFTERMATH);
            boolean late = withdrawn
                    .reason()
                    .filter(why -> why.code() == ErrorCode.TIMEOUT)
                    .isPresent();
            console.tell(late ? "\nTimed out." : "\nWithdrawn.");
            return false;
        } else if (answer.isEmpty()) {
            console.tell(
                    "Denied, since no answer can be read here. A background job must be brought to the front to ask.");
            throw new Failure(
                    ErrorCode.DENIED,
                    "This needs the owner's approval, and wardsql cannot read its terminal. Nothing was done. "
                            + "Ask the user to open the wardsql window (run: wardsql), then try again.");
        }
        boolean approved = Console.isYes(answer.get());
        console.tell(approved ? "Approved." : "Denied.");
        return approved;
    }

    /** The SQL comes first, so that however long it is, what it does stands next to the question. */
    private static String describe(Approval request) {
        if (!(request instanceof Approval.Write write)) {
            return Wording.headline(request) + quoted("", Visible.text(((Approval.Change) request).change()));
        }
        String sql = Visible.text(write.sql());
        return (quoted("SQL", sql)
                        + quoted("Parameters", Wording.parameters(write))
                        + quoted("Reason, in the agent's own words", Visible.text(write.reason()))
                        + (write.preview() instanceof Preview.Rows rows
                                ? quoted("Preview", Wording.preview(rows)) + sample(rows)
                                : quoted("No preview", Wording.preview(write.preview())))
                        + quoted("Warnings", String.join("\n", Wording.warnings(write)))
                        + "\n\n" + Wording.headline(write)
                        + "\nConnection: " + Visible.line(write.connection().name()) + ". Profile: "
                        + Visible.line(write.connection().profile().name())
                        + ". Risk: " + String.join("; ", Wording.risks(write)) + ". Lines of SQL: "
                        + sql.lines().count() + ".")
                .strip();
    }

    /** Each line has a bar before it, so that none can pass for wardsql's own. */
    private static String quoted(String title, String text) {
        return text.isEmpty()
                ? ""
                : (title.isEmpty() ? "" : "\n" + title) + ":\n| "
                        + Visible.wrapped(text, COLUMNS).replace("\n", "\n| ");
    }

    private static String sample(Preview.Rows rows) {
        TextTable table = new TextTable(
                Stream.concat(Stream.of(""), rows.columns().stream().map(Visible::line))
                        .toList());
        BiConsumer<String, List<@Nullable String>> add = (sign, cells) -> {
            if (!cells.isEmpty()) {
                table.add(Stream.concat(Stream.of(sign), cells.stream().map(Wording::cell))
                        .toList());
            }
        };
        for (Preview.Row row : rows.sample()) {
            add.accept("before", row.before());
            add.accept("after", row.after());
        }
        return rows.sample().isEmpty()
                ? ""
                : "\n| " + table.toString().stripTrailing().replace("\n", "\n| ");
    }
}
