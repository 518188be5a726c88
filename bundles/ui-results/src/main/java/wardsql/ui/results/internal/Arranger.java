package wardsql.ui.results.internal;

import java.util.Arrays;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.jspecify.annotations.Nullable;
import wardsql.api.Cancellation;
import wardsql.data.Arrangement;

/** Sorts and filters a result off the UI thread. The latest request stands. */
final class Arranger {
    private static final int RETRY_MILLIS = 100;

    private final ResultView view;
    private final Grid grid;
    private Cancellation arranging = new Cancellation();
    private boolean busy;

    Arranger(ResultView view) {
        this.view = view;
        grid = view.grid;
    }

    boolean isBusy() {
        return busy;
    }

    void cancel() {
        arranging.cancel();
    }

    void sortBy(int column) {
        rearrange(grid.arrangement.toggled(column));
    }

    void filter(String text) {
        if (!text.equals(grid.arrangement.filter())) {
            rearrange(grid.arrangement.filtered(text));
        }
    }

    private void rearrange(Arrangement arrangement) {
        arrange(arrangement, () -> {
            grid.select(0, grid.column(), 0, grid.column());
            grid.scrollTo(0, grid.geometry.left);
        });
    }

    void arrange(Arrangement arrangement, Runnable then) {
        arranging.cancel();
        Cancellation mine = new Cancellation();
        arranging = mine;
        grid.arrangement = arrangement;
        Consumer<int @Nullable []> show = order -> {
            view.editing.field.commit();
            busy = false;
            grid.sheet.arrange(order);
            grid.sync();
            then.run();
            view.reloadChart();
        };
        if (arrangement.equals(Arrangement.NONE)) {
            show.accept(null);
            return;
        }
        busy = true;
        grid.sync();
        view.workbench.background(
                view,
                () -> arrangement.apply(view.result.store, mine),
                order -> whenNoDialog(() -> {
                    if (!mine.isCancelled()) {
                        show.accept(order);
                    }
                }),
                failure -> {
                    if (!mine.isCancelled()) {
                        rearrange(Arrangement.NONE);
                        view.notice.failure(failure);
                    }
                });
    }

    /** A dialog may be about a row, whose place must then not change. */
    private void whenNoDialog(Runnable work) {
        if (view.isDisposed()) {
            return;
        }
        if (Arrays.stream(view.getShell().getShells())
                .anyMatch(shell -> shell.isVisible() && (shell.getStyle() & SWT.APPLICATION_MODAL) != 0)) {
            view.getDisplay().timerExec(RETRY_MILLIS, () -> whenNoDialog(work));
        } else {
            work.run();
        }
    }
}
