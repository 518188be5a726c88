package wardsql.ui.editor.internal;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Layout;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Scrollable;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Widget;
import wardsql.ui.Layouts;
import wardsql.ui.Role;

/** Scrolls through a notebook's cells. Only those in view are created, measured and placed. */
final class CellList extends Composite {
    private static final int WHEEL_STEP = 20;
    private static final int GUESSED_HEIGHT = 120;

    private final NotebookPage page;

    /** The first cell in view, and how much of it is above the top. */
    private int first;

    private int hidden;
    private boolean arranging;
    private boolean isClosing;
    private Optional<NotebookCell> wanted = Optional.empty();

    CellList(Composite parent, NotebookPage page) {
        super(parent, SWT.V_SCROLL | SWT.NO_FOCUS);
        this.page = page;
        page.workbench.theme().paint(this, Role.PANEL, Role.TEXT);
        setLayout(new Layout() {
            @Override
            protected Point computeSize(Composite list, int widthHint, int heightHint, boolean flush) {
                return new Point(0, 0);
            }

            @Override
            protected boolean flushCache(Control changed) {
                if (changed instanceof CellView view) {
                    view.forgetHeight();
                }
                return true;
            }

            @Override
            protected void layout(Composite list, boolean flush) {
                arrange();
            }
        });
        getVerticalBar()
                .addListener(SWT.Selection, event -> scrollBy(getVerticalBar().getSelection() - top()));
        addListener(SWT.Dispose, event -> isClosing = true);
        filter(SWT.MouseVerticalWheel, this::wheel);
        filter(SWT.MouseDown, this::follow);
        filter(SWT.FocusIn, this::follow);
    }

    /** The focus of a cell that goes rests here, where it makes no other cell the current one. */
    @Override
    public boolean setFocus() {
        return isClosing || forceFocus();
    }

    boolean isClosing() {
        return isClosing;
    }

    private void filter(int type, Listener listener) {
        Display display = getDisplay();
        display.addFilter(type, listener);
        addListener(SWT.Dispose, event -> display.removeFilter(type, listener));
    }

    private Optional<CellView> viewOf(Widget widget) {
        for (Control at = widget instanceof Control control && !widget.isDisposed() ? control : null;
                at != null && !(at instanceof Shell);
                at = at.getParent()) {
            if (at instanceof CellView view && equals(view.getParent())) {
                return Optional.of(view);
            }
        }
        return Optional.empty();
    }

    private void follow(Event event) {
        if (!arranging && !isClosing) {
            viewOf(event.widget)
                    .map(CellView::cell)
                    .filter(page.cells().all()::contains)
                    .ifPresent(page.cells()::setCurrent);
        }
    }

    /** A grid or a long text takes the wheel only while it has the focus, so that it does not trap the pointer. */
    private void wheel(Event event) {
        boolean scrollsItself = event.widget instanceof Scrollable inner
                && inner.isFocusControl()
                && inner.getVerticalBar() != null
                && inner.getVerticalBar().getThumb() < inner.getVerticalBar().getMaximum();
        if (equals(event.widget) || (viewOf(event.widget).isPresent() && !scrollsItself)) {
            event.doit = false;
            event.type = SWT.None;
            scrollBy(-event.count * WHEEL_STEP);
        }
    }

    private void scrollBy(int pixels) {
        hidden += pixels;
        arrange();
    }

    /** Scrolls as little as shows the cell, or its start if it does not fit. */
    void reveal(NotebookCell cell) {
        wanted = Optional.of(cell);
        arrange();
    }

    private List<NotebookCell> cells() {
        return page.cells().all();
    }

    private int width() {
        return getClientArea().width - 2 * Layouts.WIDE;
    }

    private int measured(int index) {
        return cells().get(index).view().height(width()) + Layouts.GAP;
    }

    private int estimated(int index) {
        return cells().get(index)
                        .existingView()
                        .map(CellView::lastHeight)
                        .filter(height -> height > 0)
                        .orElse(GUESSED_HEIGHT)
                + Layouts.GAP;
    }

    private int top() {
        return IntStream.range(0, Math.min(first, cells().size()))
                        .map(this::estimated)
                        .sum()
                + hidden;
    }

    private void arrange() {
        int room = getClientArea().height - Layouts.GAP;
        if (arranging || isClosing || width() <= 0 || room <= 0) {
            return;
        }
        arranging = true;
        try {
            first = Math.min(first, cells().size() - 1);
            wanted.map(cells()::indexOf).filter(index -> index >= 0).ifPresent(index -> scrollTo(index, room));
            wanted = Optional.empty();
            settle();
            int bottom = bottom(cells().size() - 1, room);
            if (bottom < room) {
                hidden -= room - bottom;
                settle();
            }
            place(room);
            int total = IntStream.range(0, cells().size()).map(this::estimated).sum();
            getVerticalBar().setValues(top(), 0, Math.max(total, room), room, WHEEL_STEP, room);
        } finally {
            arranging = false;
        }
    }

    private void scrollTo(int index, int room) {
        if (index <= first) {
            first = index;
            hidden = 0;
        } else if (bottom(index, room) > room) {
            first = index;
            hidden = Math.min(0, measured(index) - room);
        }
    }

    /** Where a cell ends; or some place past the room, if it is beyond that. */
    private int bottom(int last, int room) {
        int y = -hidden;
        for (int index = first; index <= last && y <= room; index++) {
            y += measured(index);
        }
        return y;
    }

    /** Finds the first cell in view. Those that a long jump passes are not measured. */
    private void settle() {
        int near = 2 * getClientArea().height;
        while (hidden < 0 && first > 0) {
            first--;
            hidden += hidden < -near ? estimated(first) : measured(first);
        }
        while (first < cells().size() - 1) {
            int height = hidden > near && hidden >= estimated(first) ? estimated(first) : measured(first);
            if (hidden < height) {
                break;
            }
            hidden -= height;
            first++;
        }
        hidden = Math.max(0, hidden);
    }

    private void place(int room) {
        int y = Layouts.GAP - hidden;
        for (int index = 0; index < cells().size(); index++) {
            NotebookCell cell = cells().get(index);
            if (index >= first && y < room + Layouts.GAP) {
                int height = cell.view().height(width());
                cell.view().place(index + 1, new Rectangle(Layouts.WIDE, y, width(), height));
                y += height + Layouts.GAP;
            } else if (cell.equals(page.cells().current())) {
                // Hiding it would take the focus from it.
                int height = cell.view().height(width());
                cell.view().place(index + 1, new Rectangle(Layouts.WIDE, -height - 1, width(), height));
            } else {
                cell.existingView().ifPresent(view -> view.setVisible(false));
            }
        }
    }
}
