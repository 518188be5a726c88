package wardsql.chat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;
import wardsql.api.DataFolder;
import wardsql.api.Failure;
import wardsql.api.Folders;
import wardsql.api.Level;
import wardsql.api.Registration;
import wardsql.api.SharedConnection;
import wardsql.api.Threads;
import wardsql.api.Variables;
import wardsql.api.agent.HttpTransport;
import wardsql.api.agent.Toolbox;
import wardsql.api.chat.Chat;
import wardsql.api.chat.ChatBackend;
import wardsql.api.chat.ChatFailure;
import wardsql.api.chat.Chats;
import wardsql.api.chat.Launcher;
import wardsql.api.owner.Connections;
import wardsql.api.owner.SavedConnection;

/** Keeps the conversations, and has them follow the connections. It is not activated until one is wanted. */
@Component
public final class ChatService implements Chats {
    private static final String TEMPORARY = "temporary.";
    /** A connection is gone from the list a moment before its new name is told. */
    private static final Duration FOR_A_RENAMING = Duration.ofSeconds(1);

    /** What conversations work with. */
    record Parts(
            Toolbox toolbox,
            HttpTransport http,
            Supplier<List<SharedConnection>> connections,
            Supplier<List<ChatBackend>> backends,
            Supplier<List<Launcher>> launchers,
            Clis clis) {
        Optional<SharedConnection> connection(String name) {
            return connections.get().stream()
                    .filter(each -> each.name().equals(name))
                    .findFirst();
        }

        ChatBackend backend(String id) {
            return backends.get().stream()
                    .filter(each -> each.id().equals(id))
                    .findFirst()
                    .orElseThrow(() -> new ChatFailure(
                            ChatFailure.Kind.OTHER, "The backend " + id + " is not running. Choose another."));
        }
    }

    private final Path folder;
    private final Parts parts;
    private final List<Registration> subscriptions;
    private final Map<Path, Conversation> open = new ConcurrentHashMap<>();
    private final ScheduledExecutorService timer =
            new ScheduledThreadPoolExecutor(1, Threads.named("chats"), new ThreadPoolExecutor.DiscardPolicy());

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    private volatile List<ChatBackend> backends = List.of();

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    private volatile List<Launcher> launchers = List.of();

    @Activate
    public ChatService(
            @Reference Toolbox toolbox,
            @Reference HttpTransport http,
            @Reference Connections connections,
            @Reference DataFolder data) {
        folder = data.path().resolve("chats");
        parts = new Parts(
                toolbox,
                http,
                () -> connections.list().stream().map(SavedConnection::shared).toList(),
                () -> backends,
                () -> launchers,
                new Clis(System::nanoTime));
        subscriptions = List.of(
                connections.onChange(() -> timer.execute(() -> dismissUnshared(true))),
                connections.onRename(this::connectionRenamed));
        // What a killed process has left behind.
        folders().stream()
                .filter(each -> String.valueOf(each.getFileName()).startsWith(TEMPORARY))
                .forEach(Folders::delete);
        var unused = timer.scheduleWithFixedDelay(this::patrol, 1, 1, TimeUnit.SECONDS);
    }

    @Deactivate
    void deactivate() {
        subscriptions.forEach(Registration::close);
        timer.shutdown();
        open.values().forEach(Conversation::shutDown);
        open.values().forEach(Conversation::close);
    }

    @Override
    public List<Backend> backends(Variables variables) {
        Programs programs = new Programs(variables);
        return backends.stream()
                .sorted(Comparator.comparing(ChatBackend::id))
                .map(each -> new Backend(
                        each.id(),
                        each.title(),
                        each.installCommand(),
                        programs.find(each.program()).isPresent()))
                .toList();
    }

    @Override
    public Chat open(String id) {
        return open.computeIfAbsent(
                folderOf(id), own -> new Conversation(parts, own, true, closed -> open.remove(own, closed)));
    }

    @Override
    public Chat temporary() {
        return open.computeIfAbsent(
                folder.resolve(TEMPORARY + UUID.randomUUID()),
                own -> new Conversation(parts, own, false, closed -> {
                    open.remove(own);
                    Folders.delete(own);
                }));
    }

    @Override
    public void delete(String id) {
        Optional.ofNullable(open.get(folderOf(id))).ifPresent(Conversation::close);
        Folders.delete(folderOf(id));
    }

    private Path folderOf(String id) {
        return folder.resolve(
                id.matches("[a-z0-9_-]{1,80}")
                        ? id
                        : UUID.nameUUIDFromBytes(id.getBytes(StandardCharsets.UTF_8))
                                .toString());
    }

    private List<Path> folders() {
        try (Stream<Path> all = Files.list(folder)) {
            return all.toList();
        } catch (IOException none) {
            return List.of();
        }
    }

    /** A level that is lowered by editing the file is noticed only by looking. */
    private void patrol() {
        parts.clis().endIdle();
        if (open.values().stream().anyMatch(Conversation::isBusy)) {
            dismissUnshared(true);
        }
    }

    private void dismissUnshared(boolean mayBeRenamed) {
        for (Conversation conversation : open.values()) {
            String name = conversation.connection();
            Optional<Level> level = name.isEmpty() ? Optional.of(Level.WRITE) : levelOf(name);
            if (level.isEmpty() && mayBeRenamed) {
                var unused =
                        timer.schedule(() -> dismissUnshared(false), FOR_A_RENAMING.toMillis(), TimeUnit.MILLISECONDS);
            } else if (level.orElse(Level.NONE) == Level.NONE) {
                conversation.dismiss(name + " is no longer shared with agents, so the turn was ended.");
            }
        }
    }

    private Optional<Level> levelOf(String connection) {
        try {
            return parts.connection(connection).map(SharedConnection::level);
        } catch (Failure unreadable) {
            return Optional.of(Level.NONE);
        }
    }

    private void connectionRenamed(String from, String to) {
        Map<Path, Conversation> told = Map.copyOf(open);
        told.values().forEach(conversation -> conversation.connectionRenamed(from, to));
        timer.execute(() -> folders().stream()
                .filter(own -> !told.containsKey(own))
                .forEach(own -> open.compute(own, (unused, opened) -> {
                    if (opened != null) {
                        opened.connectionRenamed(from, to);
                    } else {
                        Transcript saved = new Transcript(Optional.of(own.resolve(Conversation.FILE)));
                        saved.connectionRenamed(from, to);
                        saved.close();
                    }
                    return opened;
                })));
    }
}
