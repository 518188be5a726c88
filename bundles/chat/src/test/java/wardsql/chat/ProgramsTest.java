package wardsql.chat;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wardsql.api.chat.Chats;
import wardsql.api.owner.Requester;

class ProgramsTest {
    @TempDir
    Path home;

    private Path install(String name) throws IOException {
        Path file = home.resolve(name);
        Files.createDirectories(file.getParent());
        assertThat(Files.createFile(file).toFile().setExecutable(true)).isTrue();
        return file;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {".local/bin", ".claude/local", ".volta/bin", ".nvm/versions/node/v20.1.0/bin", "prefix/bin"})
    void findsAProgramAndItsNodeWithAPoorPath(String folder) throws IOException {
        Files.writeString(home.resolve(".npmrc"), "prefix = ~/prefix\n");
        install(".nvm/versions/node/v9.0.0/bin/some-agent");
        Path program = install(folder + "/some-agent");
        install(folder + "/node");
        Programs programs = Programs.of(Map.of("HOME", home.toString(), "PATH", "/nowhere"));
        assertThat(programs.find("some-agent")).contains(program);
        assertThat(programs.environmentFor(program, "token")).containsEntry("PATH", "/nowhere:" + program.getParent());
    }

    @Test
    void thePathComesFirstUnlessFoldersAreNamed() throws IOException {
        install(".local/bin/some-agent");
        Path onPath = install("first/some-agent");
        Map<String, String> environment =
                new HashMap<>(Map.of("HOME", home.toString(), "PATH", ":.:" + onPath.getParent()));
        assertThat(Programs.of(environment).find("some-agent")).contains(onPath);
        environment.put(Chats.SEARCH_PATH, home.toString());
        assertThat(Programs.of(environment).find("some-agent")).isEmpty();
    }

    @Test
    void aChildGetsItsTokenAndNoOwnerKey() {
        assertThat(Programs.of(Map.of(Requester.OWNER_KEY, "key", "no_proxy", "corp", "OWN", "value"))
                        .environmentFor(home, "token"))
                .doesNotContainKey(Requester.OWNER_KEY)
                .containsAllEntriesOf(Map.of(
                        "OWN",
                        "value",
                        "WARDSQL_MCP_TOKEN",
                        "token",
                        "NO_PROXY",
                        "corp,127.0.0.1",
                        "no_proxy",
                        "corp,127.0.0.1"));
    }
}
