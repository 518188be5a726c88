package wardsql.core;

import java.nio.file.Path;
import java.util.Optional;
import wardsql.api.Variables;
import wardsql.api.owner.Requester;

/** A stand-in for the person at the window, or for a script without the key. */
public record Asker(boolean isOwner) implements Requester {
    @Override
    public Variables variables() {
        return Variables.NONE;
    }

    @Override
    public Path workingFolder() {
        return Path.of("");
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
