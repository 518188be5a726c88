package wardsql.ui.explorer.internal;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.swt.widgets.Widget;
import org.jspecify.annotations.Nullable;
import wardsql.ui.Widgets;

/**
 * Makes a native tree show rows. Items that stay are kept, and with them the selection and the place. Each item costs
 * the toolkit time, so the work is done in slices, between which the window answers.
 */
final class RowTree {
    private static final long SLICE_NANOS = TimeUnit.MILLISECONDS.toNanos(5);

    private final Tree tree;
    private final Deque<Runnable> steps = new ArrayDeque<>();
    private final Runnable nextSlice = this::slice;
    private boolean disposing;

    RowTree(Tree tree) {
        this.tree = tree;
    }

    static Row row(Widget item) {
        return (Row) item.getData();
    }

    /** Tells when the user selects a row. */
    void onSelect(Runnable listener) {
        tree.addListener(SWT.Selection, event -> {
            if (!disposing) {
                listener.run();
            }
        });
    }

    /** Replaces work that is unfinished. */
    void show(List<Row> rows, Runnable done) {
        stop();
        steps.add(done);
        merge(null, rows);
        slice();
    }

    /** The rows on their way are out of date. */
    void stop() {
        steps.clear();
    }

    Optional<TreeItem> selected() {
        return Stream.of(tree.getSelection()).findFirst();
    }

    /** The first such item among those that are not folded away. */
    Optional<TreeItem> find(Predicate<Row> wanted) {
        return find(tree.getItems(), wanted);
    }

    private static Optional<TreeItem> find(TreeItem[] items, Predicate<Row> wanted) {
        for (TreeItem item : items) {
            Optional<TreeItem> found = wanted.test(row(item))
                    ? Optional.of(item)
                    : row(item).open() ? find(item.getItems(), wanted) : Optional.empty();
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    private void slice() {
        long start = System.nanoTime();
        while (!steps.isEmpty() && !tree.isDisposed()) {
            if (System.nanoTime() - start > SLICE_NANOS) {
                // A timer, since a chain of asyncExec calls would keep input and painting waiting.
                tree.getDisplay().timerExec(1, nextSlice);
                return;
            }
            steps.pop().run();
        }
    }

    private void merge(@Nullable TreeItem parent, List<Row> rows) {
        Set<List<Object>> wanted = rows.stream().map(Row::key).collect(toSet());
        // What has changed places is made anew, which leaves its old item at the end.
        steps.push(() -> Stream.of(items(parent)).skip(rows.size()).forEach(this::discard));
        for (int i = rows.size() - 1; i >= 0; i--) {
            int index = i;
            steps.push(() -> place(parent, index, rows.get(index)));
        }
        Stream.of(items(parent))
                .filter(item -> !wanted.contains(row(item).key()))
                .forEach(this::discard);
    }

    private void discard(TreeItem item) {
        steps.push(() -> dispose(item));
        if (row(item).open()) {
            steps.push(() -> Stream.of(item.getItems()).forEach(this::discard));
        }
    }

    /** The toolkit would select a neighbour, which may belong to another connection. */
    private void dispose(TreeItem item) {
        Optional<TreeItem> before = selected();
        disposing = true;
        item.dispose();
        if (!selected().equals(before)) {
            tree.deselectAll();
            before.filter(kept -> !kept.isDisposed()).ifPresent(tree::select);
        }
        disposing = false;
    }

    private void place(@Nullable TreeItem parent, int index, Row row) {
        TreeItem item = itemAt(parent, index)
                .filter(old -> row(old).key().equals(row.key()))
                .orElseGet(() ->
                        parent == null ? new TreeItem(tree, SWT.NONE, index) : new TreeItem(parent, SWT.NONE, index));
        Object old = item.getData();
        item.setData(row);
        // For screen readers: what is seen is painted.
        item.setText(Widgets.oneLine(row.label() + " " + row.detail(), RowPainter.MOST_CHARACTERS));
        if (old instanceof Row before && !before.connection().equals(row.connection())) {
            tree.redraw();
        }
        if (parent != null && index == 0 && parent.getExpanded() != row(parent).open()) {
            parent.setExpanded(row(parent).open());
        }
        merge(item, row.children());
    }

    private Optional<TreeItem> itemAt(@Nullable TreeItem parent, int index) {
        if (index >= (parent == null ? tree.getItemCount() : parent.getItemCount())) {
            return Optional.empty();
        }
        return Optional.of(parent == null ? tree.getItem(index) : parent.getItem(index));
    }

    private TreeItem[] items(@Nullable TreeItem parent) {
        return parent == null ? tree.getItems() : parent.getItems();
    }
}
