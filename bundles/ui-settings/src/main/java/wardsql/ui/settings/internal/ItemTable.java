package wardsql.ui.settings.internal;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import wardsql.api.Failure;
import wardsql.ui.Layouts;
import wardsql.ui.Notice;
import wardsql.ui.Role;
import wardsql.ui.Theme;
import wardsql.ui.Widgets;

/** A table that fills its place, and keeps its selection when it is refilled. The first cell names a row. */
final class ItemTable<T> {
    private final Theme theme;
    private final Table table;
    private final Label blank;
    private final Function<T, List<String>> cells;
    private final Predicate<T> alarming;
    private List<T> items = List.of();
    private Optional<Function<T, Image>> icons = Optional.empty();
    private Runnable selectionChanged = () -> {};

    /** A column, and its part of the width in per cent. */
    record Heading(String title, int percent) {}

    /** Rows that are {@code alarming} are red. */
    ItemTable(
            Composite parent,
            Form form,
            String name,
            List<Heading> headings,
            Function<T, List<String>> cells,
            Predicate<T> alarming) {
        this.cells = cells;
        this.alarming = alarming;
        theme = form.theme();
        Composite frame = theme.paint(Layouts.fill(Layouts.box(parent, 1, 1, 0)), Role.LINE, Role.TEXT);
        table = Widgets.named(
                Layouts.fill(form.widgets()
                        .table(
                                frame,
                                SWT.SINGLE | SWT.V_SCROLL | SWT.NO_SCROLL,
                                headings.stream().map(Heading::title).toArray(String[]::new))),
                name);
        Composite empty = theme.paint(Layouts.fill(Layouts.box(frame, 1, Layouts.MARGIN, 0)), Role.SURFACE, Role.TEXT);
        blank = theme.paint(Layouts.wide(new Label(empty, SWT.WRAP | SWT.CENTER)), Role.SURFACE, Role.MUTED);
        ((GridData) blank.getLayoutData()).grabExcessVerticalSpace = true;
        table.addListener(SWT.Resize, event -> {
            int width = table.getClientArea().width - Layouts.MARGIN;
            for (int i = 0; i < headings.size(); i++) {
                table.getColumn(i).setWidth(Math.max(0, width * headings.get(i).percent() / 100));
            }
        });
        table.addListener(SWT.Selection, event -> selectionChanged.run());
        theme.follow(table, this::colour);
        show(List.of(), "Loading…");
    }

    void showIcons(Function<T, Image> iconOf) {
        icons = Optional.of(iconOf);
    }

    Table control() {
        return table;
    }

    void show(List<T> newItems, String ifEmpty) {
        Optional<String> chosen = selection().map(item -> cells.apply(item).get(0));
        items = newItems;
        table.setItemCount(items.size());
        // GTK selects a neighbour of a row that goes, and a second key press must not act on that.
        table.deselectAll();
        for (int i = 0; i < items.size(); i++) {
            List<String> row = cells.apply(items.get(i));
            table.getItem(i).setText(row.toArray(String[]::new));
            if (chosen.equals(Optional.of(row.get(0)))) {
                table.setSelection(i);
            }
        }
        colour();
        Form.setText(blank, ifEmpty);
        Layouts.show(table, !items.isEmpty());
        Layouts.show(blank.getParent(), items.isEmpty());
        selectionChanged.run();
    }

    /** Empties it, and gives the cause in a notice. */
    Consumer<Failure> failingTo(Notice notice) {
        return failure -> {
            show(List.of(), "The list could not be read.");
            notice.failure(failure);
        };
    }

    Optional<T> selection() {
        int index = table.getSelectionIndex();
        return index < 0 ? Optional.empty() : Optional.of(items.get(index));
    }

    /** Tells now, and whenever the selection or the rows change. */
    void followSelection(Consumer<Optional<T>> listener) {
        selectionChanged = () -> listener.accept(selection());
        selectionChanged.run();
    }

    /** Takes the focus, with some row selected if there is one. */
    void enter() {
        if (!items.isEmpty()) {
            table.setSelection(Math.max(0, table.getSelectionIndex()));
            table.setFocus();
            selectionChanged.run();
        }
    }

    private void colour() {
        for (int i = 0; i < items.size(); i++) {
            if (icons.isPresent()) {
                table.getItem(i).setImage(icons.get().apply(items.get(i)));
            }
            boolean red = alarming.test(items.get(i));
            table.getItem(i).setForeground(red ? theme.color(Role.DANGER) : null);
            table.getItem(i).setBackground(red ? theme.color(Role.DANGER_SURFACE) : null);
        }
    }
}
