package wardsql.it.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import wardsql.api.chat.ChatBackend;
import wardsql.api.chat.ChatEvent;
import wardsql.api.chat.ChatFailure;
import wardsql.chat.claude.ClaudeBackend;
import wardsql.chat.codex.CodexBackend;

/** A chat backend in the tests' own process, with a product's environment, and the events of its latest turn. */
public final class DrivenCli implements AutoCloseable {

    public final List<ChatEvent> events = new CopyOnWriteArrayList<>();
    public final ChatBackend.Driver driver;

    /** A server's endpoint, and a token for it. */
    public record Tools(URI endpoint, String token) {}

    public DrivenCli(String cli, Product product, Tools tools, Optional<String> resume) throws IOException {
        ChatBackend backend = cli.equals("claude") ? new ClaudeBackend() : new CodexBackend();
        Map<String, String> environment = new HashMap<>(product.environment);
        environment.remove("WARDSQL_OWNER_KEY");
        environment.put(ChatBackend.Launch.TOKEN_VARIABLE, tools.token());
        Path program = product.folder.resolve("programs").resolve(cli);
        Path folder = Files.createDirectories(product.folder.resolve("a conversation"));
        driver = backend.start(
                new ChatBackend.Launch(program, environment, folder, tools.endpoint(), "Mind the data.", resume),
                events::add);
    }

    public DrivenCli send(String message) {
        events.clear();
        driver.send(message);
        return this;
    }

    public <T extends ChatEvent> List<T> all(Class<T> type) {
        return events.stream().filter(type::isInstance).map(type::cast).toList();
    }

    public <T extends ChatEvent> T await(Class<T> type) {
        Eventually.check(() -> assertThat(events).hasAtLeastOneElementOfType(type));
        return all(type).get(0);
    }

    /** Waits for a turn that succeeds or is interrupted. */
    public String answer() {
        assertThat(await(ChatEvent.Ended.class).failure()).isEmpty();
        assertThat(all(ChatEvent.Ended.class)).hasSize(1);
        return all(ChatEvent.Text.class).stream().map(ChatEvent.Text::delta).collect(Collectors.joining());
    }

    public ChatFailure failure() {
        return await(ChatEvent.Ended.class).failure().orElseThrow();
    }

    /** The processes that work in a folder within the product's, as the CLIs do, even those whose parent is gone. */
    public static List<ProcessHandle> processes(Product product) {
        return ProcessHandle.allProcesses()
                .filter(process -> {
                    try {
                        return Files.readSymbolicLink(Path.of("/proc/" + process.pid() + "/cwd"))
                                .toString()
                                .startsWith(product.folder + "/");
                    } catch (IOException goneOrAnotherUsers) {
                        return false;
                    }
                })
                .toList();
    }

    /** The process that the backend has started. */
    public static ProcessHandle child(Product product) {
        return processes(product).stream()
                .filter(process -> process.parent().equals(Optional.of(ProcessHandle.current())))
                .findFirst()
                .orElseThrow();
    }

    @Override
    public void close() {
        driver.close();
    }
}
