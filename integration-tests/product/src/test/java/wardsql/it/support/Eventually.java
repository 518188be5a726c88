package wardsql.it.support;

import static org.awaitility.Awaitility.await;

import java.time.Duration;
import org.awaitility.core.ThrowingRunnable;

/** Waits for what another process does. The patience only keeps a failing test from hanging. */
public final class Eventually {
    private Eventually() {}

    public static void check(ThrowingRunnable assertion) {
        await().pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(10))
                .atMost(Duration.ofSeconds(25))
                .untilAsserted(assertion);
    }
}
