package wardsql.ui.settings.internal;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import wardsql.api.owner.Settings;
import wardsql.api.owner.Settings.Setting;
import wardsql.ui.Layouts;
import wardsql.ui.Notice;
import wardsql.ui.Reloader;
import wardsql.ui.Role;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;

/** What agents may do apart from running SQL. */
final class PermissionsSection {
    private static final List<Setting> SHOWN =
            List.of(Setting.AGENTS_ADD_CONNECTIONS, Setting.AGENTS_OPEN_CONNECTIONS, Setting.WINDOW_SCREENSHOTS);

    private PermissionsSection() {}

    static void create(Composite parent, Form form, Settings settings) {
        Workbench workbench = form.workbench();
        Composite section = form.section(
                parent, "Beyond SQL", "A connection that an agent adds is hidden from agents until you share it.");
        Composite fields = Layouts.box(section, 2, 0, Layouts.GAP);
        Notice notice = new Notice(section, form.theme());
        Changes changes = new Changes(workbench, notice);
        Map<Setting, Combo> shown = new EnumMap<>(Setting.class);
        Reloader<Map<Setting, Integer>> reloader = new Reloader<>(
                workbench,
                section,
                () -> SHOWN.stream().collect(toMap(setting -> setting, settings::get)),
                values -> shown.forEach((setting, combo) -> combo.select(requireNonNull(values.get(setting)))),
                notice::failure);
        for (Setting setting : SHOWN) {
            form.widgets().label(fields, setting.description(), Role.TEXT);
            Combo combo = Widgets.named(new Combo(fields, SWT.READ_ONLY), setting.description());
            combo.setItems(setting.choices().toArray(String[]::new));
            combo.setLayoutData(new GridData(Layouts.characters(combo, 14), SWT.DEFAULT));
            // Scrolling past must not grant anything.
            combo.addListener(SWT.MouseVerticalWheel, event -> event.doit = false);
            combo.addListener(SWT.Selection, event -> {
                int value = combo.getSelectionIndex();
                changes.make(() -> settings.set(setting, value, workbench.owner()), reloader::request);
            });
            shown.put(setting, combo);
        }
        reloader.follow(settings::onChange);
    }
}
