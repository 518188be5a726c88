package wardsql.core.gate;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import wardsql.api.Cancellation;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Registration;
import wardsql.api.policy.Approval;
import wardsql.api.policy.Approver;

/** Puts requests to the owner, one at a time and in order. Thread-safe. */
public final class Approvals {
    /** Clients give up on a call after a minute. */
    public static final Duration PATIENCE = Duration.ofSeconds(55);

    private static final int LONGEST_QUEUE = 20;

    private final List<Approver> approvers;
    private final ScheduledExecutorService timer;
    private final Deque<Cancellation> queue = new ArrayDeque<>();

    /** Takes a list that follows the approvers as they come and go. */
    public Approvals(List<Approver> approvers, ScheduledExecutorService timer) {
        this.approvers = approvers;
        this.timer = timer;
    }

    public static Optional<Instant> deadline() {
        return Optional.of(Instant.now().plus(PATIENCE));
    }

    /** @param finding the gravest thing that a write does, so that the agent can do without it */
    void checkAnswerable(Optional<String> finding) {
        if (approvers.isEmpty()) {
            throw nobody(finding.map(sentence -> sentence + " ").orElse(""));
        }
    }

    private Approver approver() {
        return approvers.stream()
                .max(Comparator.comparingInt(Approver::priority))
                .orElseThrow(() -> nobody(""));
    }

    private static Failure nobody(String cause) {
        return new Failure(
                ErrorCode.DENIED,
                cause
                        + "This needs the owner's approval, and nobody is there to give it. Nothing was done. Ask the user to open the wardsql window (run: wardsql), then try again.");
    }

    /** Returns only if the owner has approved in time. */
    public void require(Approval request, Cancellation call) {
        approver();
        Cancellation withdrawn = new Cancellation();
        Optional<Future<?>> expiry = request.deadline()
                .map(deadline -> timer.schedule(
                        () -> withdrawn.cancel(new Failure(
                                ErrorCode.TIMEOUT,
                                "The owner did not answer within " + PATIENCE.toSeconds()
                                        + " s. Nothing was done. Ask the user before you try again.")),
                        Duration.between(Instant.now(), deadline).toMillis(),
                        TimeUnit.MILLISECONDS));
        try (Registration unused = call.onCancel(withdrawn::cancel);
                Registration unusedWaking = withdrawn.onCancel(this::wake)) {
            boolean approved = awaitTurn(withdrawn) && approver().approve(request, withdrawn);
            call.check();
            withdrawn.check();
            if (!approved) {
                throw request.agent().isEmpty()
                        ? new Failure(ErrorCode.CANCELLED, "Not run, as you chose.")
                        : new Failure(
                                ErrorCode.DENIED,
                                "The owner denied this. Nothing was done. Do not repeat it unless the user asks.");
            }
        } finally {
            expiry.ifPresent(pending -> pending.cancel(false));
            leave(withdrawn);
        }
    }

    private synchronized boolean awaitTurn(Cancellation ticket) {
        if (queue.size() >= LONGEST_QUEUE) {
            throw new Failure(
                    ErrorCode.LIMIT_REACHED,
                    LONGEST_QUEUE + " requests wait for the owner already. Send several writes as one script.");
        }
        queue.add(ticket);
        try {
            while (!ticket.equals(queue.peek()) && !ticket.isCancelled()) {
                wait();
            }
        } catch (InterruptedException e) {
            throw new Failure(ErrorCode.CANCELLED, "The call was cancelled.", e);
        }
        return !ticket.isCancelled();
    }

    private synchronized void leave(Cancellation ticket) {
        queue.remove(ticket);
        notifyAll();
    }

    private synchronized void wake() {
        notifyAll();
    }
}
