package wardsql.core.gate;

import static java.util.stream.Collectors.toMap;

import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import wardsql.api.Caller;
import wardsql.api.Registration;
import wardsql.api.owner.Agents;
import wardsql.api.tool.Job;

/** Knows which agents are there. Thread-safe. */
public final class Presence implements Agents {
    private static final long REMEMBERED = Duration.ofMinutes(5).toNanos();

    private final List<Sessions> sessions;
    private final Consumer<String> onGone;
    private final Map<Object, Caller> conversations = new ConcurrentHashMap<>();
    private final Map<String, Seen> lastCalls = new ConcurrentHashMap<>();

    /** By caller, the limits that renamings have changed since its conversation began. */
    private final Map<String, Set<String>> followedLimits = new ConcurrentHashMap<>();

    private record Seen(String name, long at) {}

    /** Tells {@code onGone} the id of a caller whose last conversation has closed. */
    public Presence(List<Sessions> sessions, Consumer<String> onGone) {
        this.onGone = onGone;
        this.sessions = sessions;
    }

    public Registration converses(Caller caller) {
        Object conversation = new Object();
        conversations.put(conversation, caller);
        return () -> {
            conversations.remove(conversation);
            forget(caller.id());
            if (conversations.values().stream().noneMatch(other -> other.id().equals(caller.id()))) {
                followedLimits.remove(caller.id());
                onGone.accept(caller.id());
            }
        };
    }

    /** The caller, with a limit that has followed any renaming. */
    public Caller current(Caller caller) {
        Set<String> followed = followedLimits.get(caller.id());
        return followed == null ? caller : caller.limitedTo(followed);
    }

    public Stream<Set<String>> limits() {
        return conversations.values().stream().map(caller -> current(caller).connections());
    }

    public void connectionRenamed(String from, String to) {
        conversations.values().stream()
                .map(this::current)
                .filter(caller -> caller.connections().contains(from))
                .forEach(caller -> followedLimits.put(
                        caller.id(), caller.following(from, to).connections()));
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
                        conversations.values().stream().map(Caller::name),
                        lastCalls.values().stream().map(Seen::name))
                .distinct()
                .sorted()
                .toList();
    }

    @Override
    public List<Running> running() {
        return works().map(Work::asRunning).toList();
    }

    public Stream<Job> jobsOf(String callerId) {
        return works().filter(work -> work.belongsTo(callerId)).map(Work::asJob);
    }

    private Stream<Work> works() {
        // A write is listed as a whole, and not again for each of the reads that judge it.
        return sessions.stream()
                .flatMap(pool -> pool.works().stream())
                .sorted(Comparator.comparingLong(work -> work.queuedAt))
                .collect(toMap(Work::trail, work -> work, (whole, part) -> whole, LinkedHashMap::new))
                .values()
                .stream();
    }
}
