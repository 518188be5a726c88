package wardsql.ui.settings.internal;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import wardsql.api.Caller;
import wardsql.api.Level;
import wardsql.api.Variables;
import wardsql.api.agent.ToolListing;
import wardsql.api.agent.Toolbox;
import wardsql.api.owner.Settings;
import wardsql.api.owner.Settings.Setting;
import wardsql.ui.Layouts;
import wardsql.ui.Notice;
import wardsql.ui.Reloader;
import wardsql.ui.Role;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;
import wardsql.ui.settings.internal.ItemTable.Heading;

/** The tools that agents are offered now, and how many rows a query gives them. */
final class ToolsSection {
    /** Sees what an agent with no limits of its own sees. */
    private static final Caller ANY_AGENT = new Caller("settings", "", Set.of(), Level.WRITE, Variables.NONE);

    private ToolsSection() {}

    static void rows(Composite parent, Form form, Settings settings) {
        Workbench workbench = form.workbench();
        Composite section = form.section(
                parent,
                "Rows per query",
                "An agent gets a result one page at a time, and asks for the next if it needs more.");
        Composite fields = Layouts.box(section, 2, 0, Layouts.GAP);
        Notice notice = new Notice(section, form.theme());
        Changes changes = new Changes(workbench, notice);
        Map<Setting, NumberField> shown = new EnumMap<>(Setting.class);
        Reloader<Map<Setting, Integer>> reloader = new Reloader<>(
                workbench,
                section,
                () -> Stream.of(Setting.values()).collect(toMap(setting -> setting, settings::get)),
                values -> shown.forEach((setting, field) -> field.show(requireNonNull(values.get(setting)))),
                notice::failure);
        for (Setting setting : List.of(Setting.PAGE_ROWS, Setting.MAX_PAGE_ROWS)) {
            shown.put(
                    setting,
                    new NumberField(
                            fields,
                            form,
                            setting.description(),
                            1,
                            Setting.MOST_ROWS,
                            notice::failure,
                            value -> changes.make(
                                    () -> settings.set(setting, value, workbench.owner()), reloader::request)));
        }
        reloader.request();
    }

    static void tools(Composite parent, Form form, Toolbox toolbox) {
        Composite section = Layouts.fill(form.section(
                parent,
                "Tools",
                "What agents are offered now. The list follows the connections' levels and the plugins."));
        ItemTable<ToolListing> table = new ItemTable<>(
                section,
                form,
                "Tools",
                List.of(new Heading("Tool", 24), new Heading("Description", 76)),
                tool -> List.of(tool.name(), Widgets.oneLine(tool.description(), 200)),
                tool -> false);
        Label description = Layouts.wide(form.widgets().label(section, "", Role.MUTED));
        Notice notice = new Notice(section, form.theme());
        table.followSelection(tool -> Form.setText(
                description,
                tool.map(chosen -> Widgets.oneLine(chosen.description(), 600))
                        .orElse("Choose a tool to read all that agents are told of it.")));
        new Reloader<>(
                        form.workbench(),
                        section,
                        () -> toolbox.list(ANY_AGENT),
                        tools -> table.show(tools, "Agents are offered no tools. Expose a connection under Access."),
                        table.failingTo(notice))
                .follow(toolbox::onChange);
    }
}
