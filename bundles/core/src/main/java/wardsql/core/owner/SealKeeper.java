package wardsql.core.owner;

import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Listeners;
import wardsql.api.Registration;
import wardsql.api.owner.Requester;
import wardsql.api.owner.Seal;
import wardsql.core.store.SealFile;
import wardsql.core.store.SealedPart;
import wardsql.core.store.SealedPart.Snapshot;

/** Shows the owner what was loosened on disk, and seals or discards it. */
public final class SealKeeper implements Seal {
    private static final Set<ErrorCode> REFUSALS =
            Set.of(ErrorCode.NOT_ALLOWED, ErrorCode.NOT_EXPOSED, ErrorCode.DENIED, ErrorCode.TIMEOUT);

    private final SealFile seal;
    private final Consent consent;
    private final SealedPlugins plugins;
    private final List<SealedPart> parts;
    private final Listeners<Seal> confirmations = new Listeners<>();

    public SealKeeper(SealFile seal, Consent consent, List<SealedPart> files) {
        this.seal = seal;
        this.consent = consent;
        plugins = new SealedPlugins(seal);
        parts = Stream.concat(files.stream(), Stream.of(consent.part(), plugins))
                .toList();
    }

    /** Fails unless the seal is genuine. */
    public void require() {
        seal.require();
    }

    /** Has a refusal say that edits await the owner, if any do. It names none, since the caller may not see them all. */
    public Failure explained(Failure failure) {
        try {
            return REFUSALS.contains(failure.code())
                            && seal.problem(false).isEmpty()
                            && !failure.getMessage().contains(NOTE)
                            && !status().isIntact()
                    ? new Failure(failure.code(), failure.getMessage() + "\n" + NOTE, failure)
                    : failure;
        } catch (Failure unreadable) {
            return failure;
        }
    }

    @Override
    public Status status() {
        return status(seal.problem(false), snapshots());
    }

    @Override
    public Status recheck() {
        return status(seal.problem(true), snapshots());
    }

    private List<Snapshot> snapshots() {
        return parts.stream().map(SealedPart::snapshot).toList();
    }

    private Status status(Optional<Failure> problem, List<Snapshot> snapshots) {
        List<String> edits = snapshots.stream()
                .flatMap(part -> part.edits().stream())
                .map(SealKeeper::visible)
                .toList();
        Optional<String> absent =
                Optional.of("The data folder has no seal.").filter(unused -> seal.isAbsent() && !edits.isEmpty());
        return new Status(problem.map(Failure::getMessage).or(() -> absent), edits);
    }

    /** An edited file may hold anything, and the owner must see all of it. */
    private static String visible(String edit) {
        return edit.replaceAll("[\\p{C}\\p{Zl}\\p{Zp}]", "\uFFFD");
    }

    @Override
    public void confirm(Status seen, Requester requester) {
        checkUnchanged(seen);
        consent.require(
                requester,
                "confirm wardsql's files as they are on disk"
                        + (seen.edits().isEmpty() ? "" : ", and so " + String.join("; ", seen.edits())));
        seal.replace(checkUnchanged(seen).stream()
                .collect(toMap(Snapshot::name, part -> part.copy().get())));
        confirmations.tell(this);
    }

    @Override
    public void discard(Status seen, Requester requester) {
        if (seen.problem().isPresent()) {
            throw new Failure(
                    ErrorCode.CONFLICT,
                    seen.problem().get()
                            + " So there is nothing to go back to. Mend the files by hand, then confirm them.");
        }
        consent.require(requester, "discard the edits of wardsql's files that are not honoured");
        checkUnchanged(seen);
        parts.forEach(SealedPart::discard);
    }

    private List<Snapshot> checkUnchanged(Status seen) {
        Optional<Failure> problem = seal.problem(false);
        List<Snapshot> snapshots = snapshots();
        if (!status(problem, snapshots).equals(seen)) {
            throw new Failure(
                    ErrorCode.CONFLICT, "The files were changed meanwhile, so nothing was done. Look at them again.");
        }
        return snapshots;
    }

    @Override
    public boolean coversPlugin(String entry) {
        return plugins.covers(entry);
    }

    @Override
    public void pluginsChanged(List<String> entries) {
        plugins.changed(entries);
    }

    @Override
    public Registration onConfirm(Runnable listener) {
        return confirmations.add(unused -> listener.run());
    }
}
