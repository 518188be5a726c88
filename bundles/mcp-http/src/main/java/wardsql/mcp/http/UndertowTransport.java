package wardsql.mcp.http;

import java.net.URI;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import wardsql.api.Caller;
import wardsql.api.DataFolder;
import wardsql.api.Registration;
import wardsql.api.agent.HttpTransport;
import wardsql.api.owner.AgentTokens;
import wardsql.mcp.McpServer;

/** Opens listeners. Undertow is not loaded until the first. */
@Component
public final class UndertowTransport implements HttpTransport {
    private final McpServer server;
    private final AgentTokens tokens;
    private final DataFolder folder;
    private final List<Listener> listeners = new CopyOnWriteArrayList<>();
    private final SharedPorts ports = new SharedPorts(this::open);

    @Activate
    public UndertowTransport(@Reference McpServer server, @Reference AgentTokens tokens, @Reference DataFolder folder) {
        this.server = server;
        this.tokens = tokens;
        this.folder = folder;
    }

    @Override
    public Listener listen(int port) {
        return ports.listen(port);
    }

    @Override
    public List<URI> endpoints() {
        return ports.endpoints();
    }

    @Override
    public Registration onChange(Runnable listener) {
        return ports.onChange(listener);
    }

    @Override
    public Listener listenPrivately(Caller caller, String token) {
        return open(0, Admission.only(caller, token), null);
    }

    private Listener open(int port) {
        return open(port, new Admission(tokens::authenticate, tokens::onRevoke), folder);
    }

    private Listener open(int port, Admission admission, @Nullable DataFolder announcedIn) {
        Listener listener = LoopbackListener.open(port, server, admission, announcedIn, listeners::remove);
        listeners.add(listener);
        return listener;
    }

    @Deactivate
    void deactivate() {
        listeners.forEach(Listener::close);
    }
}
