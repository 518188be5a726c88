package wardsql.ui.csv.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.Theme;
import wardsql.ui.Widgets;
import wardsql.ui.csv.internal.load.Preview;
import wardsql.ui.csv.internal.load.Target;

/** Which column of the file goes into which of the table, beside the first rows as they would be stored. */
final class PreviewPane {
    private static final String SKIP = "(skip)";
    private static final int MOST_SHOWN_COLUMNS = 100;
    private static final int WIDEST_COLUMN = 32;

    private final Theme theme;
    private final Table mapping;
    private final Combo into;
    private final Table rows;
    private final Map<Integer, String> chosen = new HashMap<>();
    private List<Target.Slot> columns = List.of();

    PreviewPane(Composite parent, Theme theme, Runnable changed) {
        this.theme = theme;
        Widgets widgets = new Widgets(theme);
        Composite pane = Layouts.fill(Layouts.box(parent, 2, 0, Layouts.WIDE));
        Composite left = Layouts.box(pane, 1, 0, Layouts.GAP);
        GridData narrow = new GridData(SWT.FILL, SWT.FILL, false, true);
        narrow.widthHint = Layouts.characters(left, 46);
        left.setLayoutData(narrow);
        mapping = Widgets.named(
                Layouts.fill(widgets.table(left, SWT.SINGLE | SWT.BORDER, "In the file", "Goes into", "Type")),
                "Columns");
        Stream.of(mapping.getColumns()).forEach(column -> column.setWidth(narrow.widthHint / 3 - Layouts.TIGHT));
        Composite choice = Layouts.box(left, 2, 0, Layouts.GAP);
        widgets.label(choice, "Goes into", Role.TEXT);
        into = OptionsForm.combo(choice, "Goes into", SWT.READ_ONLY);
        into.setEnabled(false);
        rows = Widgets.named(Layouts.fill(widgets.table(pane, SWT.SINGLE | SWT.BORDER, "Line")), "Preview");
        rows.getColumn(0).setWidth(Layouts.characters(rows, 7));

        mapping.addListener(SWT.Selection, event -> showChoice());
        mapping.addListener(SWT.DefaultSelection, event -> into.setFocus());
        into.addListener(SWT.Selection, event -> {
            if (mapping.getSelectionIndex() >= 0) {
                chosen.put(
                        mapping.getSelectionIndex(),
                        into.getSelectionIndex() <= 0
                                ? ""
                                : columns.get(into.getSelectionIndex() - 1).name());
                changed.run();
            }
        });
    }

    /** The user's own choices, as a preview takes them. */
    Map<Integer, String> chosen() {
        return Map.copyOf(chosen);
    }

    void forgetChoices() {
        chosen.clear();
    }

    void clear() {
        mapping.removeAll();
        into.setEnabled(false);
        clearRows();
    }

    private void clearRows() {
        rows.removeAll();
        Stream.of(rows.getColumns()).skip(1).forEach(TableColumn::dispose);
    }

    void show(Preview preview) {
        if (!columns.equals(preview.target().columns())) {
            columns = preview.target().columns();
            into.setItems(Stream.concat(Stream.of(SKIP), columns.stream().map(Target.Slot::name))
                    .toArray(String[]::new));
        }
        mapping.setItemCount(preview.names().size());
        for (int place = 0; place < preview.names().size(); place++) {
            Optional<Target.Slot> column = preview.columnOf(place);
            TableItem item = mapping.getItem(place);
            item.setText(new String[] {
                Widgets.oneLine(preview.names().get(place), 80),
                column.map(Target.Slot::name).orElse(SKIP),
                column.map(slot -> slot.type().declared()).orElse("")
            });
            item.setForeground(1, theme.color(column.isPresent() ? Role.TEXT : Role.WARNING));
            item.setForeground(2, theme.color(Role.MUTED));
            item.setData(column.map(slot -> columns.indexOf(slot) + 1).orElse(0));
        }
        if (mapping.getSelectionIndex() < 0) {
            mapping.setSelection(0);
        }
        showChoice();
        showRows(preview);
    }

    private void showChoice() {
        int place = mapping.getSelectionIndex();
        into.setEnabled(place >= 0);
        if (place >= 0) {
            into.select((Integer) mapping.getItem(place).getData());
        }
    }

    private void showRows(Preview preview) {
        rows.setRedraw(false);
        clearRows();
        int shown = Math.min(MOST_SHOWN_COLUMNS, preview.names().size());
        for (int i = 0; i < shown; i++) {
            int place = i;
            Optional<Target.Slot> slot = preview.columnOf(place);
            String title = Widgets.oneLine(
                    slot.map(Target.Slot::name).orElse(preview.names().get(place)), WIDEST_COLUMN);
            TableColumn column = new TableColumn(
                    rows, slot.filter(given -> given.type().kind().isNumber()).isPresent() ? SWT.RIGHT : SWT.LEFT);
            column.setText(Widgets.plain(title));
            int longest = preview.rows().stream()
                    .mapToInt(row -> row.cells().get(place).text().length())
                    .reduce(title.length(), Math::max);
            column.setWidth(Layouts.characters(rows, Math.min(WIDEST_COLUMN, longest * 6 / 5 + 4)));
        }
        // The platform stretches the last column, which would push a number far from the rest.
        new TableColumn(rows, SWT.LEFT).setWidth(1);
        for (Preview.Row row : preview.rows()) {
            TableItem item = new TableItem(rows, SWT.NONE);
            item.setText(0, String.valueOf(row.line()));
            item.setForeground(0, theme.color(Role.MUTED));
            for (int place = 0; place < shown; place++) {
                Preview.Cell cell = row.cells().get(place);
                item.setText(place + 1, cell.text());
                if (cell.state() == Preview.State.UNFIT) {
                    item.setForeground(place + 1, theme.color(Role.DANGER));
                    item.setBackground(place + 1, theme.color(Role.DANGER_SURFACE));
                } else if (cell.state() != Preview.State.VALUE) {
                    item.setForeground(place + 1, theme.color(Role.MUTED));
                }
            }
        }
        rows.setRedraw(true);
    }
}
