package wardsql.ui.explorer.internal;

import static java.util.stream.Collectors.joining;

import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeColumn;
import org.eclipse.swt.widgets.TreeItem;
import org.jspecify.annotations.Nullable;
import wardsql.api.Level;
import wardsql.api.Profile;
import wardsql.api.owner.SavedConnection;
import wardsql.ui.Icon;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.Theme;
import wardsql.ui.Widgets;

/** Paints the rows of the tree: an icon, a name, and at the right a detail. */
final class RowPainter {
    static final int MOST_CHARACTERS = 200;
    private static final int ICON = 16;

    private final Tree tree;
    private final Theme theme;

    /** Kept, since asking for it takes a round trip to the display server. */
    private int width;

    private RowPainter(Tree tree, Theme theme) {
        this.tree = tree;
        this.theme = theme;
    }

    static void install(Tree tree, Theme theme) {
        RowPainter painter = new RowPainter(tree, theme);
        TreeColumn column = new TreeColumn(tree, SWT.NONE);
        tree.addListener(SWT.Resize, event -> {
            painter.width = tree.getClientArea().width;
            column.setWidth(painter.width);
        });
        tree.addListener(SWT.EraseItem, painter::erase);
        tree.addListener(SWT.PaintItem, painter::paint);
        tree.addListener(SWT.FocusIn, event -> tree.redraw());
        tree.addListener(SWT.FocusOut, event -> tree.redraw());
        tree.addListener(SWT.MouseMove, event -> painter.tip(tree.getItem(new Point(event.x, event.y))));
        // Or the tip would stay over a menu or dialog that opens.
        for (int type : new int[] {SWT.MouseDown, SWT.MenuDetect, SWT.KeyDown, SWT.MouseExit}) {
            tree.addListener(type, event -> painter.tip(null));
        }
        theme.paint(tree, Role.SURFACE, Role.TEXT);
        // GTK would draw a selected row's arrow in white, for a selection colour that is not used here.
        theme.follow(
                tree,
                () -> tree.setData(
                        "org.eclipse.swt.internal.gtk.css",
                        String.format("treeview.view.expander { color: #%06x; }", Role.MUTED.rgb(theme.isDark()))));
    }

    private void tip(@Nullable TreeItem item) {
        String tip = item == null
                ? ""
                : (RowTree.row(item).label() + "\n" + RowTree.row(item).tip())
                        .lines()
                        .limit(8)
                        .map(line -> Widgets.plain(Widgets.oneLine(line, MOST_CHARACTERS)))
                        .collect(joining("\n"));
        if (!tip.equals(tree.getToolTipText())) {
            tree.setToolTipText(tip);
        }
    }

    private void erase(Event event) {
        if ((event.detail & SWT.SELECTED) != 0) {
            event.gc.setBackground(theme.color(tree.isFocusControl() ? Role.SELECTION : Role.LINE));
            event.gc.fillRectangle(0, event.y, width, event.height);
        }
        event.detail &= ~(SWT.SELECTED | SWT.FOREGROUND | SWT.BACKGROUND | SWT.HOT | SWT.FOCUSED);
    }

    private void paint(Event event) {
        if (!(event.item.getData() instanceof Row row)) {
            return;
        }
        GC gc = event.gc;
        int left = event.x;
        int right = width - Layouts.WIDE;
        if (row.kind() != Row.Kind.NOTE) {
            Color color = row.connection()
                    .map(saved -> theme.color(saved.profile().colour()))
                    .orElseGet(() -> theme.color(iconRole(row)));
            gc.drawImage(theme.icon(icon(row), color), left, event.y + (event.height - ICON) / 2);
            left += ICON + Layouts.TIGHT + 2;
        }
        Point size = gc.stringExtent(Widgets.oneLine(row.label(), MOST_CHARACTERS));
        int top = event.y + (event.height - size.y) / 2;
        if (!row.detail().isEmpty()) {
            // A connection's level is never cut, but may lose its label; any other detail gives way to the name.
            boolean crowded = row.connection().isPresent()
                    && size.x + Layouts.MARGIN + gc.stringExtent(row.detail()).x > right - left;
            int room = row.connection().isPresent()
                    ? right - left
                    : Math.max((right - left) / 4, right - left - size.x - Layouts.GAP);
            String detail =
                    fitted(gc, crowded ? row.connection().orElseThrow().level().toString() : row.detail(), room);
            right -= gc.stringExtent(detail).x;
            gc.setForeground(
                    theme.color(row.connection().map(RowPainter::levelRole).orElse(Role.MUTED)));
            gc.drawString(detail, right, top, true);
            right -= Layouts.GAP;
        }
        gc.setForeground(theme.color(labelRole(row)));
        if (row.connection().isPresent()) {
            paintName(gc, row.connection().get(), left, top, right);
        } else {
            gc.drawString(
                    size.x <= right - left
                            ? Widgets.oneLine(row.label(), MOST_CHARACTERS)
                            : fitted(gc, row.label(), right - left),
                    left,
                    top,
                    true);
        }
    }

    private void paintName(GC gc, SavedConnection connection, int left, int top, int right) {
        gc.setFont(theme.bold());
        String name = fitted(gc, connection.name(), right - left);
        gc.drawString(name, left, top, true);
        int end = left + gc.stringExtent(name).x + Layouts.GAP;
        gc.setFont(tree.getFont());

        Profile profile = connection.profile();
        if (!profile.name().equals(Profile.DEVELOPMENT.name()) && end + gc.stringExtent(profile.name()).x <= right) {
            gc.setForeground(theme.color(profile.colour()));
            gc.drawString(profile.name(), end, top, true);
        }
    }

    private static String fitted(GC gc, String text, int width) {
        String line = Widgets.oneLine(text, MOST_CHARACTERS);
        String shown = line;
        int length = line.codePointCount(0, line.length());
        for (int taken = gc.stringExtent(shown).x; length > 0 && taken > width; taken = gc.stringExtent(shown).x) {
            length = Math.max(0, Math.min(length - 1, length * width / Math.max(1, taken)));
            shown = line.substring(0, line.offsetByCodePoints(0, length)) + "…";
        }
        return shown;
    }

    private static Role levelRole(SavedConnection saved) {
        return Access.warning(saved.level(), saved.profile()).isPresent()
                ? Role.DANGER
                : saved.level() == Level.NONE ? Role.MUTED : Role.ACCENT;
    }

    private static Role labelRole(Row row) {
        return switch (row.kind()) {
            case NOTE -> Role.MUTED;
            case MORE -> Role.ACCENT;
            case FAILURE -> Role.DANGER;
            default -> Role.TEXT;
        };
    }

    private static Role iconRole(Row row) {
        return switch (row.kind()) {
            case TABLE, VIEW, FOREIGN_KEY, MORE -> Role.ACCENT;
            case PRIMARY_KEY -> Role.WARNING;
            case OBJECT -> Role.KEYWORD;
            case FAILURE -> Role.DANGER;
            default -> Role.MUTED;
        };
    }

    private static Icon icon(Row row) {
        return switch (row.kind()) {
            case FOLDER, GROUP -> Icon.FOLDER;
            case CONNECTION -> Icon.DATABASE;
            case SCHEMA -> Icon.SCHEMA;
            case TABLE -> Icon.TABLE;
            case VIEW -> Icon.EYE;
            case OBJECT -> Icon.CODE;
            case COLUMN -> Icon.COLUMN;
            case PRIMARY_KEY -> Icon.KEY;
            case FOREIGN_KEY -> Icon.LINK;
            case MORE -> Icon.DOWN;
            case NOTE, FAILURE -> Icon.WARNING;
        };
    }
}
