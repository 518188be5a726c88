package wardsql.ui.chat.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import wardsql.api.Cancellation;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.chat.Chat;
import wardsql.api.chat.Chats;
import wardsql.api.owner.SavedConnection;
import wardsql.ui.Page;
import wardsql.ui.PageEvent;
import wardsql.ui.SharedTab;
import wardsql.ui.Workbench;

/** One tab's chat, with what the sidebar keeps for it while another tab is in front. On the UI thread. */
final class Conversation {
    final Page page;
    final SharedTab tab;
    final Chat chat;
    /** The agents' edits that can be reverted, oldest first. */
    final List<TabEdit> edits = new ArrayList<>();

    String editor = "";
    String draft = "";
    String backend;
    private @Nullable Cancellation preparing;

    Conversation(Page page, Chat chat, String usualBackend) {
        this.page = page;
        this.chat = chat;
        tab = page.shared().orElseThrow();
        backend = chat.backend().orElse(usualBackend);
    }

    boolean isBusy() {
        return preparing != null || chat.isBusy();
    }

    /** Reads the tab in the background, and then starts the turn unless it was stopped meanwhile. */
    void send(
            Request request,
            Chats.Backend via,
            SavedConnection connection,
            Workbench workbench,
            Services services,
            Consumer<Optional<Failure>> done) {
        Cancellation attempt = new Cancellation();
        preparing = attempt;
        String id = page.id();
        Consumer<Optional<Failure>> finish = failure -> {
            if (attempt.equals(preparing)) {
                preparing = null;
            }
            done.accept(failure);
        };
        workbench.background(
                workbench.shell(),
                () -> {
                    TabContext context = TabContext.read(
                            services.toolbox(),
                            via.title() + " chat",
                            id,
                            connection,
                            workbench.owner().variables());
                    return new Chat.Turn(
                            via.id(),
                            connection.name(),
                            request.text(),
                            context.text(),
                            request.mentions(),
                            request.launched().map(launch -> withConnection(launch.apply(context), connection.name())),
                            workbench.owner().variables().all());
                },
                turn -> {
                    try {
                        attempt.check();
                        chat.send(turn);
                        finish.accept(Optional.empty());
                    } catch (Failure failure) {
                        finish.accept(Optional.of(failure));
                    }
                },
                failure -> finish.accept(Optional.of(failure)));
    }

    private static Chat.Launched withConnection(Chat.Launched launched, String connection) {
        Map<String, String> arguments = new HashMap<>(launched.arguments());
        arguments.put("connection", connection);
        return new Chat.Launched(launched.name(), arguments);
    }

    void stop() {
        if (preparing != null) {
            preparing.cancel(new Failure(ErrorCode.CANCELLED, "The message was not sent."));
            preparing = null;
        }
        chat.stop();
    }

    void edited(PageEvent.Edited edit) {
        edits.add(new TabEdit(edit.before(), edit.start(), edit.end(), edit.text()));
        editor = edit.agent();
        tab.mark(edit.start(), edit.start() + Math.max(1, edit.text().length()));
    }

    void keepEdits() {
        if (!edits.isEmpty()) {
            edits.clear();
            tab.mark(0, 0);
        }
    }

    /** Takes back all the edits, or none and returns false if the user has since changed what they wrote. */
    boolean revertEdits() {
        Optional<List<TabEdit>> steps = TabEdit.reverting(edits, tab.text());
        steps.ifPresent(all -> {
            all.forEach(step -> tab.replace(step.start(), step.end(), step.text()));
            edits.clear();
        });
        return steps.isPresent();
    }
}
