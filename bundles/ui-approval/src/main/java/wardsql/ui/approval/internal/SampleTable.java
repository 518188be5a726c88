package wardsql.ui.approval.internal;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.jspecify.annotations.Nullable;
import wardsql.api.policy.Preview;
import wardsql.api.policy.Visible;
import wardsql.api.policy.Wording;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.Theme;
import wardsql.ui.Widgets;

/** A preview's sample as a diff: each row as it is, and below that as it will be. */
final class SampleTable {
    private static final int MOST_LINES = 8;
    private static final int WIDEST_COLUMN = 44;

    private SampleTable() {}

    static void create(Composite parent, Theme theme, Preview.Rows rows) {
        String[] headers = Stream.concat(Stream.of(""), rows.columns().stream().map(Visible::line))
                .toArray(String[]::new);
        Table table = Widgets.named(new Widgets(theme).table(parent, SWT.SINGLE, headers), "Preview");
        boolean update = rows.verb().equals("UPDATE");
        for (Preview.Row row : rows.sample()) {
            side(
                    table,
                    theme,
                    update ? "before" : "deleted",
                    row.before(),
                    row.after(),
                    Role.DANGER,
                    Role.DANGER_SURFACE);
            side(table, theme, update ? "after" : "new", row.after(), row.before(), Role.SUCCESS, Role.SUCCESS_SURFACE);
        }
        for (TableColumn column : table.getColumns()) {
            column.pack();
            column.setWidth(Math.min(column.getWidth() + Layouts.WIDE, Layouts.characters(table, WIDEST_COLUMN)));
        }
        GridData data = new GridData(SWT.FILL, SWT.FILL, true, false);
        data.widthHint = 0;
        data.heightHint = table.getHeaderHeight() + Math.min(table.getItemCount(), MOST_LINES) * table.getItemHeight();
        table.setLayoutData(data);
    }

    private static void side(
            Table table,
            Theme theme,
            String name,
            List<@Nullable String> cells,
            List<@Nullable String> other,
            Role ink,
            Role surface) {
        if (cells.isEmpty()) {
            return;
        }
        TableItem item = new TableItem(table, SWT.NONE);
        item.setText(0, name);
        for (int i = 0; i < cells.size(); i++) {
            item.setText(i + 1, Wording.cell(cells.get(i)));
        }
        theme.follow(item, () -> {
            item.setForeground(0, theme.color(ink));
            for (int i = 0; i < cells.size(); i++) {
                boolean changes = other.isEmpty() || !Objects.equals(cells.get(i), other.get(i));
                item.setBackground(i + 1, theme.color(changes ? surface : Role.SURFACE));
                item.setForeground(i + 1, theme.color(changes && cells.get(i) != null ? Role.TEXT : Role.MUTED));
            }
        });
    }
}
