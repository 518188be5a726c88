package wardsql.api.owner;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import wardsql.api.Caller;
import wardsql.api.Registration;

/** The bearer tokens of agents that connect over HTTP. A service of the core; thread-safe. */
public interface AgentTokens {
    /** Makes a token, with the owner's consent. Only its hash is kept, so this is the one time that it is seen. */
    String create(String agent, Set<String> connections, Requester requester);

    /** Replaces an agent's token in one step, with the owner's consent. The new one has the same limits. */
    String rotate(String agent, Requester requester);

    List<Entry> list();

    void revoke(String agent);

    /** The agent that a token stands for. Quick enough to ask on every request. */
    Optional<Caller> authenticate(String token);

    /** Tells the {@link Caller#id} of each token as it is revoked. The listener must not block. */
    Registration onRevoke(Consumer<String> listener);

    /**
     * A token, without its value.
     *
     * @param connections the names that it is limited to, or none for no such limit
     */
    record Entry(String agent, List<String> connections, String created) {}
}
