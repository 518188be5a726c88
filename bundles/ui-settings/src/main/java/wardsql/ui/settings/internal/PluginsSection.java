package wardsql.ui.settings.internal;

import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import wardsql.api.owner.Plugin;
import wardsql.api.owner.Plugins;
import wardsql.ui.FormDialog;
import wardsql.ui.Layouts;
import wardsql.ui.Notice;
import wardsql.ui.Reloader;
import wardsql.ui.Role;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;
import wardsql.ui.settings.internal.ItemTable.Heading;

/** Lists, installs and removes plugins. */
final class PluginsSection {
    private final Workbench workbench;
    private final Plugins plugins;
    private final Text source;
    private final ItemTable<Plugin> table;
    private final Notice notice;
    private final Changes changes;
    private final Reloader<List<Plugin>> reloader;

    PluginsSection(Composite parent, Form form, Plugins plugins) {
        this.plugins = plugins;
        workbench = form.workbench();
        Composite section = Layouts.fill(
                form.section(
                        parent,
                        "Plugins",
                        "Engines, tools and views come and go with no restart. A plugin runs with your rights and can read your passwords, so install only what you trust."));
        Composite bar = Layouts.box(section, 3, 0, Layouts.GAP);
        source = form.widgets().field(bar, "Install", SWT.NONE);
        source.setMessage("Type a plugin's name or a file's path, and press Enter");
        Form.onEnter(
                source, () -> installTyped(workbench.expandHome(source.getText().strip())));
        form.button(bar, "From &file…", this::browse);
        table = new ItemTable<>(
                section,
                form,
                "Plugins",
                List.of(
                        new Heading("Plugin", 20),
                        new Heading("State", 13),
                        new Heading("Version", 22),
                        new Heading("Description", 45)),
                plugin -> List.of(
                        plugin.name(), state(plugin), plugin.version(), Widgets.oneLine(plugin.description(), 200)),
                plugin -> plugin.state() == Plugin.State.BROKEN);
        Label details = Layouts.wide(form.widgets().label(section, "", Role.MUTED));
        notice = new Notice(section, form.theme());
        changes = new Changes(workbench, notice);
        Composite buttons = Layouts.box(section, 2, 0, Layouts.GAP);
        Button install =
                form.button(buttons, "&Install", () -> table.selection().ifPresent(plugin -> install(plugin.name())));
        Button remove = form.button(buttons, "&Remove…", () -> table.selection().ifPresent(this::remove));
        table.followSelection(plugin -> {
            install.setEnabled(plugin.filter(chosen -> chosen.state() != Plugin.State.INSTALLED)
                    .isPresent());
            remove.setEnabled(plugin.filter(chosen -> chosen.state() != Plugin.State.AVAILABLE)
                    .isPresent());
            Form.setText(
                    details, plugin.map(PluginsSection::details).orElse("Choose a plugin to install or remove it."));
        });
        reloader = new Reloader<>(
                workbench,
                section,
                plugins::list,
                list -> table.show(list, "There are no plugins. Install one from a file."),
                table.failingTo(notice));
        reloader.follow(plugins::onChange);
    }

    private void browse() {
        FileDialog dialog = new FileDialog(source.getShell(), SWT.OPEN);
        dialog.setText("Install plugin");
        dialog.setFilterNames(new String[] {"Bundles and feature archives", "All files"});
        dialog.setFilterExtensions(new String[] {"*.jar;*.zip", "*"});
        Optional.ofNullable(dialog.open()).ifPresent(this::installTyped);
    }

    /** What is in the catalog came with the product, but a file may be from anyone. */
    private void installTyped(String typed) {
        if (typed.isEmpty()) {
            notice.failure("Type the name of a plugin in the list, or the path of its file.");
            return;
        }
        workbench.background(
                source,
                () -> Files.isRegularFile(workbench.owner().workingFolder().resolve(typed)),
                isFile -> {
                    if (!isFile
                            || FormDialog.ask(
                                            workbench,
                                            "Install plugin",
                                            "Install " + typed
                                                    + "? It can then do all that wardsql can, which includes reading your passwords.",
                                            "Install")
                                    == 0) {
                        install(typed);
                    }
                },
                notice::failure);
    }

    private void install(String nameOrFile) {
        source.selectAll();
        change("Installing " + nameOrFile + "…", () -> {
            Plugin plugin = plugins.install(nameOrFile, workbench.owner());
            return "Installed " + plugin.name() + " " + plugin.version() + "." + urls(plugin);
        });
    }

    private void remove(Plugin plugin) {
        String consequence = plugin.engines().isEmpty()
                ? ""
                : " Its saved connections stay, but cannot be used until it is installed again.";
        if (FormDialog.ask(workbench, "Remove plugin", "Remove " + plugin.name() + "?" + consequence, "Remove") == 0) {
            change(
                    "Removing " + plugin.name() + "…",
                    () -> "Removed "
                            + plugins.remove(plugin.name(), workbench.owner()).name() + ".");
        }
    }

    private void change(String meanwhile, Supplier<String> change) {
        changes.make(
                change,
                outcome -> {
                    if (notice.isDisposed()) {
                        workbench.tell(outcome);
                    } else {
                        notice.success(outcome);
                    }
                },
                reloader::request);
        notice.info(meanwhile);
    }

    private static String state(Plugin plugin) {
        return switch (plugin.state()) {
            case INSTALLED -> "Installed";
            case BROKEN -> "Broken";
            case AVAILABLE -> "Available";
        };
    }

    private static String details(Plugin plugin) {
        return Widgets.oneLine(
                plugin.problem().isEmpty()
                        ? plugin.description() + urls(plugin)
                        : "Not running: " + plugin.problem() + ".",
                600);
    }

    private static String urls(Plugin plugin) {
        return plugin.urlPrefixes().isEmpty()
                ? ""
                : " Its URLs start with " + plugin.urlPrefixes().get(0);
    }
}
