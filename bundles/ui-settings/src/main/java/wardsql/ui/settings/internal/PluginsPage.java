package wardsql.ui.settings.internal;

import java.util.List;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import wardsql.api.owner.Plugins;
import wardsql.ui.Action;
import wardsql.ui.Extension;
import wardsql.ui.Layouts;
import wardsql.ui.SettingsPage;
import wardsql.ui.Workbench;

/** Contributes the Plugins page. */
@Component(service = {SettingsPage.class, Extension.class})
public final class PluginsPage implements SettingsPage, Extension {
    private final Plugins plugins;
    private boolean wantsFocus;

    @Activate
    public PluginsPage(@Reference Plugins plugins) {
        this.plugins = plugins;
    }

    @Override
    public String id() {
        return "plugins";
    }

    @Override
    public String title() {
        return "Plugins";
    }

    @Override
    public int order() {
        return 30;
    }

    @Override
    public List<Action> actions(Workbench workbench) {
        return List.of(Action.of("plugins.open", Action.FILE, 80, "Plugins…", () -> {
            wantsFocus = true;
            workbench.openSettings(id());
        }));
    }

    @Override
    public Control create(Composite parent, Workbench workbench) {
        Composite page = Layouts.box(parent, 1, Layouts.WIDE, 0);
        Form form = new Form(workbench);
        new PluginsSection(page, form, plugins);
        if (wantsFocus) {
            form.focusWhenShown(page);
        }
        wantsFocus = false;
        return page;
    }
}
