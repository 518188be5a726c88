package wardsql.api.owner;

import java.util.List;
import java.util.Optional;
import wardsql.api.Registration;

/**
 * Guards what the owner has consented to against edits of the stored files. What such an edit loosens is not honoured
 * until the owner confirms it. A service of the core; thread-safe. Its methods may wait for the keychain.
 */
public interface Seal {
    /** Added to a refusal that an edit may have been meant to avoid. */
    String NOTE =
            "wardsql's files were edited on disk, and what that loosened is not honoured until the owner confirms it:"
                    + " in the window, or with wardsql seal confirm.";

    /** Does not ask a keychain again that has failed, so it can be polled. */
    Status status();

    /** The same, after another try of the keychain. */
    Status recheck();

    /** Seals the files as they are, with the owner's consent. Fails with {@code conflict} unless they are as seen. */
    void confirm(Status seen, Requester requester);

    /** Takes what is not honoured out of the files, with the owner's consent. Plugins are left to {@link Plugins#remove}. */
    void discard(Status seen, Requester requester);

    /** Whether an entry of the data folder's {@code plugins} is, or is absent, as the owner left it. */
    boolean coversPlugin(String entry);

    /** Seals the present state of such entries, to which the owner has just consented. */
    void pluginsChanged(List<String> entries);

    /** Tells when the owner has confirmed. The listener may block. */
    Registration onConfirm(Runnable listener);

    /**
     * What awaits the owner.
     *
     * @param problem why the seal cannot be relied on, in which case all that the files grant counts as an edit
     * @param edits what confirming would do, such as {@code give the connection shop the level write}
     */
    record Status(Optional<String> problem, List<String> edits) {
        public boolean isIntact() {
            return problem.isEmpty() && edits.isEmpty();
        }
    }
}
