package wardsql.ui.workbench.internal;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabFolder2Listener;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import wardsql.ui.Action;
import wardsql.ui.Icon;
import wardsql.ui.Layouts;
import wardsql.ui.Page;
import wardsql.ui.PageEvent;
import wardsql.ui.Role;
import wardsql.ui.Theme;
import wardsql.ui.ToolButton;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;

/** The tabs in the middle, or hints in their place while there are none. */
final class PageTabs {
    private static final int LONGEST_TITLE = 32;

    private final Workbench workbench;
    private final Composite area;
    private final CTabFolder tabs;
    private final Welcome welcome;

    PageTabs(Composite parent, Workbench workbench) {
        this.workbench = workbench;
        area = workbench.theme().paint(Layouts.box(parent, 1, 0, 0), Role.PANEL, Role.TEXT);
        welcome = new Welcome(area, workbench);
        tabs = Layouts.fill(new Widgets(workbench.theme()).tabs(area));
        tabs.setTopRight(
                new ToolButton(tabs, workbench.theme(), Icon.ADD, "", "New query", () -> workbench.run("editor.new")),
                SWT.RIGHT);
        tabs.addListener(SWT.Selection, event -> reveal());
        tabs.addCTabFolder2Listener(CTabFolder2Listener.closeAdapter(event -> {
            event.doit = false;
            workbench.ui(event.item, () -> close((CTabItem) event.item));
        }));
        tabs.addListener(SWT.MouseUp, event -> {
            CTabItem item = tabs.getItem(new Point(event.x, event.y));
            if (event.button == 2 && item != null) {
                close(item);
            } else {
                focus();
            }
        });
        tabs.addListener(SWT.MenuDetect, event -> {
            CTabItem item = tabs.getItem(tabs.toControl(event.x, event.y));
            event.doit = item != null;
            if (item != null) {
                open(page(item));
            }
        });
        Widgets.contextMenu(tabs, menu -> workbench.fill(menu, Action.FILE));
        workbench.theme().follow(tabs, () -> all().forEach(this::retitle));
    }

    void openBehind(Page page) {
        CTabItem item = added(page);
        if (tabs.getSelection() == null) {
            tabs.setSelection(item);
        }
        create(item);
        refreshHints();
    }

    private CTabItem added(Page page) {
        CTabItem item = item(page).orElseGet(() -> {
            CTabItem added = new CTabItem(tabs, SWT.CLOSE);
            added.setData(page);
            return added;
        });
        retitle(page(item));
        return item;
    }

    void open(Page page) {
        tabs.setSelection(added(page));
        refreshHints();
        // Of the tabs that are restored at the start, only the last to be opened is created.
        if (workbench.shell().isVisible()) {
            focus();
        }
    }

    List<Page> all() {
        return Stream.of(tabs.getItems()).map(PageTabs::page).toList();
    }

    Optional<Page> active() {
        return Optional.ofNullable(tabs.getSelection()).map(PageTabs::page);
    }

    void retitle(Page page) {
        item(page).ifPresent(item -> {
            Theme theme = workbench.theme();
            item.setText(Widgets.plain(Widgets.oneLine(page.title(), LONGEST_TITLE)));
            item.setImage(page.colour()
                    .map(colour -> theme.icon(Icon.DOT, theme.color(colour)))
                    .orElse(null));
            workbench.announce(new PageEvent.Changed());
        });
    }

    void refreshHints() {
        Layouts.show(tabs, tabs.getItemCount() > 0);
        welcome.update(tabs.getItemCount() == 0);
    }

    void focus() {
        reveal();
        Optional.ofNullable(tabs.getSelection()).map(CTabItem::getControl).ifPresent(Control::setFocus);
    }

    void step(int by) {
        tabs.setSelection(Math.floorMod(tabs.getSelectionIndex() + by, tabs.getItemCount()));
        focus();
    }

    void closeActive() {
        close(tabs.getSelection());
    }

    /** Stops at the first that the user keeps. */
    void closeOthers() {
        CTabItem kept = tabs.getSelection();
        for (CTabItem item : tabs.getItems()) {
            if (!item.equals(kept)) {
                close(item);
                if (!item.isDisposed()) {
                    return;
                }
            }
        }
    }

    boolean mayCloseAll() {
        return all().stream().allMatch(page -> page.mayClose(true));
    }

    private void reveal() {
        Optional.ofNullable(tabs.getSelection()).ifPresent(this::create);
        workbench.announce(new PageEvent.Changed());
    }

    private void create(CTabItem item) {
        if (item.getControl() == null) {
            item.setControl(Parts.host(tabs, workbench, page(item)));
        }
    }

    private void close(CTabItem item) {
        Page page = page(item);
        if (page.mayClose(false) && !item.isDisposed()) {
            Control control = item.getControl();
            item.dispose();
            Optional.ofNullable(control).ifPresent(Control::dispose);
            page.closed();
            workbench.announce(new PageEvent.Closed(page));
            refreshHints();
            focus();
        }
    }

    private Optional<CTabItem> item(Page page) {
        return tabs.isDisposed()
                ? Optional.empty()
                : Stream.of(tabs.getItems())
                        .filter(item -> page(item).id().equals(page.id()))
                        .findFirst();
    }

    private static Page page(CTabItem item) {
        return (Page) item.getData();
    }
}
