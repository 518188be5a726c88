package wardsql.ui.settings.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class AgentClientTest {
    @Test
    void aPlainPathNeedsNoQuotes() {
        assertThat(AgentClient.CLAUDE_CODE.overStdio(Path.of("/opt/wardsql/bin/wardsql"), Optional.empty()))
                .isEqualTo("claude mcp add wardsql -- /opt/wardsql/bin/wardsql mcp");
    }

    @Test
    void pathsStayOneWordForTheShell() {
        assertThat(AgentClient.CODEX.overStdio(Path.of("/Ann's apps/wardsql"), Optional.of(Path.of("/data/$x"))))
                .isEqualTo("codex mcp add wardsql --env 'WARDSQL_HOME=/data/$x' -- '/Ann'\\''s apps/wardsql' mcp");
    }

    @Test
    void otherClientsGetJson() {
        assertThat(AgentClient.OTHER.overStdio(Path.of("/a \"b\""), Optional.empty()))
                .isEqualTo("{\"mcpServers\":{\"wardsql\":{\"command\":\"/a \\\"b\\\"\",\"args\":[\"mcp\"]}}}");
    }

    @Test
    void everyClientIsGivenTheEndpointAndTheToken() {
        assertThat(AgentClient.values())
                .allSatisfy(client ->
                        assertThat(client.overHttp(3000, "wsql_x")).contains("http://127.0.0.1:3000/mcp", "wsql_x"));
    }
}
