package wardsql.ui.settings.internal;

import java.util.List;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import wardsql.api.Profile;
import wardsql.api.owner.Profiles;
import wardsql.ui.Action;
import wardsql.ui.Extension;
import wardsql.ui.FormDialog;
import wardsql.ui.Icon;
import wardsql.ui.Layouts;
import wardsql.ui.Notice;
import wardsql.ui.Reloader;
import wardsql.ui.SettingsPage;
import wardsql.ui.Workbench;
import wardsql.ui.settings.internal.ItemTable.Heading;

/** Contributes the Profiles page. */
@Component(service = {SettingsPage.class, Extension.class})
public final class ProfilesPage implements SettingsPage, Extension {
    private final Profiles profiles;
    private boolean wantsFocus;

    @Activate
    public ProfilesPage(@Reference Profiles profiles) {
        this.profiles = profiles;
    }

    @Override
    public String id() {
        return "profiles";
    }

    @Override
    public String title() {
        return "Profiles";
    }

    @Override
    public int order() {
        return 25;
    }

    @Override
    public List<Action> actions(Workbench workbench) {
        return List.of(Action.of("profiles.open", Action.FILE, 80, "Profiles…", () -> {
            wantsFocus = true;
            workbench.openSettings(id());
        }));
    }

    @Override
    public Control create(Composite parent, Workbench workbench) {
        Composite page = Layouts.box(parent, 1, Layouts.WIDE, 0);
        Form form = new Form(workbench);
        Composite section = Layouts.fill(form.section(
                page,
                "Profiles",
                "Each connection has one. It binds agents and your own tabs alike, and a change holds at once."));
        ItemTable<Profile> table = new ItemTable<>(
                section,
                form,
                "Profiles",
                List.of(
                        new Heading("Profile", 25),
                        new Heading("Timeout", 13),
                        new Heading("Lock wait", 14),
                        new Heading("Writes", 48)),
                ProfilesPage::cells,
                profile -> false);
        table.showIcons(profile -> form.theme().icon(Icon.DATABASE, form.theme().color(profile.colour())));
        Notice notice = new Notice(section, form.theme());
        Changes changes = new Changes(workbench, notice);
        new Reloader<>(workbench, section, profiles::list, list -> table.show(list, ""), table.failingTo(notice))
                .follow(profiles::onChange);

        Composite buttons = Layouts.box(section, 4, 0, Layouts.GAP);
        Runnable editing =
                () -> table.selection().ifPresent(profile -> new ProfileDialog(form, profiles, profile, false).open());
        form.button(
                buttons,
                "&Add…",
                () -> new ProfileDialog(form, profiles, table.selection().orElse(Profile.DEVELOPMENT), true).open());
        Button edit = form.button(buttons, "&Edit…", editing);
        Button reset = form.button(
                buttons,
                "Re&set…",
                () -> table.selection()
                        .flatMap(profile -> Profile.builtIn(profile.name()))
                        .ifPresent(first -> {
                            if (FormDialog.ask(
                                            workbench,
                                            "Reset profile",
                                            "Make " + first.name() + " what it was at first?",
                                            "Reset")
                                    == 0) {
                                changes.make(() -> profiles.save(first, workbench.owner()), () -> {});
                            }
                        }));
        Button remove = form.button(
                buttons,
                "&Remove…",
                () -> table.selection().ifPresent(profile -> {
                    if (FormDialog.ask(
                                    workbench, "Remove profile", "Remove the profile " + profile.name() + "?", "Remove")
                            == 0) {
                        changes.make(() -> profiles.remove(profile.name(), workbench.owner()), () -> {});
                    }
                }));
        Form.onEnter(table.control(), editing);
        table.followSelection(chosen -> {
            boolean builtIn =
                    chosen.flatMap(profile -> Profile.builtIn(profile.name())).isPresent();
            edit.setEnabled(chosen.isPresent());
            reset.setEnabled(builtIn && !Profile.BUILT_IN.contains(chosen.orElseThrow()));
            remove.setEnabled(chosen.isPresent() && !builtIn);
        });
        if (wantsFocus) {
            form.focusWhenShown(buttons);
        }
        wantsFocus = false;
        return page;
    }

    private static List<String> cells(Profile profile) {
        return List.of(
                profile.name(),
                profile.timeout().toSeconds() + " s",
                profile.lockTimeout().toSeconds() + " s",
                profile.writesInWords());
    }
}
