package wardsql.cli;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import wardsql.api.owner.AgentTokens;
import wardsql.cli.output.TextTable;

@Command(description = "Create, list or revoke the tokens of agents that connect over HTTP.")
final class TokenCommand {
    private final Console console;
    private final AgentTokens tokens;

    TokenCommand(Console console, Services services) {
        this.console = console;
        tokens = services.tokens();
    }

    @Command(description = "Print a new token, which is never shown again. Needs the owner.")
    void create(
            @Parameters(paramLabel = "NAME", description = "The agent's name in the activity log.") String agent,
            @Option(
                            names = "--connection",
                            paramLabel = "NAME",
                            description = "Limit the token to this connection. May be repeated.")
                    @Nullable
                    Set<String> connections) {
        console.out().println(tokens.create(agent, Objects.requireNonNullElse(connections, Set.of()), console));
    }

    @Command(description = "List the tokens, without their values.")
    void list() {
        TextTable table = new TextTable(List.of("agent", "created", "connections"));
        for (AgentTokens.Entry token : tokens.list()) {
            table.add(List.of(
                    token.agent(),
                    token.created(),
                    token.connections().isEmpty() ? "(all that are shared)" : String.join(", ", token.connections())));
        }
        console.out().print(table);
    }

    @Command(description = "Revoke a token, and end its sessions and calls.")
    void revoke(@Parameters(paramLabel = "NAME") String agent) {
        tokens.revoke(agent);
        console.tell("Revoked the token of " + agent + ".");
    }
}
