package wardsql.ui.settings.internal;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.function.Supplier;
import wardsql.ui.Notice;
import wardsql.ui.Workbench;

/** Makes a section's changes in the background, in the order that they were asked for, even if the page closes first. */
final class Changes {
    private final Workbench workbench;
    private final Notice notice;
    private final Deque<Runnable> unfinished = new ArrayDeque<>();

    Changes(Workbench workbench, Notice notice) {
        this.workbench = workbench;
        this.notice = notice;
    }

    void make(Runnable change, Runnable afterwards) {
        make(
                () -> {
                    change.run();
                    return true;
                },
                unused -> {},
                afterwards);
    }

    /**
     * Queues a change.
     *
     * @param done runs if it succeeds, even if the page has closed
     * @param afterwards runs however it ends, if the page is still open
     */
    <T> void make(Supplier<T> change, Consumer<T> done, Runnable afterwards) {
        if (!notice.isDisposed()) {
            notice.clear();
        }
        unfinished.add(() -> workbench.background(
                workbench.shell(),
                change,
                result -> {
                    finish(afterwards);
                    done.accept(result);
                },
                failure -> {
                    finish(afterwards);
                    if (notice.isDisposed()) {
                        workbench.report(failure);
                    } else {
                        notice.failure(failure);
                    }
                }));
        if (unfinished.size() == 1) {
            unfinished.element().run();
        }
    }

    private void finish(Runnable afterwards) {
        unfinished.remove();
        if (!unfinished.isEmpty()) {
            unfinished.element().run();
        }
        if (!notice.isDisposed()) {
            afterwards.run();
        }
    }
}
