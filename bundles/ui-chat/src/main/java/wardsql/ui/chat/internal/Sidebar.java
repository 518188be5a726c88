package wardsql.ui.chat.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.eclipse.swt.widgets.Composite;
import wardsql.api.Cancellation;
import wardsql.api.Failure;
import wardsql.api.Level;
import wardsql.api.Registration;
import wardsql.api.chat.Chats;
import wardsql.api.owner.SavedConnection;
import wardsql.ui.Action;
import wardsql.ui.AgentText;
import wardsql.ui.Page;
import wardsql.ui.PageEvent;
import wardsql.ui.Reloader;
import wardsql.ui.Selected;
import wardsql.ui.SharedTab;
import wardsql.ui.Workbench;

/** Follows the tab in front, and does what the user asks of its conversation. */
final class Sidebar {
    static final String SEND = "chat.send";
    static final String STOP = "chat.stop";
    static final String NEW = "chat.new";
    static final String RETRY = "chat.retry";
    static final String REVERT = "chat.revert";
    static final String KEEP = "chat.keep";
    static final String ACCESS = "chat.access";
    static final String CHECK = "chat.check";
    private static final String BACKEND = "chat.backend";

    private final Workbench workbench;
    private final Services services;
    private final SidebarView view;
    private final Map<String, Conversation> conversations = new HashMap<>();
    private final AtomicBoolean refreshIsDue = new AtomicBoolean();
    private Optional<Page> page = Optional.empty();
    private Optional<SavedConnection> connection = Optional.empty();
    private Optional<List<SavedConnection>> connections = Optional.empty();
    private Optional<List<Chats.Backend>> backends = Optional.empty();
    /** Held back until there is a conversation, a backend and a level. It goes if the user turns to something else. */
    private Optional<Request> waiting = Optional.empty();

    private boolean askedForAccess;
    private Registration listening = () -> {};

    Sidebar(Workbench workbench, Services services) {
        this.workbench = workbench;
        this.services = services;
        view = new SidebarView(
                workbench,
                code -> use(code, this::insert),
                code -> use(code, this::openInTab),
                this::search,
                this::choose);
        new Reloader<>(
                        workbench,
                        view.control,
                        services.connections()::list,
                        all -> {
                            connections = Optional.of(all);
                            refresh();
                        },
                        view.notice::failure)
                .follow(services.connections()::onChange);
    }

    List<Action> actions() {
        return List.of(
                Action.of(SEND, Action.AGENTS, 20, "Send the chat message", this::sendTyped)
                        .when(() -> isShown() && page.isPresent() && !isBusy()),
                action(STOP, "Stop the chat's turn", each -> each.isBusy() || waiting.isPresent(), this::stop),
                action(NEW, "New chat", each -> true, this::startAfresh),
                action(
                        RETRY,
                        "Retry the chat's turn",
                        each -> !each.isBusy() && SidebarView.endsInProblem(each.chat.entries()),
                        each -> each.chat.retry()),
                action(REVERT, "Revert the agent's edit", each -> !each.edits.isEmpty(), this::revert),
                action(KEEP, "Keep the agent's edit", each -> !each.edits.isEmpty(), Conversation::keepEdits),
                action(ACCESS, "Choose the chat's access…", each -> true, each -> askForAccess()),
                action(
                        "chat.backend",
                        "Switch the chat's backend",
                        each -> installed().size() > 1,
                        each -> choose(installed()
                                .get((installed().indexOf(backend()) + 1)
                                        % installed().size()))),
                action(
                        "chat.call",
                        "Show or hide the last tool call",
                        each -> true,
                        each -> view.transcript.toggleLastCall()),
                action(
                        "chat.earlier",
                        "Show earlier chat messages",
                        each -> view.transcript.hasEarlier(),
                        each -> view.transcript.showEarlier()),
                Action.of(CHECK, Action.AGENTS, 20, "Look for the chat's CLIs again", this::findBackends)
                        .when(this::isShown));
    }

    private Action action(String id, String title, Predicate<Conversation> applies, Consumer<Conversation> run) {
        return Action.of(id, Action.AGENTS, 20, title, () -> {
                    try {
                        current().ifPresent(run);
                    } catch (Failure failure) {
                        view.notice.failure(failure);
                    }
                    refresh();
                })
                .when(() -> isShown() && current().filter(applies).isPresent());
    }

    boolean isShown() {
        return view.control.getVisible();
    }

    void setShown(boolean shown) {
        view.control.setVisible(shown);
        view.control.requestLayout();
        waiting = waiting.filter(unused -> shown);
        if (shown && installed().isEmpty()) {
            findBackends();
        }
        refresh();
    }

    void focus() {
        view.composer.focus();
    }

    boolean isBusy() {
        return current().filter(Conversation::isBusy).isPresent();
    }

    void dispose() {
        listening.close();
        Composite parent = view.control.getParent();
        view.control.dispose();
        parent.layout();
    }

    void hear(PageEvent event) {
        if (event instanceof PageEvent.Closed closed) {
            Optional.ofNullable(conversations.remove(closed.page().id())).ifPresent(Conversation::stop);
        } else if (event instanceof PageEvent.Edited edit) {
            Optional.ofNullable(conversations.get(edit.page().id())).ifPresent(each -> each.edited(edit));
        }
        refreshSoon();
    }

    private Optional<Conversation> current() {
        return page.map(Page::id).map(conversations::get);
    }

    private List<String> installed() {
        return backends.orElse(List.of()).stream()
                .filter(Chats.Backend::installed)
                .map(Chats.Backend::id)
                .toList();
    }

    private String backend() {
        return current()
                .map(each -> each.backend)
                .filter(installed()::contains)
                .or(() -> installed().stream().findFirst())
                .orElse("");
    }

    private void choose(String backend) {
        current().ifPresent(each -> each.backend = backend);
        workbench.preferences().put(BACKEND, backend);
        refresh();
        focus();
    }

    private void findBackends() {
        workbench.background(
                view.control,
                () -> services.chats().get().backends(workbench.owner().variables()),
                found -> {
                    backends = Optional.of(found);
                    refresh();
                });
    }

    /** Any thread. A burst of tokens leads to one refresh. */
    private void refreshSoon() {
        if (!refreshIsDue.getAndSet(true)) {
            workbench.ui(view.control, () -> {
                refreshIsDue.set(false);
                refresh();
            });
        }
    }

    private void refresh() {
        if (view.control.isDisposed() || !isShown()) {
            return;
        }
        followPage();
        followConnection();
        if (waiting.isPresent()
                && current().isPresent()
                && connections.isPresent()
                && !installed().isEmpty()) {
            if (connection.filter(saved -> saved.level() != Level.NONE).isPresent()) {
                start(current().get(), waiting.get(), connection.get());
            } else if (!askedForAccess) {
                askedForAccess = true;
                workbench.ui(view.control, this::askForAccess);
            }
        }
        view.show(new SidebarView.State(
                current(), page.isPresent(), connection, backends, backend(), waiting.isPresent()));
    }

    private void followPage() {
        Optional<Page> front =
                workbench.activePage().filter(each -> each.shared().isPresent());
        if (front.equals(page)) {
            return;
        }
        current().ifPresent(left -> left.draft = view.composer.text());
        listening.close();
        page = front;
        waiting = Optional.empty();
        view.notice.clear();
        view.transcript.clear();
        view.composer.setText(current().map(each -> each.draft).orElse(""));
        front.ifPresent(shown -> {
            String id = shown.id();
            workbench.background(
                    view.control,
                    () -> services.chats().get().open(id),
                    chat -> {
                        if (page.equals(front)) {
                            conversations.computeIfAbsent(
                                    id,
                                    unused -> new Conversation(
                                            shown, chat, workbench.preferences().get(BACKEND, "")));
                            listening.close();
                            listening = chat.onChange(index -> refreshSoon());
                            refresh();
                        }
                    },
                    view.notice::failure);
        });
    }

    private void followConnection() {
        String name =
                page.flatMap(Page::shared).map(tab -> tab.state().connection()).orElse("");
        Optional<SavedConnection> now = connections.orElse(List.of()).stream()
                .filter(each -> each.name().equals(name))
                .findFirst();
        if (now.isPresent() && !now.map(SavedConnection::name).equals(connection.map(SavedConnection::name))) {
            askedForAccess = false;
            view.composer.mentions.forget();
            workbench.background(
                    view.control,
                    () -> services.connections().engine(now.get().engine()).lexicalRules(),
                    view.transcript::setRules,
                    view.notice::failure);
        }
        connection = now;
    }

    private void askForAccess() {
        connection.ifPresentOrElse(
                saved -> {
                    workbench.select(Selected.of(saved.name()));
                    workbench.run("connection.access");
                },
                () -> workbench.run("editor.connection"));
    }

    private void sendTyped() {
        String text = view.composer.text().strip();
        if (!text.isEmpty()) {
            send(new Request(text, view.composer.mentions.in(text), Optional.empty()));
        }
    }

    /** Sends it in the tab that is in front, as soon as that can be done. */
    void send(Request request) {
        refresh();
        view.notice.clear();
        if (isBusy()) {
            view.notice.info("A turn is still running. Stop it, or wait for its end.");
        } else {
            waiting = Optional.of(request)
                    .filter(unused -> backends.isEmpty() || !installed().isEmpty());
            askedForAccess = false;
            refresh();
        }
        focus();
    }

    private void start(Conversation conversation, Request request, SavedConnection target) {
        waiting = Optional.empty();
        boolean typed = request.launched().isEmpty();
        if (typed && !view.composer.text().strip().equals(request.text())) {
            // It was rewritten while it waited.
            return;
        } else if (typed) {
            view.composer.setText("");
        }
        conversation.keepEdits();
        view.transcript.control.follow();
        Chats.Backend via = backends.orElseThrow().stream()
                .filter(each -> each.id().equals(backend()))
                .findFirst()
                .orElseThrow();
        conversation.send(request, via, target, workbench, services, failure -> {
            if (failure.isPresent() && !view.control.isDisposed()) {
                view.notice.failure(failure.get());
                conversation.draft = typed ? request.text() : conversation.draft;
                if (typed
                        && current().equals(Optional.of(conversation))
                        && view.composer.text().isEmpty()) {
                    view.composer.setText(request.text());
                }
            }
            refresh();
        });
    }

    private void stop(Conversation conversation) {
        waiting = Optional.empty();
        conversation.stop();
    }

    private void startAfresh(Conversation conversation) {
        stop(conversation);
        conversation.chat.clear();
        view.notice.clear();
        focus();
    }

    private void revert(Conversation conversation) {
        if (!conversation.revertEdits()) {
            view.notice.warning("The edited lines have changed since, so nothing was reverted. Use Undo in the tab.");
        }
    }

    private Supplier<List<Mentions.Offer>> search(String typed) {
        Optional<SavedConnection> target = connection;
        return () -> target.map(saved -> services.databases()
                        .readOnly(saved.name(), new Cancellation())
                        .withCatalog(catalog -> Mentions.offers(catalog, typed)))
                .orElse(List.of());
    }

    private void use(String code, BiConsumer<SharedTab, String> how) {
        try {
            current().ifPresent(each -> how.accept(each.tab, AgentText.checked(code)));
        } catch (Failure refused) {
            view.notice.failure(refused);
        }
    }

    private void insert(SharedTab tab, String code) {
        tab.replace(tab.state().selectionStart(), tab.state().selectionEnd(), code);
        workbench.run("page.focus");
    }

    private void openInTab(SharedTab tab, String code) {
        services.editors().get().ifPresent(editors -> editors.open(tab.state().connection(), "", code));
    }
}
