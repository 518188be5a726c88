package wardsql.chat;

import java.time.Duration;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongSupplier;
import wardsql.api.chat.ChatFailure;

/** Bounds how many CLIs run, and how long one waits for its next turn. Thread-safe. */
final class Clis {
    static final int MOST = 6;
    static final Duration IDLE_LIFE = Duration.ofMinutes(10);

    private final LongSupplier nanoTime;
    private final Set<Cli> busy = new HashSet<>();
    /** With the time of each one's last turn, oldest first. */
    private final Map<Cli, Long> idle = new LinkedHashMap<>();

    Clis(LongSupplier nanoTime) {
        this.nanoTime = nanoTime;
    }

    /** Counts a new one as busy. At the limit, the one that has been idle longest makes room. */
    void admit(Cli cli) {
        Cli evicted = null;
        synchronized (this) {
            if (busy.size() >= MOST) {
                throw new ChatFailure(
                        ChatFailure.Kind.OTHER, MOST + " chats are answering already. Wait for one, or stop it.");
            } else if (busy.size() + idle.size() >= MOST) {
                evicted = idle.keySet().iterator().next();
                idle.remove(evicted);
            }
            busy.add(cli);
        }
        if (evicted != null) {
            evicted.close();
        }
    }

    /** Returns whether it was still waiting, and is now busy. */
    synchronized boolean wake(Cli cli) {
        return idle.remove(cli) != null && busy.add(cli);
    }

    synchronized void rest(Cli cli) {
        if (busy.remove(cli)) {
            idle.put(cli, nanoTime.getAsLong());
        }
    }

    void end(Cli cli) {
        synchronized (this) {
            busy.remove(cli);
            idle.remove(cli);
        }
        cli.close();
    }

    void endIdle() {
        List<Cli> expired;
        synchronized (this) {
            expired = idle.entrySet().stream()
                    .filter(each -> nanoTime.getAsLong() - each.getValue() >= IDLE_LIFE.toNanos())
                    .map(Map.Entry::getKey)
                    .toList();
            expired.forEach(idle::remove);
        }
        expired.forEach(Cli::close);
    }
}
