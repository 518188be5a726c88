package wardsql.tools.editor;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.SWTError;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;
import wardsql.api.Cancellation;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Level;
import wardsql.api.Registration;
import wardsql.api.policy.Visible;
import wardsql.api.tool.ToolContext;
import wardsql.ui.Page;
import wardsql.ui.SharedTab;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;

/** The open window, as calls reach it from their own threads. */
final class Desk {
    private static final Duration QUIET = Duration.ofSeconds(3);
    private static final int[] INPUT = {SWT.KeyDown, SWT.MouseDown};

    final Workbench workbench;
    final ReadRequests requests;
    final Cancellation closed = new Cancellation();

    private final Listener input = event -> lastInput = System.nanoTime();
    private final Display display;
    private long lastInput = System.nanoTime() - QUIET.toNanos();

    Desk(Workbench workbench) {
        this.workbench = workbench;
        display = workbench.shell().getDisplay();
        requests = new ReadRequests(workbench, closed);
        IntStream.of(INPUT).forEach(type -> display.addFilter(type, input));
    }

    void close() {
        IntStream.of(INPUT).forEach(type -> display.removeFilter(type, input));
        closed.cancel(new Failure(ErrorCode.CANCELLED, "The window has closed."));
    }

    /** Runs work on the UI thread, and waits for it. */
    <T> T get(Supplier<T> work) {
        return await(outcome -> outcome.complete(work.get()));
    }

    void run(Runnable work) {
        var unused = get(() -> {
            work.run();
            return work;
        });
    }

    /** Starts work on the UI thread, and waits until that completes its outcome. */
    <T> T await(Consumer<CompletableFuture<T>> work) {
        CompletableFuture<T> outcome = new CompletableFuture<>();
        try (Registration unused = closed.onCancel(() -> closed.reason().ifPresent(outcome::completeExceptionally))) {
            workbench.ui(workbench.shell(), () -> {
                try {
                    closed.check();
                    work.accept(outcome);
                } catch (RuntimeException | SWTError e) {
                    outcome.completeExceptionally(e);
                }
            });
            return outcome.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof Failure failure ? failure : Failure.unexpected(e);
        }
    }

    /** Those on a connection at a level other than none. On the UI thread. */
    List<Tab> tabs(Levels levels) {
        return workbench.pages().stream()
                .flatMap(page -> page.shared().stream().map(shared -> {
                    SharedTab.State state = shared.state();
                    return new Tab(
                            page,
                            shared,
                            state,
                            levels.on(state.connection()),
                            workbench.activePage().equals(Optional.of(page)));
                }))
                .filter(tab -> tab.level() != Level.NONE)
                .toList();
    }

    /** By default the one in front. A tab that is not shared is one that does not exist. On the UI thread. */
    Tab tab(Levels levels, Optional<String> id) {
        return tabs(levels).stream()
                .filter(tab -> id.map(tab.id()::equals).orElse(tab.inFront()))
                .findFirst()
                .orElseThrow(() -> new Failure(
                        ErrorCode.NOT_EXPOSED,
                        (id.isPresent() ? "No tab with that id" : "No tab in front")
                                + " is on a connection that is shared with you. Call list_tabs."));
    }

    /**
     * Brings a page to the front, unless the user is at work and the next key would land in it. Returns whether it is there. On
     * the UI thread.
     */
    boolean show(Page page) {
        Shell active = display.getActiveShell();
        if (System.nanoTime() - lastInput >= QUIET.toNanos() && (active == null || active.equals(workbench.shell()))) {
            workbench.open(page);
        } else {
            workbench.openBehind(page);
        }
        return workbench.activePage().map(Page::id).equals(Optional.of(page.id()));
    }

    /** Says in the status bar what an agent did. On the UI thread. */
    void tell(ToolContext context, String did) {
        workbench.tell(agent(context) + " " + Visible.line(did));
    }

    /** The caller's name, fit to be shown. */
    static String agent(ToolContext context) {
        String name = context.caller().name();
        return name.isBlank() ? "An agent" : Visible.line(Widgets.oneLine(name, 40));
    }
}
