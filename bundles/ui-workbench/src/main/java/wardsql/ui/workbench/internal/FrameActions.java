package wardsql.ui.workbench.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import wardsql.ui.Action;
import wardsql.ui.Workbench;

/** The actions of the window itself. */
final class FrameActions {
    private FrameActions() {}

    static List<Action> of(
            Workbench workbench,
            WindowTheme theme,
            Actions actions,
            SideViews views,
            PageTabs pages,
            StatusBar status) {
        BooleanSupplier hasPage = () -> pages.active().isPresent();
        IntConsumer zoom = size -> theme.setFont(theme.fontName(), size);
        List<Action> all = new ArrayList<>(List.of(
                Action.of("page.close", Action.FILE, 50, "Close tab", pages::closeActive)
                        .withKeys("Mod+W")
                        .when(hasPage),
                Action.of("page.closeOthers", Action.FILE, 50, "Close other tabs", pages::closeOthers)
                        .when(() -> pages.all().size() > 1),
                Action.of("settings.open", Action.FILE, 80, "Settings…", () -> workbench.openSettings(""))
                        .withKeys("Mod+Comma"),
                Action.of("window.quit", Action.FILE, 90, "Quit", workbench.shell()::close)
                        .withKeys("Mod+Q"),
                Action.of(
                                "palette.open",
                                Action.VIEW,
                                0,
                                "Command palette…",
                                () -> new CommandPalette(workbench, actions, ActionTable.HINT, actions.all())
                                        .open("Command palette"))
                        .withKeys("Mod+Shift+P"),
                Action.of("side.toggle", Action.VIEW, 20, "Show or hide the side", views::toggle)
                        .withKeys("Mod+B"),
                Action.of("page.focus", Action.VIEW, 20, "Go to the tab", pages::focus)
                        .withKeys("Mod+L")
                        .when(hasPage),
                Action.of("page.next", Action.VIEW, 20, "Next tab", () -> pages.step(1))
                        .withKeys("Mod+PageDown")
                        .when(hasPage),
                Action.of("page.previous", Action.VIEW, 20, "Previous tab", () -> pages.step(-1))
                        .withKeys("Mod+PageUp")
                        .when(hasPage),
                Action.of("zoom.in", Action.VIEW, 30, "Zoom in", () -> zoom.accept(theme.fontSize() + 1))
                        .withKeys("Mod+Plus"),
                Action.of("zoom.out", Action.VIEW, 30, "Zoom out", () -> zoom.accept(theme.fontSize() - 1))
                        .withKeys("Mod+Minus"),
                Action.of("zoom.reset", Action.VIEW, 30, "Usual size", () -> zoom.accept(theme.usualFontSize()))
                        .withKeys("Mod+0"),
                Action.of("agents.stop", Action.AGENTS, 90, "Stop agents' statements", status::stopAll)
                        .when(status::isAnyRunning)));
        for (WindowTheme.Mode mode : WindowTheme.Mode.values()) {
            all.add(Action.of(
                    "theme." + mode.name().toLowerCase(Locale.ROOT),
                    Action.VIEW,
                    40,
                    mode.title() + " theme",
                    () -> theme.setMode(mode)));
        }
        return all;
    }
}
