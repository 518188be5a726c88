package wardsql.ui.approval.internal;

import java.util.Comparator;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.SWTError;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;
import org.jspecify.annotations.Nullable;
import wardsql.api.Cancellation;
import wardsql.api.ErrorCode;
import wardsql.api.Registration;
import wardsql.api.policy.Approval;
import wardsql.api.policy.Approver;
import wardsql.api.policy.Visible;
import wardsql.api.policy.Wording;
import wardsql.ui.Workbench;

/** Puts each request in a dialog, and waits for its answer on the caller's thread. */
final class WindowApprover implements Approver {
    private static final int ABOVE_A_TERMINAL = 10;

    private final Workbench workbench;
    private final Cancellation closed = new Cancellation();
    private @Nullable ApprovalDialog dialog;

    WindowApprover(Workbench workbench) {
        this.workbench = workbench;
    }

    @Override
    public int priority() {
        return ABOVE_A_TERMINAL;
    }

    @Override
    public boolean approve(Approval request, Cancellation withdrawn) {
        CompletableFuture<Boolean> answer = new CompletableFuture<>();
        String text = request instanceof Approval.Write write
                ? Visible.text(write.sql())
                : Visible.text(((Approval.Change) request).change());
        String parameters = request instanceof Approval.Write write ? Wording.parameters(write) : "";
        try (Registration unused = withdrawn.onCancel(() -> answer.complete(false));
                Registration unusedClosing = closed.onCancel(() -> answer.complete(false))) {
            workbench.ui(workbench.shell(), () -> show(request, text, parameters, answer));
            return answer.get();
        } catch (InterruptedException | ExecutionException e) {
            answer.complete(false);
            return false;
        } finally {
            workbench.ui(workbench.shell(), () -> dismiss(request, withdrawn));
        }
    }

    private void show(Approval request, String text, String parameters, CompletableFuture<Boolean> answer) {
        if (answer.isDone()) {
            return;
        }
        try {
            workbench.shell().setMinimized(false);
            ApprovalDialog opened = new ApprovalDialog(workbench, parent(), request, answer::complete);
            dialog = opened;
            opened.open(text, parameters);
            // It goes with a modal dialog that it was put over, and that is no answer.
            opened.onDispose(() -> workbench.ui(workbench.shell(), () -> show(request, text, parameters, answer)));
        } catch (RuntimeException | SWTError e) {
            answer.complete(false);
            throw e;
        }
    }

    /** Under an open modal dialog it could not be answered. */
    private Shell parent() {
        return Stream.of(workbench.shell().getDisplay().getShells())
                .filter(shell -> shell.isVisible() && (shell.getStyle() & SWT.APPLICATION_MODAL) != 0)
                .max(Comparator.comparingLong(
                        shell -> Stream.<Composite>iterate(shell, Objects::nonNull, Composite::getParent)
                                .count()))
                .orElse(workbench.shell());
    }

    private void dismiss(Approval request, Cancellation withdrawn) {
        if (dialog != null) {
            dialog.dispose();
            dialog = null;
            withdrawn
                    .reason()
                    .filter(why -> !request.agent().isEmpty())
                    .ifPresent(why -> workbench.tell("The request of " + Visible.line(request.agent())
                            + (why.code() == ErrorCode.TIMEOUT ? " timed out." : " was withdrawn.")
                            + " Nothing was done."));
        }
    }

    boolean isAsking() {
        return dialog != null;
    }

    void raise() {
        if (dialog != null) {
            dialog.raise();
        }
    }

    /** Denies what is asked now or later. */
    void close() {
        closed.cancel();
    }
}
