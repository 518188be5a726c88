package wardsql.ui.explorer.internal;

import java.nio.file.Path;
import java.util.Optional;
import wardsql.api.Variables;
import wardsql.api.owner.Requester;

/** The owner at the connection dialog, which answers the core's questions in place. For one request. */
final class QuietOwner implements Requester {
    private final Requester owner;
    private volatile Optional<String> question = Optional.empty();

    QuietOwner(Requester owner) {
        this.owner = owner;
    }

    /** Why the keychain did not take the password. That is all that the core asks of the owner. */
    Optional<String> keychainProblem() {
        return question.map(text -> text.replaceFirst("(?<=\\.) [^.]*\\?$", ""));
    }

    @Override
    public Variables variables() {
        return owner.variables();
    }

    @Override
    public Path workingFolder() {
        return owner.workingFolder();
    }

    @Override
    public boolean isOwner() {
        return owner.isOwner();
    }

    @Override
    public boolean isInteractive() {
        return false;
    }

    @Override
    public boolean confirm(String asked) {
        question = Optional.of(asked);
        return false;
    }

    @Override
    public Optional<String> askSecret(String prompt) {
        return Optional.empty();
    }
}
