package wardsql.ui.chat.internal;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import wardsql.api.Cancellation;
import wardsql.api.Failure;
import wardsql.api.catalog.CatalogObject;
import wardsql.api.chat.Chat;
import wardsql.api.chat.Launcher;
import wardsql.ui.Action;
import wardsql.ui.ActionButtons;
import wardsql.ui.Page;
import wardsql.ui.Selected;
import wardsql.ui.SharedTab;
import wardsql.ui.Workbench;

/** Makes an action of each launcher, in the menu and with the id that put it in its place. */
record Launches(Workbench workbench, Services services, Supplier<Sidebar> sidebar) {
    private static final int GROUP = 40;

    /** Any thread. */
    List<Action> actions(List<Launcher> launchers) {
        return launchers.stream()
                .map(this::action)
                .sorted(Comparator.comparing(Action::title))
                .toList();
    }

    private Action action(Launcher launcher) {
        return switch (launcher.place()) {
            case CONNECTION -> onSelection(launcher, selected -> true, selected -> "", (selected, context) -> Map.of());
            case SCHEMA ->
                onSelection(
                        launcher,
                        selected -> selected.schema().isPresent(),
                        selected -> selected.schema().orElseThrow(),
                        (selected, context) ->
                                Map.of("schema", selected.schema().orElseThrow()));
            case TABLE ->
                onSelection(
                        launcher,
                        selected -> selected.object()
                                .filter(CatalogObject::hasColumns)
                                .isPresent(),
                        selected -> selected.object().orElseThrow().name().name(),
                        (selected, context) -> Map.of("table", reference(selected)));
            case STATEMENT ->
                Action.of(
                                ActionButtons.STATEMENT + launcher.name(),
                                Action.QUERY,
                                GROUP,
                                launcher.title(),
                                () -> tab().ifPresent(tab -> onStatement(launcher, tab)))
                        .when(() -> tab().isPresent());
            case ERROR ->
                Action.of(
                                ActionButtons.ERROR + launcher.name(),
                                Action.QUERY,
                                GROUP,
                                launcher.title(),
                                () -> onError(launcher))
                        .when(() -> failedRun().isPresent());
        };
    }

    private String reference(Selected selected) {
        return services.databases()
                .readOnly(selected.connection(), new Cancellation())
                .withCatalog(catalog ->
                        catalog.reference(selected.object().orElseThrow().name()));
    }

    private Optional<SharedTab> tab() {
        return workbench.activePage().flatMap(Page::shared);
    }

    private Optional<SharedTab.LastRun> failedRun() {
        return tab().flatMap(SharedTab::lastRun).filter(run -> run.failure().isPresent());
    }

    private Action onSelection(
            Launcher launcher,
            Predicate<Selected> applies,
            Function<Selected, String> subject,
            BiFunction<Selected, TabContext, Map<String, String>> arguments) {
        return Action.of("launch." + launcher.name(), Action.DATABASE, GROUP, launcher.title(), () -> {
                    Selected selected = workbench.selection().orElseThrow();
                    Sidebar shown = sidebar.get();
                    if (shown.isBusy() || !isOn(selected.connection())) {
                        services.editors().get().ifPresent(editors -> editors.open(selected.connection(), "", ""));
                    }
                    if (isOn(selected.connection())) {
                        launch(launcher, subject.apply(selected), context -> arguments.apply(selected, context));
                    }
                })
                .when(() -> workbench.selection().filter(applies).isPresent());
    }

    private boolean isOn(String connection) {
        return tab().filter(tab -> tab.state().connection().equals(connection)).isPresent();
    }

    private void onStatement(Launcher launcher, SharedTab tab) {
        SharedTab.State state = tab.state();
        String text = tab.text();
        if (text.isBlank()) {
            workbench.tell("Write a statement first.");
        } else {
            launch(launcher, "", context -> Map.of("sql", statement(tab, text, state)));
        }
    }

    private static String statement(SharedTab tab, String text, SharedTab.State state) {
        if (state.selectionEnd() > state.selectionStart()) {
            return text.substring(state.selectionStart(), state.selectionEnd());
        }
        try {
            return tab.statements(text, state.selectionStart(), state.selectionEnd(), List.of()).stream()
                    .map(SharedTab.Statement::sql)
                    .findFirst()
                    .orElse(text);
        } catch (Failure hasPlaceholders) {
            return "-- The statement at line " + state.line() + " of:\n" + text;
        }
    }

    private void onError(Launcher launcher) {
        String sql = failedRun().orElseThrow().statement().sql();
        launch(
                launcher,
                "",
                context -> Map.of(
                        "sql",
                        sql,
                        "error",
                        context.error().orElse("The message is withheld at this connection's level.")));
    }

    private void launch(Launcher launcher, String subject, Function<TabContext, Map<String, String>> arguments) {
        sidebar.get()
                .send(new Request(
                        launcher.title() + (subject.isEmpty() ? "" : ": " + subject),
                        List.of(),
                        Optional.of(context -> new Chat.Launched(launcher.name(), arguments.apply(context)))));
    }
}
