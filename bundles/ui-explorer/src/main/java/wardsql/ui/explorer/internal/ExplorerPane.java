package wardsql.ui.explorer.internal;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import wardsql.api.Registration;
import wardsql.api.owner.Databases;
import wardsql.ui.Action;
import wardsql.ui.Icon;
import wardsql.ui.Layouts;
import wardsql.ui.Notice;
import wardsql.ui.Role;
import wardsql.ui.Selected;
import wardsql.ui.Theme;
import wardsql.ui.ToolButton;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;

/** The filter and the tree, and what the keyboard and the mouse do in them. */
final class ExplorerPane extends Composite {
    private final Workbench workbench;
    private final Databases databases;
    private final Text filter;
    private final Composite empty;
    private final Tree tree;
    private final RowTree items;
    private final Notice notice;
    private final OutlineThread outline;
    private Set<Row> failures = Set.of();
    private Runnable whenShown = () -> {};
    private boolean closing;

    ExplorerPane(Composite parent, Workbench workbench, Services services) {
        super(parent, SWT.NONE);
        addListener(SWT.Dispose, event -> closing = true);
        this.workbench = workbench;
        databases = services.databases();
        Theme theme = workbench.theme();
        Widgets widgets = new Widgets(theme);
        setLayout(Layouts.grid(1, 0, 0));
        setBackgroundMode(SWT.INHERIT_DEFAULT);
        theme.paint(this, Role.SURFACE, Role.TEXT);

        Composite bar = Layouts.box(this, 3, Layouts.GAP, Layouts.TIGHT);
        filter = widgets.search(bar, "Filter", this::filterBy);
        new ToolButton(bar, theme, Icon.ADD, "", "Add a connection", () -> workbench.run(ConnectionActions.ADD));
        new ToolButton(bar, theme, Icon.FOLDER, "", "New folder", () -> workbench.run(FolderActions.CREATE));
        empty = Layouts.box(this, 1, Layouts.MARGIN, Layouts.WIDE);
        Layouts.wide(widgets.label(
                empty, "There are no connections yet. Add one by its URL, or by its host and login.", Role.MUTED));
        widgets.button(empty, "Add connection…", () -> workbench.run(ConnectionActions.ADD));
        Layouts.show(empty, false);
        tree = Widgets.named(
                Layouts.fill(new Tree(this, SWT.SINGLE | SWT.FULL_SELECTION | SWT.NO_SCROLL | SWT.V_SCROLL)),
                "Connections");
        RowPainter.install(tree, theme);
        items = new RowTree(tree);
        notice = new Notice(this, theme);
        outline = new OutlineThread(services, work -> workbench.ui(this, work), this::show, notice::failure);

        listen();
        Registration changes = services.connections().onChange(outline::update);
        Registration moves = services.folders().onChange(outline::update);
        addListener(SWT.Dispose, event -> {
            changes.close();
            moves.close();
            outline.close();
        });
        outline.update();
    }

    private void filterBy(String text) {
        change(model -> model.filter(text));
        afterUpdate(() -> (text.isBlank() ? items.selected() : items.find(row -> true)).ifPresent(tree::showItem));
    }

    private void listen() {
        tree.addListener(SWT.Expand, event -> setOpen((TreeItem) event.item, true));
        tree.addListener(SWT.Collapse, event -> setOpen((TreeItem) event.item, false));
        items.onSelect(this::publish);
        // Once the user moves on, rows that arrive late do not take the selection.
        tree.addListener(SWT.MouseDown, event -> whenShown = () -> {});
        tree.addListener(SWT.KeyDown, event -> whenShown = () -> {});
        tree.addListener(SWT.FocusIn, event -> publish());
        tree.addListener(SWT.DefaultSelection, event -> items.selected().ifPresent(this::activate));
        tree.addListener(SWT.MouseUp, event -> {
            TreeItem item = tree.getItem(new Point(event.x, event.y));
            if (event.button == 1
                    && event.count == 1
                    && item != null
                    && RowTree.row(item).kind() == Row.Kind.MORE) {
                activate(item);
            }
        });
        TreeKeys keys = new TreeKeys(workbench, this, items, filter);
        tree.addListener(SWT.KeyDown, event -> event.doit = !keys.handled(event));
        tree.addListener(
                SWT.MenuDetect,
                event -> items.selected()
                        .filter(item -> event.detail == SWT.MENU_KEYBOARD)
                        .ifPresent(item -> {
                            Rectangle row = item.getBounds();
                            Point below = tree.toDisplay(row.x, row.y + row.height);
                            event.x = below.x;
                            event.y = below.y;
                        }));
        Widgets.contextMenu(tree, this::fillMenu);
        filter.addListener(SWT.KeyDown, event -> {
            if (event.keyCode == SWT.ARROW_DOWN || event.character == SWT.CR) {
                event.doit = false;
                tree.setFocus();
                afterUpdate(this::selectFirstMatch);
            }
        });
    }

    @Override
    public boolean setFocus() {
        // SWT looks for a new place for the focus while it takes the tree apart.
        if (closing) {
            return false;
        }
        if (items.selected().isEmpty()) {
            items.find(row -> true).ifPresent(this::select);
        }
        return tree.setFocus() || empty.setFocus();
    }

    void focusFilter() {
        filter.setFocus();
        filter.selectAll();
    }

    /** A failure can name a host or a login, and the filter can hold anything. */
    Optional<Set<String>> showsOnlyCatalogsOf() {
        return failures.isEmpty()
                        && !notice.getVisible()
                        && filter.getText().isEmpty()
                        && items.find(row -> row.kind() == Row.Kind.FAILURE).isEmpty()
                ? Optional.of(Stream.of(tree.getItems())
                        .map(RowTree::row)
                        .flatMap(Row::connections)
                        .collect(toSet()))
                : Optional.empty();
    }

    Optional<Row> selectedRow() {
        return items.selected().map(RowTree::row);
    }

    void refresh(String connection) {
        change(model -> model.refresh(connection));
    }

    /** Shows the present connections and folders. Any thread. */
    void reload() {
        outline.update();
    }

    /** Selects a connection or folder that has just been made or moved. */
    void reveal(List<Object> key, Optional<String> folder) {
        filter.setText("");
        folder.ifPresent(name ->
                change(model -> model.setOpen(Row.of(Row.folderKey(name), Row.Kind.FOLDER, name), true)));
        afterUpdate(() -> items.find(row -> row.key().equals(key)).ifPresent(this::select));
    }

    private void selectFirstMatch() {
        Optional<TreeItem> match =
                items.find(row -> row.selected().flatMap(Selected::object).isPresent());
        match.or(() -> items.find(row -> row.connection().isPresent())).ifPresent(this::select);
        if (match.isEmpty()
                && items.find(row -> row.kind() == Row.Kind.NOTE && row.label().equals(CatalogRows.SEARCHING))
                        .isPresent()) {
            whenShown = this::selectFirstMatch;
        }
    }

    private void afterUpdate(Runnable work) {
        whenShown = work;
        change(model -> {});
    }

    private void change(Consumer<Outline> change) {
        items.stop();
        outline.change(change);
    }

    private void show(List<Row> rows) {
        Layouts.show(empty, rows.isEmpty());
        Layouts.show(tree, !rows.isEmpty());
        Set<Row> now = rows.stream().flatMap(ExplorerPane::failuresIn).collect(toSet());
        if (now.isEmpty()) {
            notice.clear();
        }
        now.stream().filter(row -> !failures.contains(row)).findFirst().ifPresent(this::explain);
        failures = now;
        boolean hadSelection = items.selected().isPresent();
        items.show(rows, () -> {
            Runnable work = whenShown;
            whenShown = () -> {};
            work.run();
            if (hadSelection && items.selected().isEmpty() && filter.getText().isBlank()) {
                // What was selected is gone, and the window's actions must not go on applying to it.
                workbench
                        .selection()
                        .flatMap(old -> items.find(row -> row.key().equals(Row.connectionKey(old.connection()))))
                        .or(() -> items.find(row -> row.connection().isPresent()))
                        .ifPresentOrElse(this::select, workbench::deselect);
            }
        });
    }

    private static Stream<Row> failuresIn(Row row) {
        return row.kind() == Row.Kind.FAILURE
                ? Stream.of(row)
                : row.open() ? row.children().stream().flatMap(ExplorerPane::failuresIn) : Stream.empty();
    }

    private void explain(Row failure) {
        notice.failure(
                failure.selected().map(selected -> selected.connection() + ": ").orElse("") + failure.tip());
    }

    void select(TreeItem item) {
        tree.setSelection(item);
        publish();
    }

    private void publish() {
        selectedRow().flatMap(Row::selected).ifPresent(workbench::select);
        selectedRow().filter(row -> row.kind() == Row.Kind.FAILURE).ifPresent(this::explain);
    }

    void setOpen(TreeItem item, boolean open) {
        Row row = RowTree.row(item);
        row.selected().filter(selected -> open).ifPresent(selected -> databases.userOpened(selected.connection()));
        change(model -> model.setOpen(row, open));
    }

    private void activate(TreeItem item) {
        publish();
        Row row = RowTree.row(item);
        switch (row.kind()) {
            case TABLE, VIEW, COLUMN, PRIMARY_KEY, FOREIGN_KEY -> workbench.run(ObjectActions.OPEN_DATA);
            case OBJECT -> workbench.run(ObjectActions.STRUCTURE);
            case FAILURE -> workbench.run(ObjectActions.REFRESH);
            case MORE -> showMore(item);
            default -> setOpen(item, !item.getExpanded());
        }
    }

    private void showMore(TreeItem more) {
        TreeItem parent = more.getParentItem();
        Row list = RowTree.row(parent);
        int first = parent.indexOf(more);
        change(model -> model.showMore(list));
        afterUpdate(() -> {
            if (!parent.isDisposed() && first < parent.getItemCount()) {
                select(parent.getItem(first));
            }
        });
    }

    /** A folder is no selection of the window's, whose actions would apply to the connection that was chosen before. */
    private void fillMenu(Menu menu) {
        publish();
        if (selectedRow().flatMap(Row::selected).isPresent()) {
            workbench.fill(menu, Action.DATABASE);
            return;
        }
        Widgets.menuItem(menu, "Add connection…", () -> workbench.run(ConnectionActions.ADD));
        Widgets.menuItem(menu, "New folder…", () -> workbench.run(FolderActions.CREATE));
        if (selectedRow().filter(row -> row.kind() == Row.Kind.FOLDER).isPresent()) {
            Widgets.menuItem(menu, "Rename folder…", () -> workbench.run(FolderActions.RENAME));
            Widgets.menuItem(menu, "Remove folder…", () -> workbench.run(FolderActions.REMOVE));
        }
    }
}
