package wardsql.ui.settings.internal;

import static java.util.stream.Collectors.joining;

import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Listeners;
import wardsql.api.Registration;
import wardsql.api.agent.HttpTransport;
import wardsql.api.owner.Requester;
import wardsql.api.owner.Settings;
import wardsql.api.owner.Settings.Setting;

/** The window's wish for an HTTP listener, which is remembered, and the listener that fulfils it. Thread-safe. */
final class HttpSwitch implements AutoCloseable {
    private final Settings settings;
    private final Requester owner;

    /** Those that are not saved yet. */
    private final Map<Setting, Integer> wishes = new ConcurrentHashMap<>();

    private volatile int appliedPort;
    private final Supplier<Optional<HttpTransport>> transport;
    private final Listeners<HttpSwitch> changes = new Listeners<>();
    private HttpTransport.@Nullable Listener listener;
    private String problem = "";
    private boolean closed;

    /**
     * What is being served.
     *
     * @param own the window's endpoint
     * @param others those that only {@code wardsql serve} keeps open
     * @param problem why the window has none though the switch is on; otherwise empty
     */
    record Status(Optional<URI> own, List<URI> others, String problem) {
        boolean isListening() {
            return own.isPresent() || !others.isEmpty();
        }

        String inWords() {
            String served = others.stream().map(URI::toString).collect(joining(" and "));
            if (own.isPresent()) {
                return "Listening at " + own.get() + (others.isEmpty() ? "" : ", and for wardsql serve at " + served);
            } else if (!others.isEmpty()) {
                return "Listening at " + served + " for as long as wardsql serve runs";
            }
            return problem.isEmpty() ? "Off" : "Not listening";
        }
    }

    /** The transport is not asked for while the switch is off, until someone wants the status. */
    HttpSwitch(Settings settings, Requester owner, Supplier<Optional<HttpTransport>> transport) {
        this.settings = settings;
        this.owner = owner;
        this.transport = transport;
    }

    boolean isOn() {
        return wanted(Setting.HTTP_LISTENER) == 1;
    }

    int port() {
        return wanted(Setting.HTTP_PORT);
    }

    /** Whether the settings were changed elsewhere since the last {@link #apply}. */
    boolean isBehind() {
        return wishes.isEmpty() && appliedPort != (isOn() ? port() : 0);
    }

    /** A file that cannot be read turns nothing on; saving a wish reports it. */
    private int wanted(Setting setting) {
        try {
            return Objects.requireNonNullElseGet(wishes.get(setting), () -> settings.get(setting));
        } catch (Failure e) {
            return setting.defaultValue();
        }
    }

    private void saveWishes() {
        Map.copyOf(wishes).forEach((setting, value) -> {
            try {
                settings.set(setting, value, owner);
            } catch (Failure e) {
                problem = e.getMessage();
            } finally {
                wishes.remove(setting, value);
            }
        });
    }

    /** Only notes the wish, for {@link #apply}. */
    void setOn(boolean on) {
        wishes.put(Setting.HTTP_LISTENER, on ? 1 : 0);
    }

    /** Only notes the wish, for {@link #apply}. */
    void setPort(int port) {
        wishes.put(Setting.HTTP_PORT, port);
    }

    /** Opens, moves or closes the listener to suit the latest wish, so calls may come in any order. Slow. */
    synchronized Status apply() {
        problem = "";
        saveWishes();
        boolean wanted = isOn() && !closed;
        int port = port();
        appliedPort = wanted ? port : 0;
        if (!wanted || !status().own().map(URI::getPort).equals(Optional.of(port))) {
            release();
            if (wanted) {
                open(port);
            }
        }
        changes.tell(this);
        return status();
    }

    /** Waits for a change that is under way. */
    synchronized Status status() {
        List<URI> all = transport.get().map(HttpTransport::endpoints).orElse(List.of());
        Optional<URI> own = Optional.ofNullable(listener)
                .map(HttpTransport.Listener::endpoint)
                .filter(all::contains);
        return new Status(
                own, all.stream().filter(each -> !own.equals(Optional.of(each))).toList(), problem);
    }

    /** Tells when the status may have changed, here or through {@code wardsql serve}. */
    Registration onChange(Runnable changed) {
        Registration own = changes.add(unused -> changed.run());
        Optional<Registration> others = transport.get().map(http -> http.onChange(changed));
        return () -> {
            own.close();
            others.ifPresent(Registration::close);
        };
    }

    /** Stops listening for good, and leaves the wish for the next start. */
    @Override
    public synchronized void close() {
        closed = true;
        release();
    }

    private void open(int port) {
        try {
            listener = transport
                    .get()
                    .orElseThrow(() -> new Failure(
                            ErrorCode.INTERNAL_ERROR, "The bundle that serves HTTP is not running. Restart wardsql."))
                    .listen(port);
        } catch (Failure e) {
            problem = e.code() == ErrorCode.CONFLICT
                    ? "Agents cannot connect over HTTP: port " + port
                            + " is in use. Stop what uses it, or choose another port."
                    : e.getMessage();
        }
    }

    private void release() {
        if (listener != null) {
            listener.close();
            listener = null;
        }
    }
}
