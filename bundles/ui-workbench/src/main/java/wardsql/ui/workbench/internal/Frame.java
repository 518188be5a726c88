package wardsql.ui.workbench.internal;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.SWTError;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Widget;
import wardsql.api.Failure;
import wardsql.api.Listeners;
import wardsql.api.Registration;
import wardsql.api.Threads;
import wardsql.api.owner.Agents;
import wardsql.api.owner.Shortcuts;
import wardsql.invocation.Invocation;
import wardsql.ui.Action;
import wardsql.ui.Extension;
import wardsql.ui.Layouts;
import wardsql.ui.Notice;
import wardsql.ui.Page;
import wardsql.ui.PageEvent;
import wardsql.ui.Preferences;
import wardsql.ui.Role;
import wardsql.ui.Selected;
import wardsql.ui.SettingsPage;
import wardsql.ui.Theme;
import wardsql.ui.View;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;

/** The window: views at the side, pages in the middle and the status bar below. */
final class Frame implements Workbench {
    private final Display display;
    private final Shell shell;
    private final Preferences preferences;
    private final WindowTheme theme;
    private final WindowOwner owner;
    private final Contributions contributions;
    private final Actions actions;
    private final Notice notice;
    private final SashForm withSidebar;
    private final SashForm sash;
    private final Listeners<PageEvent> pageEvents = new Listeners<>();
    private final SideViews views;
    private final PageTabs pages;
    private final StatusBar status;
    private final Set<Extension> started = new LinkedHashSet<>();
    private final ExecutorService workers = Executors.newCachedThreadPool(Threads.named("window"));
    private Optional<Selected> selection = Optional.empty();

    Frame(
            Display display,
            SavedPreferences preferences,
            Contributions contributions,
            Agents agents,
            Invocation invocation) {
        this.display = display;
        this.preferences = preferences;
        this.contributions = contributions;
        theme = new WindowTheme(display, preferences);
        shell = theme.paint(new Shell(display), Role.PANEL, Role.TEXT);
        shell.setText("wardsql");
        shell.setImage(theme.applicationIcon());
        shell.setBackgroundMode(SWT.INHERIT_DEFAULT);
        shell.setLayout(Layouts.grid(1, 0, 0));

        owner = new WindowOwner(this, invocation);
        actions = new Actions(shell, preferences);
        notice = new Notice(shell, theme);
        withSidebar = Layouts.fill(new SashForm(shell, SWT.HORIZONTAL | SWT.SMOOTH));
        sash = new SashForm(withSidebar, SWT.HORIZONTAL | SWT.SMOOTH);
        views = new SideViews(sash, this, actions);
        pages = new PageTabs(sash, this);
        new Widgets(theme).remember(sash, preferences, "workbench.side", 230);
        status = new StatusBar(shell, this, agents);
        actions.put(this, FrameActions.of(this, theme, actions, views, pages, status));
        Registration following = preferences.onNewAppearance(() -> ui(shell, theme::refresh));
        shell.addListener(SWT.Dispose, event -> following.close());
        preferences.onFailure(failure -> ui(shell, () -> report(failure)));
        shell.addListener(SWT.Close, event -> {
            event.doit = false;
            if (pages.mayCloseAll()) {
                end();
            }
        });
    }

    void runUntilClosed() {
        display.setRuntimeExceptionHandler(this::fault);
        display.setErrorHandler(this::fault);
        try (Registration unused = contributions.onChange(() -> ui(shell, this::collect))) {
            collect();
            WindowBounds.keep(shell, preferences);
            shell.open();
            // The menu bar takes its height only as the shell opens.
            shell.layout();
            pages.focus();
            while (!shell.isDisposed()) {
                guarded(() -> {
                    if (!display.readAndDispatch() && !shell.isDisposed()) {
                        display.sleep();
                    }
                });
            }
        } finally {
            workers.shutdown();
        }
    }

    private void collect() {
        views.show(contributions.of(View.class));
        List<Extension> present = contributions.of(Extension.class);
        started.stream()
                .filter(extension -> !present.contains(extension))
                .toList()
                .forEach(this::stop);
        for (Extension extension : present) {
            if (started.add(extension)) {
                guarded(() -> {
                    updateActions(extension);
                    extension.start(this);
                });
            }
        }
        pages.refreshHints();
    }

    private void stop(Extension extension) {
        started.remove(extension);
        actions.put(extension, List.of());
        guarded(extension::stop);
    }

    Shortcuts shortcuts() {
        return new AgentShortcuts(this, actions);
    }

    /** Closes without asking. */
    void end() {
        List.copyOf(started).forEach(this::stop);
        shell.dispose();
    }

    /** Any thread. */
    void raise() {
        ui(shell, () -> {
            shell.setMinimized(false);
            shell.forceActive();
        });
    }

    private void guarded(Runnable step) {
        try {
            step.run();
        } catch (RuntimeException | LinkageError | SWTError e) {
            fault(e);
        }
    }

    private void fault(Throwable fault) {
        report(Parts.failure(fault));
    }

    @Override
    public Shell shell() {
        return shell;
    }

    @Override
    public Theme theme() {
        return theme;
    }

    @Override
    public Preferences preferences() {
        return preferences;
    }

    @Override
    public WindowOwner owner() {
        return owner;
    }

    @Override
    public <T> void background(Widget alive, Supplier<T> work, Consumer<T> done, Consumer<Failure> failed) {
        workers.execute(() -> {
            try {
                T value = work.get();
                ui(alive, () -> done.accept(value));
            } catch (RuntimeException | LinkageError | VirtualMachineError e) {
                Failure failure = Parts.failure(e);
                ui(alive, () -> failed.accept(failure));
            }
        });
    }

    @Override
    public void ui(Widget alive, Runnable work) {
        try {
            display.asyncExec(() -> {
                if (!alive.isDisposed()) {
                    work.run();
                }
            });
        } catch (SWTException disposed) {
            // The window has closed, so nobody waits for this.
        }
    }

    @Override
    public void open(Page page) {
        pages.open(page);
    }

    @Override
    public void openBehind(Page page) {
        pages.openBehind(page);
    }

    @Override
    public Optional<View> activeView() {
        return views.active();
    }

    @Override
    public Control workArea() {
        return sash;
    }

    @Override
    public List<Page> pages() {
        return pages.all();
    }

    @Override
    public Optional<Page> activePage() {
        return pages.active();
    }

    @Override
    public void retitle(Page page) {
        pages.retitle(page);
    }

    @Override
    public Optional<Selected> selection() {
        return selection;
    }

    @Override
    public void choose(String hint, List<Action> choices) {
        new CommandPalette(this, actions, hint, choices).open(hint);
    }

    @Override
    public void deselect() {
        selection = Optional.empty();
    }

    @Override
    public void select(Selected selected) {
        selection = Optional.of(selected);
    }

    @Override
    public void run(String action) {
        actions.find(action).ifPresent(Actions::runIfEnabled);
    }

    @Override
    public String describe(String action) {
        return actions.find(action).map(actions::titleWithKeys).orElse("");
    }

    @Override
    public void fill(Menu popup, String menu) {
        actions.fill(popup, menu);
    }

    @Override
    public void showView(String id) {
        views.open(id);
    }

    @Override
    public void openSettings(String page) {
        List<SettingsPage> all = new ArrayList<>(contributions.of(SettingsPage.class));
        all.add(new AppearancePage(theme));
        all.add(new ShortcutsPage(actions));
        SettingsDialog.open(this, all, page);
    }

    @Override
    public void tell(String message) {
        status.tell(message);
    }

    @Override
    public Composite newNoticeBar() {
        Composite bar = Layouts.wide(new Composite(shell, SWT.NONE));
        bar.moveBelow(notice);
        Layouts.show(bar, false);
        return bar;
    }

    @Override
    public Composite newSidebar() {
        Stream.of(withSidebar.getChildren()).filter(Actions::isInSidebar).forEach(Control::dispose);
        Composite sidebar = new Composite(withSidebar, SWT.NONE);
        sidebar.setData(Actions.SIDEBAR, true);
        new Widgets(theme).remember(withSidebar, preferences, "workbench.sidebar", 680);
        return sidebar;
    }

    @Override
    public Registration onPageEvent(Consumer<PageEvent> listener) {
        return pageEvents.add(listener);
    }

    @Override
    public void announce(PageEvent event) {
        guarded(() -> pageEvents.tell(event));
    }

    @Override
    public List<Action> actions() {
        return actions.all();
    }

    @Override
    public void updateActions(Extension extension) {
        if (started.contains(extension)) {
            actions.put(
                    extension,
                    extension.actions(this).stream()
                            .map(action -> Parts.contained(action, this))
                            .toList());
        }
    }

    @Override
    public Registration onActionsChange(Runnable listener) {
        return actions.onChange(listener);
    }

    @Override
    public void report(Failure failure) {
        if (!notice.isDisposed()) {
            notice.failure(failure);
        }
    }
}
