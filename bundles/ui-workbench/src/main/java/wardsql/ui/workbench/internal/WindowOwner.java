package wardsql.ui.workbench.internal;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.eclipse.swt.SWT;
import org.eclipse.swt.SWTException;
import wardsql.api.Variables;
import wardsql.api.owner.OwnerPrompt;
import wardsql.api.owner.Requester;
import wardsql.invocation.Invocation;
import wardsql.ui.FormDialog;
import wardsql.ui.Workbench;

/** The person at the window, who asks for changes and answers the requests of other processes. */
final class WindowOwner implements Requester, OwnerPrompt {
    private final Workbench workbench;
    private final Invocation invocation;

    WindowOwner(Workbench workbench, Invocation invocation) {
        this.workbench = workbench;
        this.invocation = invocation;
    }

    @Override
    public Variables variables() {
        return Variables.of(invocation::variable, invocation::environment);
    }

    @Override
    public Path workingFolder() {
        return invocation.workingFolder();
    }

    @Override
    public boolean isOwner() {
        return true;
    }

    @Override
    public boolean isInteractive() {
        return true;
    }

    @Override
    public boolean confirm(String question) {
        return ask(false, () -> FormDialog.ask(workbench, "Allow this change?", question, "Allow") == 0);
    }

    @Override
    public Optional<String> askSecret(String prompt) {
        return ask(Optional.empty(), () -> FormDialog.askText(workbench, "Password", prompt, "", SWT.PASSWORD));
    }

    /** One question at a time, so that an answer cannot land on another that has just opened over it. */
    private synchronized <T> T ask(T unanswered, Supplier<T> dialog) {
        AtomicReference<T> answer = new AtomicReference<>(unanswered);
        try {
            workbench.shell().getDisplay().syncExec(() -> {
                workbench.shell().setMinimized(false);
                answer.set(dialog.get());
            });
        } catch (SWTException closed) {
            // No answer.
        }
        return requireNonNull(answer.get());
    }
}
