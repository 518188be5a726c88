package wardsql.chat;

import com.google.gson.JsonObject;
import java.net.URI;
import java.sql.Driver;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import wardsql.api.Caller;
import wardsql.api.Level;
import wardsql.api.Profile;
import wardsql.api.Registration;
import wardsql.api.SharedConnection;
import wardsql.api.agent.Call;
import wardsql.api.agent.HttpTransport;
import wardsql.api.agent.ToolListing;
import wardsql.api.agent.Toolbox;
import wardsql.api.chat.ChatBackend;
import wardsql.api.chat.ChatEvent;
import wardsql.api.chat.ChatFailure;
import wardsql.api.chat.Launcher;
import wardsql.api.tool.Content;
import wardsql.api.tool.Tool;
import wardsql.api.tool.ToolContext;
import wardsql.api.tool.ToolResult;

/** Stand-ins for the core, the transport and a CLI, which note what is asked of them. */
final class StandIns implements Toolbox, HttpTransport {
    final Map<String, Level> levels = new ConcurrentHashMap<>(Map.of("shop", Level.READ, "bank", Level.READ));
    final List<Caller> withheld = new CopyOnWriteArrayList<>();
    final List<Caller> cancelled = new CopyOnWriteArrayList<>();
    final Set<String> tokens = ConcurrentHashMap.newKeySet();
    final List<Run> processes = new CopyOnWriteArrayList<>();
    final List<Sent> sent = new CopyOnWriteArrayList<>();
    final AtomicLong clock = new AtomicLong();
    final List<ChatBackend> backends = List.of(new Backend("one"), new Backend("two"));
    final ChatService.Parts parts = new ChatService.Parts(
            this, this, this::shared, () -> backends, () -> List.of(new AnyLauncher()), new Clis(clock::get));
    volatile boolean forgetful;

    record Sent(String backend, Optional<String> resumed, String message, boolean mayRun) {}

    private List<SharedConnection> shared() {
        return levels.entrySet().stream()
                .map(each -> new SharedConnection(each.getKey(), "engine", each.getValue(), Profile.DEVELOPMENT))
                .toList();
    }

    long alive() {
        return processes.stream().filter(Run::isAlive).count();
    }

    Sent last() {
        return sent.get(sent.size() - 1);
    }

    /** Answers at once, unless the message ends in "hang" or "crash". */
    final class Run implements ChatBackend.Driver {
        private final String backend;
        private final Optional<String> resumed;
        private final Consumer<ChatEvent> events;
        private volatile boolean alive = true;

        Run(String backend, Optional<String> resumed, Consumer<ChatEvent> events) {
            this.backend = backend;
            this.resumed = resumed;
            this.events = events;
        }

        @Override
        public void send(String message) {
            events.accept(new ChatEvent.Session(resumed.orElse("session " + processes.indexOf(this))));
            events.accept(new ChatEvent.Text("block", "Answer "));
            events.accept(new ChatEvent.Text("block", "of " + backend));
            if (message.endsWith("hang") || message.endsWith("crash")) {
                events.accept(new ChatEvent.ToolStarted("1", "execute", "{}"));
            }
            sent.add(new Sent(backend, resumed, message, withheld.size() < alive()));
            if (!message.endsWith("hang")) {
                events.accept(new ChatEvent.Ended(
                        message.endsWith("crash")
                                ? Optional.of(new ChatFailure(ChatFailure.Kind.CRASHED, "Crashed"))
                                : Optional.empty()));
            }
        }

        @Override
        public void interrupt() {
            events.accept(new ChatEvent.Ended(Optional.empty()));
        }

        @Override
        public boolean isAlive() {
            return alive;
        }

        @Override
        public void close() {
            alive = false;
        }
    }

    private final class Backend implements ChatBackend {
        private final String id;

        Backend(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }

        @Override
        public String title() {
            return id;
        }
        /** It is found, and never started. */
        @Override
        public String program() {
            return "sh";
        }

        @Override
        public String installCommand() {
            return "install it";
        }

        @Override
        public Driver start(Launch launch, Consumer<ChatEvent> events) {
            if (forgetful && launch.resume().isPresent()) {
                throw new ChatFailure(ChatFailure.Kind.FORGOTTEN, "Forgotten");
            }
            Run process = new Run(id, launch.resume(), events);
            processes.add(process);
            return process;
        }
    }

    private static final class AnyLauncher implements Launcher {
        @Override
        public String name() {
            return "any";
        }

        @Override
        public String title() {
            return "Any";
        }

        @Override
        public String description() {
            return "Any";
        }

        @Override
        public Place place() {
            return Place.CONNECTION;
        }

        @Override
        public List<Content> messages(Map<String, String> arguments, ToolContext context) {
            return List.of(new Content.Text("The prompt"));
        }
    }

    @Override
    public Listener listenPrivately(Caller caller, String token) {
        tokens.add(token);
        return new Listener() {
            @Override
            public URI endpoint() {
                return URI.create("stand-in:port");
            }

            @Override
            public void drain() {
                close();
            }

            @Override
            public void close() {
                tokens.remove(token);
            }
        };
    }

    @Override
    public Registration withholdStatements(Caller caller) {
        withheld.add(caller);
        return () -> withheld.remove(caller);
    }

    @Override
    public void cancelCalls(Caller caller) {
        cancelled.add(caller);
    }

    @Override
    public Listener listen(int port) {
        throw new AssertionError("A chat opens no public port.");
    }

    @Override
    public List<URI> endpoints() {
        return List.of();
    }

    @Override
    public Registration onChange(Runnable listener) {
        return () -> {};
    }

    @Override
    public List<ToolListing> list(Caller caller) {
        return List.of();
    }

    @Override
    public Optional<ToolResult> call(Call call, String tool, JsonObject arguments) {
        return Optional.empty();
    }

    @Override
    public <T> T run(Call call, String action, Function<ToolContext, T> work) {
        return work.apply(null);
    }

    @Override
    public Optional<String> problemWith(Tool<?> tool) {
        return Optional.empty();
    }

    @Override
    public Registration converses(Caller caller) {
        return () -> {};
    }

    @Override
    public void forget(Caller caller) {}
}
