package wardsql.chat.driver;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Only the choice of command is tested: nothing here runs on Windows. */
class CliTest {
    @TempDir
    Path npm;

    private String create(String name) throws IOException {
        Files.createDirectories(npm.resolve(name).getParent());
        return Files.createFile(npm.resolve(name)).toString();
    }

    @Test
    void startsWhatAShimWouldStart() throws IOException {
        String binary = create("node_modules/a/a.exe");
        String script = create("node_modules/b/b.js");
        assertThat(Cli.withoutShim(npm.resolve("a.CMD"), "a/a.exe")).contains(List.of(binary));
        assertThat(Cli.withoutShim(npm.resolve("b.cmd"), "b/b.js")).contains(List.of("node", script));
        String node = create("node.exe");
        assertThat(Cli.withoutShim(npm.resolve("b.cmd"), "b/b.js")).contains(List.of(node, script));
    }

    @Test
    void neverStartsAShim() {
        assertThat(Cli.withoutShim(npm.resolve("a.cmd"), "a/a.exe")).isEmpty();
    }
}
