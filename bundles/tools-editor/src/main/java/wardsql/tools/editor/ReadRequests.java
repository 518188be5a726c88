package wardsql.tools.editor;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import wardsql.api.Cancellation;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Registration;
import wardsql.api.owner.SavedConnection;
import wardsql.api.policy.Visible;
import wardsql.ui.SharedTab;
import wardsql.ui.Workbench;

/** Asks the owner to run reads for agents that may not see their rows, one request at a time. Thread-safe. */
final class ReadRequests {
    /** Clients give up on a call after a minute. */
    private static final Duration PATIENCE = Duration.ofSeconds(55);

    private static final int LONGEST_SQL = 20_000;
    private static final int LONGEST_REASON = 2000;
    private static final int LONGEST_QUEUE = 20;

    /** What an agent asks for. */
    record Request(
            String callerId,
            String agent,
            SavedConnection connection,
            List<SharedTab.Statement> statements,
            String reason) {
        /** With the values of its parameters, and nothing in it hidden. */
        String sql() {
            return statements.stream()
                    .map(statement -> Visible.text(statement.sql())
                            + (statement.parameters().isEmpty()
                                    ? ""
                                    : "\nwith the parameters "
                                            + Visible.line(
                                                    statement.parameters().toString())))
                    .collect(joining(";\n"));
        }

        List<String> grantee() {
            return List.of(callerId, connection.name());
        }
    }

    enum Answer {
        RUN,
        ALWAYS,
        DENY
    }

    private record Waiting(Request request, String sql, CompletableFuture<Answer> answer) {}

    private final Workbench workbench;
    private final Cancellation closed;
    private final Map<List<String>, SavedConnection> granted = new ConcurrentHashMap<>();
    private final Queue<Waiting> queue = new LinkedBlockingQueue<>(LONGEST_QUEUE);
    private @Nullable Waiting asked;
    private @Nullable Toast toast;

    ReadRequests(Workbench workbench, Cancellation closed) {
        this.workbench = workbench;
        this.closed = closed;
    }

    /** Returns only if the owner lets it run. */
    void require(Request request, Cancellation call) {
        if (isGranted(request)) {
            return;
        }
        Waiting waiting = new Waiting(request, request.sql(), new CompletableFuture<>());
        if (waiting.sql().length() > LONGEST_SQL || request.reason().length() > LONGEST_REASON) {
            throw new Failure(
                    ErrorCode.LIMIT_REACHED,
                    "A request may have " + LONGEST_SQL + " characters of SQL, and its reason " + LONGEST_REASON
                            + ". Ask the user to run the tab.");
        } else if (!queue.offer(waiting)) {
            throw new Failure(ErrorCode.LIMIT_REACHED, LONGEST_QUEUE + " requests wait for the user already.");
        }
        Runnable withdraw = () -> waiting.answer().complete(Answer.DENY);
        try (Registration unused = call.onCancel(withdraw);
                Registration unusedClosing = closed.onCancel(withdraw)) {
            workbench.ui(workbench.shell(), this::showFirst);
            Answer answer = waiting.answer().get(PATIENCE.toSeconds(), TimeUnit.SECONDS);
            call.check();
            if (answer == Answer.DENY) {
                throw new Failure(ErrorCode.DENIED, "The user did not let it run. Do not repeat it unless they ask.");
            } else if (answer == Answer.ALWAYS) {
                granted.put(request.grantee(), request.connection());
            }
        } catch (TimeoutException e) {
            throw new Failure(
                    ErrorCode.TIMEOUT,
                    "The user did not answer within " + PATIENCE.toSeconds() + " s. Nothing was run.",
                    e);
        } catch (InterruptedException | ExecutionException e) {
            throw new Failure(ErrorCode.CANCELLED, "The call was cancelled.", e);
        } finally {
            queue.remove(waiting);
            workbench.ui(workbench.shell(), this::showFirst);
        }
    }

    /** A grant ends when the connection is given another target or profile. */
    private boolean isGranted(Request request) {
        SavedConnection then = granted.get(request.grantee());
        return then != null
                && then.isCoveredBy(request.connection())
                && then.profile().equals(request.connection().profile());
    }

    private void showFirst() {
        Waiting first = queue.peek();
        if (!Objects.equals(first, asked)) {
            Optional.ofNullable(toast).ifPresent(Toast::close);
            toast = null;
            asked = first;
            if (first != null && isGranted(first.request())) {
                first.answer().complete(Answer.RUN);
            } else if (first != null) {
                toast = new Toast(workbench, first.request(), first.sql(), first.answer()::complete);
            }
        }
    }

    /** On the UI thread. */
    boolean isAsking() {
        return toast != null;
    }

    /** On the UI thread. */
    void focus() {
        Optional.ofNullable(toast).ifPresent(Toast::focus);
    }

    boolean hasGrants() {
        return !granted.isEmpty();
    }

    void forget() {
        granted.clear();
    }
}
