package wardsql.core.gate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import wardsql.api.Cancellation;
import wardsql.api.Level;
import wardsql.api.Profile;
import wardsql.api.engine.Session;
import wardsql.api.owner.PasswordSource;
import wardsql.api.owner.SavedConnection;

class SessionPoolTest {
    private final SessionPool pool = new SessionPool(new SavedConnection(
            "shop", "any", Map.of(), PasswordSource.NONE, Level.READ, Profile.DEVELOPMENT, Optional.empty(), 1));
    private final List<String> calls = new ArrayList<>();
    /** A stand-in that notes what is called on it. */
    private final Session session = (Session) java.lang.reflect.Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {Session.class},
            (self, method, arguments) -> calls.add(method.getName()));

    @Test
    void aSessionClosesOnceItHasBeenIdleLongEnough() {
        pool.enter(new Cancellation(), Duration.ZERO);
        pool.leave(session);
        pool.closeIdle(Duration.ofMinutes(1));
        assertThat(calls).isEmpty();
        pool.closeIdle(Duration.ZERO);
        assertThat(calls).containsExactly("close");
        assertThat(pool.reuse()).isNull();
    }

    @Test
    void callersThatGiveUpTakeNoTurn() {
        pool.enter(new Cancellation(), Duration.ZERO);
        Cancellation cancelled = new Cancellation();
        cancelled.cancel();
        assertThatThrownBy(() -> pool.enter(cancelled, Duration.ofDays(1))).hasMessageContaining("cancelled");
        assertThatThrownBy(() -> pool.enter(new Cancellation(), Duration.ZERO)).hasMessageContaining("stayed busy");
        pool.leave(null);
        assertThatCode(() -> pool.enter(new Cancellation(), Duration.ZERO)).doesNotThrowAnyException();
    }
}
