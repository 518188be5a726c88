package wardsql.keychain;

import com.github.javakeyring.Keyring;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import wardsql.api.Threads;
import wardsql.api.owner.Keychain;

/** The Secret Service, the macOS Keychain or the Windows Credential Manager. Nothing is loaded until first use. */
@Component
public final class SystemKeychain implements Keychain {
    private static final String SERVICE = "wardsql";
    private static final String SESSION_BUS = "DBUS_SESSION_BUS_ADDRESS";

    /** A locked keychain shows a prompt, which nobody may be there to answer. */
    private static final int PATIENCE_SECONDS = 15;

    /** The library is not safe for concurrent use. */
    private final ExecutorService worker = Executors.newSingleThreadExecutor(Threads.named("keychain"));

    private @Nullable Keyring keyring;

    private interface Action {
        String on(Keyring keyring) throws Exception;
    }

    @Override
    public String read(String entry) throws IOException {
        return run(open -> open.getPassword(SERVICE, entry), "the keychain is locked or lacks its entry");
    }

    @Override
    public void write(String entry, String secret) throws IOException {
        // The library reports no failure to store, so the entry is read back.
        String stored = run(
                open -> {
                    open.setPassword(SERVICE, entry, secret);
                    return open.getPassword(SERVICE, entry);
                },
                "the keychain is locked");
        if (!stored.equals(secret)) {
            throw new IOException("the keychain did not keep it");
        }
    }

    @Override
    public void delete(String entry) throws IOException {
        run(
                open -> {
                    open.deletePassword(SERVICE, entry);
                    return entry;
                },
                "the keychain is locked or lacks its entry");
    }

    @Deactivate
    void deactivate() {
        worker.shutdownNow();
    }

    private String run(Action action, String failure) throws IOException {
        if (lacksSessionBus()) {
            throw new IOException("no keychain is running");
        }
        Future<String> result = worker.submit(() -> {
            Thread.currentThread().setContextClassLoader(getClass().getClassLoader());
            keyring = keyring == null ? Keyring.create() : keyring;
            return action.on(keyring);
        });
        try {
            return result.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (ExecutionException e) {
            throw new IOException(keyring == null ? "no keychain is running" : failure, e);
        } catch (TimeoutException | InterruptedException e) {
            result.cancel(true);
            throw new IOException(
                    "the keychain did not answer within " + PATIENCE_SECONDS + " seconds; it may be locked", e);
        }
    }

    /**
     * Saves loading the library only to learn that Linux has no bus. Some agents start wardsql with a cleared environment;
     * the user's bus then is at systemd's usual place.
     */
    private static boolean lacksSessionBus() throws IOException {
        Path self = Path.of("/proc/self");
        String address = System.getenv(SESSION_BUS);
        if (!Files.exists(self)) {
            return false;
        } else if (address != null) {
            return address.matches("unix:path=[^,;%]+")
                    && !Files.exists(Path.of(address.substring("unix:path=".length())));
        }
        Path bus = Path.of("/run/user", Files.getAttribute(self, "unix:uid").toString(), "bus");
        if (Files.exists(bus)) {
            System.setProperty(SESSION_BUS, "unix:path=" + bus);
        }
        return !Files.exists(bus);
    }
}
