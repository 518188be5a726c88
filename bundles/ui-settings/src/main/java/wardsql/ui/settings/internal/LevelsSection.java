package wardsql.ui.settings.internal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import wardsql.api.Level;
import wardsql.api.owner.ConnectionEdit;
import wardsql.api.owner.Connections;
import wardsql.api.owner.SavedConnection;
import wardsql.ui.Layouts;
import wardsql.ui.Notice;
import wardsql.ui.Reloader;
import wardsql.ui.Role;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;
import wardsql.ui.settings.internal.ItemTable.Heading;

/** What agents may do on each connection. A change is saved at once. */
final class LevelsSection {
    private final Workbench workbench;
    private final Connections connections;
    private final Text search;
    private final ItemTable<SavedConnection> table;
    private final Label alarm;
    private final Changes changes;
    private final Reloader<List<SavedConnection>> reloader;
    private List<SavedConnection> all = List.of();
    private Exposure exposure = Exposure.ALL;

    LevelsSection(Composite parent, Form form, Connections connections) {
        this.connections = connections;
        workbench = form.workbench();
        Composite section = Layouts.fill(form.section(
                parent,
                "What agents may do",
                "A change is saved at once, and holds for agents that are connected already."));
        Composite bar = Layouts.box(section, 2, 0, Layouts.MARGIN);
        search = form.widgets().search(bar, "Search connections", text -> refill());
        form.choice(bar, List.of(Exposure.values()), Exposure::title, chosen -> {
            exposure = chosen;
            refill();
        });
        table = new ItemTable<>(
                section,
                form,
                "Connections",
                List.of(
                        new Heading("Connection", 28),
                        new Heading("Engine", 17),
                        new Heading("Profile", 19),
                        new Heading("Agent level", 36)),
                each -> List.of(each.name(), each.engine(), each.profile().name(), meaning(each.level())),
                Exposure::isExposedProduction);
        Notice notice = new Notice(section, form.theme());
        changes = new Changes(workbench, notice);
        Composite buttons = Layouts.box(section, Level.values().length + 2, 0, Layouts.GAP);
        form.widgets().label(buttons, "Set the level to", Role.TEXT);
        List<Button> setters = Stream.of(Level.values())
                .map(level -> form.button(buttons, "&" + title(level), () -> set(level)))
                .toList();
        alarm = Layouts.wide(form.widgets().label(buttons, "", Role.DANGER));
        alarm.setAlignment(SWT.RIGHT);
        table.followSelection(chosen -> setters.forEach(button -> button.setEnabled(chosen.isPresent())));
        Widgets.contextMenu(
                table.control(),
                menu -> table.selection()
                        .ifPresent(chosen -> Stream.of(Level.values())
                                .forEach(level -> Widgets.menuItem(menu, meaning(level), () -> set(level)))));
        Form.onEnter(search, table::enter);
        reloader = new Reloader<>(
                workbench,
                section,
                connections::list,
                list -> {
                    all = list;
                    refill();
                },
                table.failingTo(notice));
        reloader.follow(connections::onChange);
    }

    private void refill() {
        table.show(
                exposure.among(all, search.getText()),
                all.isEmpty()
                        ? "There are no connections yet. Add one in the explorer."
                        : "No connection matches. Clear the search, or choose All.");
        long exposed = all.stream().filter(Exposure::isExposedProduction).count();
        Form.setText(alarm, exposed == 0 ? "" : Widgets.count(exposed, "production connection") + " exposed");
    }

    private void set(Level level) {
        ConnectionEdit edit = new ConnectionEdit(
                Optional.empty(),
                Optional.empty(),
                Map.of(),
                Optional.empty(),
                Optional.empty(),
                Optional.of(level),
                Optional.empty(),
                Optional.empty(),
                Optional.empty());
        table.selection()
                .ifPresent(chosen -> changes.make(
                        () -> connections.change(chosen.name(), edit, workbench.owner()), reloader::request));
    }

    private static String title(Level level) {
        return level.name().charAt(0) + level.toString().substring(1);
    }

    private static String meaning(Level level) {
        return title(level)
                + switch (level) {
                    case NONE -> ": hidden from agents";
                    case SCHEMA -> ": structure, but no data";
                    case READ -> ": structure and data";
                    case CONFIRM -> ": writes that you approve";
                    case WRITE -> ": writes within the profile";
                };
    }
}
