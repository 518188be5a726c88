package wardsql.core.gate;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import wardsql.api.Caller;
import wardsql.api.Registration;
import wardsql.api.owner.Agents;

/** Knows which agents are there. Thread-safe. */
public final class Presence implements Agents {
    private static final long REMEMBERED = Duration.ofMinutes(5).toNanos();

    private final Sessions sessions;
    private final Map<Object, String> conversations = new ConcurrentHashMap<>();
    private final Map<String, Seen> lastCalls = new ConcurrentHashMap<>();

    private record Seen(String name, long at) {}

    public Presence(Sessions sessions) {
        this.sessions = sessions;
    }

    public Registration converses(Caller caller) {
        Object conversation = new Object();
        conversations.put(conversation, caller.name());
        return () -> {
            conversations.remove(conversation);
            forget(caller.id());
        };
    }

    public void saw(Caller caller) {
        if (!caller.isOwner()) {
            lastCalls.put(caller.id(), new Seen(caller.name(), System.nanoTime()));
        }
    }

    public void forget(String callerId) {
        lastCalls.remove(callerId);
    }

    @Override
    public List<String> connected() {
        lastCalls.values().removeIf(seen -> System.nanoTime() - seen.at() > REMEMBERED);
        return Stream.concat(
                        conversations.values().stream(),
                        lastCalls.values().stream().map(Seen::name))
                .distinct()
                .sorted()
                .toList();
    }

    @Override
    public List<Running> running() {
        return sessions.running();
    }
}
