package wardsql.mcp.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import wardsql.api.Caller;
import wardsql.api.Level;
import wardsql.api.Variables;
import wardsql.mcp.Conversation;
import wardsql.mcp.Message;
import wardsql.mcp.Outlet;

class HttpSessionsTest {
    private static final Caller AGENT = new Caller("a", "agent", Set.of(), Level.READ, Variables.NONE);

    private long now;
    private boolean busy;
    private final HttpSessions sessions =
            new HttpSessions((caller, userAgent, notifications) -> new StandIn(), () -> now);

    private final class StandIn implements Conversation {
        @Override
        public Optional<Runnable> accept(Message message, Outlet outlet) {
            return Optional.empty();
        }

        @Override
        public Optional<String> revision() {
            return Optional.empty();
        }

        @Override
        public boolean awaitIdle(Duration patience) {
            return !busy;
        }

        @Override
        public void close() {}
    }

    private void pass(Duration time) {
        now += time.toNanos();
        sessions.closeIdle();
    }

    @Test
    void aSessionClosesAfterThirtyMinutesWithNoRequestOrCall() {
        Optional<String> id = Optional.of(sessions.open(AGENT, "").id);
        pass(Duration.ofMinutes(29));
        sessions.get(id, AGENT);
        busy = true;
        pass(Duration.ofHours(1));
        sessions.get(id, AGENT);
        busy = false;
        pass(Duration.ofMinutes(30));
        assertThatThrownBy(() -> sessions.get(id, AGENT))
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.status).isEqualTo(404));
    }

    @Test
    void atTheLimitACallersOldestSessionMakesRoom() {
        List<String> ids = new ArrayList<>();
        for (int i = 0; i <= HttpSessions.MOST; i++) {
            now++;
            ids.add(sessions.open(AGENT, "").id);
        }
        assertThatThrownBy(() -> sessions.get(Optional.of(ids.get(0)), AGENT)).isInstanceOf(Refusal.class);
        assertThat(sessions.get(Optional.of(ids.get(1)), AGENT).id).isEqualTo(ids.get(1));
    }
}
