package wardsql.tools.workbench;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Variables;
import wardsql.api.owner.Requester;

/**
 * An agent, as it asks for a change. It has no variables, so an owner key in its environment counts for nothing.
 */
class AgentRequester implements Requester {
    private final Consumer<String> consent;

    /** The consent takes a change that needs the owner, and returns only if that may go ahead */
    AgentRequester(Consumer<String> consent) {
        this.consent = consent;
    }

    /** One for whom whatever needs the owner is refused, with nobody asked. */
    static AgentRequester thatOnlyTightens(String ownersCommand) {
        return new AgentRequester(change -> {
            throw loosens(change, ownersCommand);
        });
    }

    static Failure loosens(String change, String ownersCommand) {
        return new Failure(
                ErrorCode.NOT_ALLOWED,
                "An agent cannot " + change + ". The owner can, in the window or with: " + ownersCommand);
    }

    @Override
    public boolean obtainsConsent(String change) {
        consent.accept(change);
        return true;
    }

    @Override
    public Variables variables() {
        return Variables.NONE;
    }

    @Override
    public Path workingFolder() {
        return Path.of("").toAbsolutePath();
    }

    @Override
    public boolean isInteractive() {
        return false;
    }

    @Override
    public boolean confirm(String question) {
        return false;
    }

    @Override
    public Optional<String> askSecret(String prompt) {
        return Optional.empty();
    }
}
