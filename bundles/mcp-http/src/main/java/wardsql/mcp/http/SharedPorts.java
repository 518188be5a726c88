package wardsql.mcp.http;

import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.IntFunction;
import wardsql.api.Listeners;
import wardsql.api.Registration;
import wardsql.api.agent.HttpTransport.Listener;

/** Lets the window and {@code serve} use one port: it is served until the last of them lets go. Thread-safe. */
final class SharedPorts {
    private final IntFunction<Listener> open;
    private final List<Share> shares = new CopyOnWriteArrayList<>();
    private final Listeners<SharedPorts> changes = new Listeners<>();

    SharedPorts(IntFunction<Listener> open) {
        this.open = open;
    }

    synchronized Listener listen(int port) {
        Share share = new Share(served(port).orElseGet(() -> open.apply(port)));
        shares.add(share);
        changes.tell(this);
        return share;
    }

    List<URI> endpoints() {
        return shares.stream().map(Share::endpoint).distinct().toList();
    }

    Registration onChange(Runnable listener) {
        return changes.add(ports -> listener.run());
    }

    private Optional<Listener> served(int port) {
        return shares.stream()
                .map(share -> share.served)
                .filter(each -> each.endpoint().getPort() == port)
                .findFirst();
    }

    /** Returns whether it was the last share of its port. */
    private synchronized boolean release(Share share) {
        boolean held = shares.remove(share);
        changes.tell(this);
        return held && served(share.endpoint().getPort()).isEmpty();
    }

    private final class Share implements Listener {
        private final Listener served;

        Share(Listener served) {
            this.served = served;
        }

        @Override
        public URI endpoint() {
            return served.endpoint();
        }

        @Override
        public void drain() {
            if (release(this)) {
                served.drain();
            }
        }

        @Override
        public void close() {
            if (release(this)) {
                served.close();
            }
        }
    }
}
