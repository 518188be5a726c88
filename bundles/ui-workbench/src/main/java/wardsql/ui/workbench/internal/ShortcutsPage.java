package wardsql.ui.workbench.internal;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Text;
import wardsql.ui.Action;
import wardsql.ui.FormDialog;
import wardsql.ui.Layouts;
import wardsql.ui.Notice;
import wardsql.ui.SettingsPage;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;

/** Gives actions other keys. */
record ShortcutsPage(Actions actions) implements SettingsPage {
    @Override
    public String id() {
        return "shortcuts";
    }

    @Override
    public String title() {
        return "Shortcuts";
    }

    @Override
    public int order() {
        return 10;
    }

    @Override
    public Control create(Composite parent, Workbench workbench) {
        Widgets widgets = new Widgets(workbench.theme());
        Composite page = Layouts.box(parent, 1, 0, Layouts.GAP);
        ActionTable list =
                new ActionTable(page, workbench.theme(), actions, ActionTable.HINT, actions.all(), action -> true);
        Notice notice = new Notice(page, workbench.theme());
        Consumer<Function<Action, Shortcut>> assign = choice -> list.chosen().ifPresent(action -> {
            List<Action> losers = actions.assign(action, choice.apply(action));
            list.showShortcuts();
            notice.clear();
            if (!losers.isEmpty()) {
                notice.warning(actions.shortcut(action).shown() + " was taken from: "
                        + losers.stream().map(Action::title).collect(joining(", ")));
            }
        });
        Composite row = Layouts.box(page, 5, 0, Layouts.GAP);
        Text keys = widgets.field(row, "New shortcut", SWT.NONE);
        keys.setMessage("Press the keys here");
        Listener chosen = event -> keys.setFocus();
        list.search.addListener(SWT.DefaultSelection, chosen);
        list.table.addListener(SWT.DefaultSelection, chosen);
        keys.addListener(
                SWT.Traverse,
                event -> event.doit &=
                        !Shortcut.of(event.stateMask, event.keyCode).isAssignable());
        keys.addListener(SWT.KeyDown, event -> {
            event.doit = false;
            Shortcut pressed = Shortcut.of(event.stateMask, event.keyCode);
            if (pressed.isAssignable()) {
                assign.accept(action -> pressed);
            } else if (!pressed.equals(Shortcut.NONE)) {
                notice.warning("A shortcut needs Ctrl, Cmd or Alt, or is a function key.");
            }
        });
        widgets.button(row, "Remove", () -> assign.accept(action -> Shortcut.NONE));
        widgets.button(row, "Use the default", () -> assign.accept(action -> Shortcut.parse(action.keys())));
        widgets.button(row, "Restore all…", () -> {
            if (FormDialog.ask(workbench, "Restore shortcuts", "Give every action its default shortcut?", "Restore")
                    == 0) {
                actions.restoreShortcuts();
                list.showShortcuts();
                notice.clear();
            }
        });
        return page;
    }
}
