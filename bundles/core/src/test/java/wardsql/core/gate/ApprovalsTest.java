package wardsql.core.gate;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledExecutorService;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import wardsql.api.Cancellation;
import wardsql.api.Failure;
import wardsql.api.Registration;
import wardsql.api.policy.Approval;

/** The approver here is a stand-in for the owner, who answers when the test says. */
class ApprovalsTest {
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    private final ExecutorService callers = Executors.newCachedThreadPool();
    private final BlockingQueue<Map.Entry<String, CompletableFuture<Boolean>>> shown = new LinkedBlockingQueue<>();
    private final Approvals approvals = new Approvals(
            List.of((request, withdrawn) -> {
                CompletableFuture<Boolean> answer = new CompletableFuture<>();
                try (Registration unused = withdrawn.onCancel(() -> answer.complete(true))) {
                    shown.add(Map.entry(request.agent(), answer));
                    return answer.join();
                }
            }),
            timer);

    @AfterEach
    void stop() {
        timer.shutdownNow();
        callers.shutdownNow();
    }

    private Future<String> ask(String agent, Duration patience, Cancellation call) {
        return callers.submit(() -> {
            try {
                approvals.require(
                        new Approval.Change(agent, Optional.of(Instant.now().plus(patience)), "do it"), call);
                return "approved";
            } catch (Failure e) {
                return e.code().toString();
            }
        });
    }

    @Test
    void oneIsShownAtATimeAndAnAnswerServesOnlyIt() throws Exception {
        Future<String> first = ask("first", Duration.ofHours(1), new Cancellation());
        CompletableFuture<Boolean> answer = shown.take().getValue();
        Future<String> second = ask("second", Duration.ofHours(1), new Cancellation());
        assertThat(ask("hasty", Duration.ofMillis(50), new Cancellation()).get())
                .isEqualTo("timeout");
        assertThat(shown).isEmpty();

        answer.complete(true);
        shown.take().getValue().complete(false);
        assertThat(List.of(first.get(), second.get())).containsExactly("approved", "denied");
    }

    @Test
    void aYesThatComesAfterTheWithdrawalApprovesNothing() throws Exception {
        Cancellation call = new Cancellation();
        Future<String> outcome = ask("agent", Duration.ofHours(1), call);
        assertThat(shown.take().getKey()).isEqualTo("agent");
        call.cancel();
        assertThat(outcome.get()).isEqualTo("cancelled");
        assertThat(ask("agent", Duration.ofMillis(50), new Cancellation()).get())
                .isEqualTo("timeout");
    }
}
