package wardsql.core.store;

import java.util.List;
import java.util.function.Supplier;

/** Something on disk that the seal covers. */
public interface SealedPart {
    /** As it is on disk now. It does not wait for the seal to be verified. */
    Snapshot snapshot();

    /** Makes the disk say what is honoured. */
    void discard();

    /**
     * A part at one moment.
     *
     * @param copy what the seal would hold if the owner confirmed it
     * @param edits what is looser than the seal allows, in words for the owner
     */
    record Snapshot(String name, Supplier<String> copy, List<String> edits) {}
}
