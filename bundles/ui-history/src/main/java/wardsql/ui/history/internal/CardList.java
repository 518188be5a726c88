package wardsql.ui.history.internal;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.ACC;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import wardsql.ui.Role;
import wardsql.ui.Theme;
import wardsql.ui.Widgets;

/** A list of cards that paints only those in view, so that it can be refilled many times a second. */
final class CardList<T> extends Canvas {
    private final Theme theme;
    private final Function<T, Card> cards;
    private final Function<T, Object> identity;
    private List<T> items = List.of();
    private int selected = -1;
    private int rowHeight = 1;

    CardList(Composite parent, Theme theme, String name, Function<T, Card> cards, Function<T, Object> identity) {
        super(parent, SWT.DOUBLE_BUFFERED | SWT.V_SCROLL);
        this.theme = theme;
        this.cards = cards;
        this.identity = identity;
        theme.paint(this, Role.SURFACE, Role.TEXT);
        theme.follow(this, this::measure);
        getAccessible()
                .addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = name
                        + selection()
                                .map(item -> ": " + cards.apply(item).inWords())
                                .orElse("")));
        getVerticalBar().addListener(SWT.Selection, event -> redraw());
        addListener(SWT.Paint, event -> paint(event.gc));
        addListener(SWT.Resize, event -> scrollTo(offset()));
        addListener(SWT.Traverse, event -> event.doit = event.keyCode == SWT.TAB);
        addListener(SWT.KeyDown, this::move);
        addListener(SWT.FocusIn, event -> redraw());
        addListener(SWT.FocusOut, event -> redraw());
        addListener(SWT.MouseDown, event -> {
            selected = indexAt(event.y);
            setFocus();
            redraw();
        });
        addListener(
                SWT.MouseHover,
                event -> setToolTipText(item(indexAt(event.y))
                        .map(item -> Widgets.plain(cards.apply(item).inWords()))
                        .orElse(null)));
    }

    /** Keeps the selection, and unless the list is at its top, keeps the rows in view where they are. */
    void show(List<T> newItems) {
        int offset = offset();
        Optional<T> first = offset == 0 ? Optional.empty() : item(offset / rowHeight);
        Optional<T> chosen = selection();
        items = newItems;
        selected = indexOf(chosen);
        measure();
        scrollTo(first.isEmpty() || indexOf(first) < 0 ? 0 : indexOf(first) * rowHeight + offset % rowHeight);
    }

    Optional<T> selection() {
        return item(selected);
    }

    /** Takes the focus, with some row selected if there is one. */
    void enter() {
        if (!items.isEmpty()) {
            select(Math.max(selected, 0));
            setFocus();
        }
    }

    void onKey(int key, Consumer<T> use) {
        addListener(SWT.KeyDown, event -> {
            int pressed = event.keyCode == SWT.KEYPAD_CR ? SWT.CR : event.keyCode;
            if (((event.stateMask & SWT.MODIFIER_MASK) | pressed) == key) {
                selection().ifPresent(use);
            }
        });
    }

    /** Takes 1 for a click and 2 for a double click. */
    void onClick(int count, Consumer<T> use) {
        addListener(SWT.MouseUp, event -> {
            if (event.button == 1 && event.count == count && getClientArea().contains(event.x, event.y)) {
                selection().ifPresent(use);
            }
        });
    }

    private void move(Event event) {
        int page = Math.max(1, getClientArea().height / rowHeight);
        switch (event.keyCode) {
            case SWT.ARROW_UP -> select(selected - 1);
            case SWT.ARROW_DOWN -> select(selected + 1);
            case SWT.PAGE_UP -> select(selected - page);
            case SWT.PAGE_DOWN -> select(selected + page);
            case SWT.HOME -> select(0);
            case SWT.END -> select(items.size() - 1);
            default -> {
                return;
            }
        }
        event.doit = false;
    }

    private void select(int index) {
        selected = Math.min(items.size() - 1, Math.max(0, index));
        int top = selected * rowHeight;
        scrollTo(Math.min(top, Math.max(offset(), top + rowHeight - getClientArea().height)));
        getAccessible().sendEvent(ACC.EVENT_NAME_CHANGED, null);
    }

    private Optional<T> item(int index) {
        return index >= 0 && index < items.size() ? Optional.of(items.get(index)) : Optional.empty();
    }

    private int indexOf(Optional<T> item) {
        return item.map(identity)
                .map(wanted -> items.stream().map(identity).toList().indexOf(wanted))
                .orElse(-1);
    }

    private int indexAt(int y) {
        int index = (y + offset()) / rowHeight;
        return index < items.size() ? index : -1;
    }

    private int offset() {
        return getVerticalBar().getSelection();
    }

    private void scrollTo(int offset) {
        int page = Math.max(1, getClientArea().height);
        int total = Math.max(page, items.size() * rowHeight);
        getVerticalBar().setValues(Math.max(0, Math.min(offset, total - page)), 0, total, page, rowHeight, page);
        getVerticalBar().setVisible(total > page);
        redraw();
    }

    private void measure() {
        GC gc = new GC(this);
        rowHeight = Card.height(
                gc,
                theme,
                item(0).map(cards).filter(card -> !card.outcome().isEmpty()).isPresent());
        gc.dispose();
        scrollTo(offset());
    }

    private void paint(GC gc) {
        Rectangle area = getClientArea();
        for (int i = offset() / rowHeight; i < items.size() && i * rowHeight < offset() + area.height; i++) {
            Rectangle row = new Rectangle(0, i * rowHeight - offset(), area.width, rowHeight);
            if (i == selected) {
                gc.setBackground(theme.color(isFocusControl() ? Role.SELECTION : Role.PANEL));
                gc.fillRectangle(row);
            }
            gc.setBackground(theme.color(Role.LINE));
            gc.fillRectangle(0, row.y + rowHeight - 1, area.width, 1);
            cards.apply(items.get(i)).paint(gc, theme, getFont(), row);
        }
        if (isFocusControl() && selected < 0) {
            gc.setForeground(theme.color(Role.ACCENT));
            gc.drawRectangle(0, 0, area.width - 1, area.height - 1);
        }
    }
}
