package wardsql.api.owner;

import java.nio.file.Path;
import java.util.Optional;
import wardsql.api.Variables;

/** Whoever asks for a change to what the owner keeps. It may or may not be the owner. */
public interface Requester {
    /** The variable whose value makes a script the owner. */
    String OWNER_KEY = "WARDSQL_OWNER_KEY";

    /** The environment of its process, one variable at a time or {@linkplain Variables#all all}. */
    Variables variables();

    /** The folder that relative paths start from. */
    Path workingFolder();

    /** Whether it is the owner at the window, whose request is consent enough. */
    default boolean isOwner() {
        return false;
    }

    /**
     * Lets a requester that has its own way to the owner take it. True is consent, a {@link wardsql.api.Failure} is a
     * refusal, and false leaves it to the core.
     */
    default boolean obtainsConsent(String change) {
        return false;
    }

    /** Whether a person is there to be asked. */
    boolean isInteractive();

    /** Asks a yes-or-no question. No answer is no. */
    boolean confirm(String question);

    Optional<String> askSecret(String prompt);
}
