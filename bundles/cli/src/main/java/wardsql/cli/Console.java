package wardsql.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import wardsql.api.Caller;
import wardsql.api.Cancellation;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Level;
import wardsql.api.Variables;
import wardsql.api.agent.Call;
import wardsql.api.owner.Requester;
import wardsql.api.tool.Client;
import wardsql.cli.output.TextTable;
import wardsql.invocation.Invocation;
import wardsql.invocation.LineReader;

/** The invoking process, as commands talk to it. */
final class Console implements Requester {
    private static final int LONGEST_SECRET = 64 * 1024;

    final Invocation invocation;

    private final PrintWriter out;
    private final PrintWriter err;

    Console(Invocation invocation) {
        this.invocation = invocation;
        out = new PrintWriter(new OutputStreamWriter(invocation.out(), UTF_8));
        err = new PrintWriter(new OutputStreamWriter(invocation.err(), UTF_8), true);
    }

    /** For what the command was asked for. */
    PrintWriter out() {
        return out;
    }

    /** For a message about it. */
    void tell(String message) {
        out.flush();
        err.println(message.lines().map(TextTable::printable).collect(joining("\n")));
    }

    /** The command line is an agent like any other. All its runs are one caller, so that one can fetch another's cursor. */
    Call agentCall() {
        Cancellation cancellation = new Cancellation();
        var unused = invocation.abandoned().thenRun(cancellation::cancel);
        return new Call(
                new Caller("command-line", "command-line", Set.of(), Level.WRITE, variables()),
                cancellation,
                Client.PLAIN);
    }

    String secretFromInput() {
        try {
            byte[] line = new LineReader(invocation.in(), LONGEST_SECRET).next();
            String secret = line == null
                    ? ""
                    : new String(line, UTF_8).replaceFirst("^\uFEFF", "").replaceFirst("\r$", "");
            if (secret.isEmpty()) {
                throw new IOException("its first line is empty");
            }
            return secret;
        } catch (IOException e) {
            throw new Failure(
                    ErrorCode.SECRET_REQUIRED,
                    "Cannot take the secret from standard input: " + e.getMessage() + ".",
                    e);
        }
    }

    @Override
    public Variables variables() {
        return Variables.of(invocation::variable, invocation::environment);
    }

    @Override
    public Path workingFolder() {
        return invocation.workingFolder();
    }

    @Override
    public boolean isInteractive() {
        return invocation.terminal().isPresent();
    }

    @Override
    public boolean confirm(String question) {
        return invocation
                .terminal()
                .flatMap(terminal -> terminal.readLine(TextTable.printable(question) + " [y/N] "))
                .filter(Console::isYes)
                .isPresent();
    }

    static boolean isYes(String answer) {
        return answer.strip().matches("(?i)y|yes");
    }

    @Override
    public Optional<String> askSecret(String prompt) {
        return invocation
                .terminal()
                .flatMap(terminal -> terminal.readSecret(TextTable.printable(prompt)))
                .filter(secret -> !secret.isEmpty());
    }
}
