package wardsql.core.gate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import wardsql.api.Caller;
import wardsql.api.Cancellation;
import wardsql.api.agent.Call;
import wardsql.api.tool.Client;

class AgentTransactionTest {
    private final AtomicLong now = new AtomicLong();
    private final Call call = new Call(Caller.OWNER, new Cancellation(), Client.PLAIN);
    private final AgentTransaction transaction =
            new AgentTransaction(null, activity -> {}, now::get, call.caller(), null);

    private boolean hasEndedAfter(int seconds) {
        now.addAndGet(Duration.ofSeconds(seconds).toNanos());
        transaction.endIfIdle(Runnable::run);
        return transaction.hasEnded();
    }

    @Test
    void endsAfterFiveMinutesWithNoCall() {
        assertThat(hasEndedAfter(299)).isFalse();
        assertThat(transaction.during(call, () -> hasEndedAfter(600))).isFalse();
        assertThat(hasEndedAfter(299)).isFalse();
        assertThat(hasEndedAfter(2)).isTrue();
        assertThatThrownBy(transaction::checkOpen).hasMessageContaining("idle for 5 minutes");
    }
}
