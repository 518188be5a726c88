package wardsql.cli;

import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.owner.Activity;
import wardsql.api.owner.History;
import wardsql.cli.output.TextTable;

@Command(description = "Show what agents have asked, refusals included, newest last.")
final class HistoryCommand implements Runnable {
    private final Console console;
    private final History history;

    @Option(
            names = {"-n", "--limit"},
            paramLabel = "N",
            description = "How many entries; 200 by default.")
    private int limit = 200;

    @Option(
            names = {"-c", "--connection"},
            paramLabel = "NAME",
            description = "Only calls on this connection.")
    private @Nullable String connection;

    @Option(names = "--agent", paramLabel = "NAME", description = "Only calls of this agent.")
    private @Nullable String agent;

    @Option(names = "--verify", description = "Check that no entry was edited, removed or moved.")
    private boolean verify;

    HistoryCommand(Console console, Services services) {
        this.console = console;
        history = services.history();
    }

    @Override
    public void run() {
        if (verify) {
            verify();
        } else {
            list();
        }
    }

    private void verify() {
        History.Verdict verdict = history.verify();
        verdict.torn().ifPresent(file -> console.tell("What a crash tore off an entry was set aside in " + file + "."));
        if (!verdict.faults().isEmpty()) {
            throw new Failure(ErrorCode.CONFLICT, "The log has been changed.\n" + String.join("\n", verdict.faults()));
        }
        console.out()
                .println("The log is intact: " + verdict.lines() + (verdict.lines() == 1 ? " entry" : " entries")
                        + ", ending in the hash " + verdict.lastHash() + ".");
    }

    private void list() {
        AtomicLong matches = new AtomicLong();
        List<Activity> entries = history.latest(
                Math.max(limit, 0), entry -> isWanted(entry) && matches.incrementAndGet() > 0, console::tell);
        TextTable table =
                new TextTable(List.of("time", "agent", "action", "connection", "outcome", "rows", "ms", "sql"));
        table.alignRight(5);
        table.alignRight(6);
        for (Activity entry : entries) {
            table.add(List.of(
                    entry.time().truncatedTo(ChronoUnit.SECONDS).toString(),
                    entry.agent(),
                    entry.action(),
                    entry.connection().orElse(""),
                    entry.outcome(),
                    Long.toString(entry.rows()),
                    String.format(Locale.ROOT, "%.1f", entry.elapsed().toNanos() / 1e6),
                    entry.sql().orElse("")));
        }
        console.out().print(table);
        entries.stream()
                .map(Activity::outcome)
                .distinct()
                .flatMap(outcome -> meaning(outcome).map(text -> outcome + ": " + text).stream())
                .forEach(console::tell);
        if (matches.get() > entries.size()) {
            console.tell("The last " + entries.size() + " of " + matches + " entries. --limit shows more.");
        }
    }

    private static Optional<String> meaning(String outcome) {
        return Optional.ofNullable(
                switch (outcome) {
                    case Activity.UNKNOWN ->
                        "the write began, and may or may not have been applied. Look in the database.";
                    case Activity.PARTIAL -> "the write failed after some of it was applied.";
                    case Activity.UNCOMMITTED -> "the write ran in a transaction, and counts only if a COMMIT follows.";
                    default -> null;
                });
    }

    private boolean isWanted(Activity entry) {
        // Agents can run this command, and the owner's own SQL is not theirs to read.
        return !entry.isOwners()
                && (agent == null || agent.equals(entry.agent()))
                && (connection == null || entry.connection().equals(Optional.of(connection)));
    }
}
