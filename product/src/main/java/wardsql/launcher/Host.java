package wardsql.launcher;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import wardsql.invocation.Invocation;
import wardsql.invocation.Program;
import wardsql.invocation.Window;

/** The process that holds the lock: it runs its own command and those of the relays, then hands over and lets go. */
final class Host {
    /** How long the relays' calls get to finish. It is well above the default timeout of a statement. */
    private static final Duration HANDOVER_PATIENCE = Duration.ofSeconds(90);

    private final Home home;
    private final Closeable lock;
    private final Map<RemoteInvocation, Thread> relays = new HashMap<>();
    private final CompletableFuture<Void> leaving = new CompletableFuture<>();

    private volatile boolean hasWindow;

    Host(Home home, Closeable lock) {
        this.home = home;
        this.lock = lock;
    }

    Ending run(LocalInvocation own) throws IOException {
        hasWindow = wantsWindow(own);
        CompletableFuture<Void> over = new CompletableFuture<>();
        Thread onSignal = new Thread(() -> {
            own.abandon();
            over.join();
        });
        Runtime.getRuntime().addShutdownHook(onSignal);
        // Relays that come during the start wait in the socket's queue.
        try (lock;
                ServerSocketChannel socket = home.listen()) {
            Platform platform = new Platform(home, hasWindow);
            try {
                Program program = platform.program();
                Daemon.start("accept", () -> accept(socket, program));
                var unused = leaving.thenRun(own::handOver);
                int exitCode = program.run(own);
                return Ending.of(exitCode, own);
            } finally {
                leave(socket);
                platform.stop();
            }
        } finally {
            over.complete(null);
        }
    }

    private static boolean wantsWindow(Invocation invocation) {
        return invocation.arguments().equals(List.of(Window.ARGUMENT));
    }

    private void accept(ServerSocketChannel socket, Program program) {
        try {
            while (true) {
                SocketChannel relay = socket.accept();
                Daemon.start("relay", () -> serve(new Frames(relay), program));
            }
        } catch (IOException closed) {
            // The host is leaving.
        }
    }

    private void serve(Frames frames, Program program) {
        RemoteInvocation invocation = null;
        try (frames) {
            invocation = RemoteInvocation.greet(frames);
            if (!hasWindow && (wantsWindow(invocation) || Installation.isOlderThan(invocation.version()))) {
                leaving.complete(null);
            } else if (admit(invocation)) {
                invocation.run(program);
            }
        } catch (IOException gone) {
            // The relay has ended, and so has its command.
        } finally {
            synchronized (this) {
                relays.remove(invocation);
            }
        }
    }

    /** A relay that is turned away tries again. The welcome goes out under the lock, so that it precedes any goodbye. */
    private synchronized boolean admit(RemoteInvocation invocation) throws IOException {
        if (leaving.isDone()) {
            return false;
        }
        invocation.welcome();
        relays.put(invocation, Thread.currentThread());
        return true;
    }

    private void leave(ServerSocketChannel socket) throws IOException {
        Map<RemoteInvocation, Thread> remaining;
        synchronized (this) {
            leaving.complete(null);
            remaining = Map.copyOf(relays);
        }
        socket.close();
        home.removeSocket();
        remaining.keySet().forEach(relay -> Daemon.start("goodbye", relay::announceLeaving));
        long deadline = System.nanoTime() + HANDOVER_PATIENCE.toNanos();
        try {
            for (Thread relay : remaining.values()) {
                TimeUnit.NANOSECONDS.timedJoin(relay, deadline - System.nanoTime());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
