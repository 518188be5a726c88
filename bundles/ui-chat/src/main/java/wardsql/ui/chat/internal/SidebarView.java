package wardsql.ui.chat.internal;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import wardsql.api.Level;
import wardsql.api.chat.Chat;
import wardsql.api.chat.Chats;
import wardsql.api.owner.SavedConnection;
import wardsql.ui.ActionButtons;
import wardsql.ui.Icon;
import wardsql.ui.Layouts;
import wardsql.ui.Notice;
import wardsql.ui.Role;
import wardsql.ui.Theme;
import wardsql.ui.ToolButton;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;
import wardsql.ui.markdown.CodeButton;

/** The sidebar's controls, and what they show in each state. */
final class SidebarView {
    final Composite control;
    final Transcript transcript;
    final Notice notice;
    final Composer composer;

    private final CLabel subject;
    private final Introduction introduction;
    private final Composite bottom;
    private final Label status;
    private final Strip retry;
    private final Strip edits;
    private final Strip access;
    private final ToolButton grant;
    private List<Chats.Backend> backends = List.of();

    /**
     * All that it shows.
     *
     * @param backends empty until they have been looked for
     * @param waiting whether a message is held back until the connection has a level
     */
    record State(
            Optional<Conversation> conversation,
            boolean hasTab,
            Optional<SavedConnection> connection,
            Optional<List<Chats.Backend>> backends,
            String backend,
            boolean waiting) {}

    SidebarView(
            Workbench workbench,
            Consumer<String> insert,
            Consumer<String> openInTab,
            Function<String, Supplier<List<Mentions.Offer>>> search,
            Consumer<String> choose) {
        Theme theme = workbench.theme();
        Widgets widgets = new Widgets(theme);
        control = theme.paint(workbench.newSidebar(), Role.SURFACE, Role.TEXT);
        control.setBackgroundMode(SWT.INHERIT_DEFAULT);
        control.setLayout(Layouts.grid(1, 0, 0));
        Composite header = theme.paint(Layouts.box(control, 4, Layouts.TIGHT, Layouts.TIGHT), Role.PANEL, Role.TEXT);
        header.setBackgroundMode(SWT.INHERIT_FORCE);
        ((GridLayout) header.getLayout()).marginLeft = Layouts.GAP;
        widgets.heading(header, "Chat");
        subject = Layouts.wide(theme.paint(new CLabel(header, SWT.NONE), Role.PANEL, Role.MUTED));
        ((GridData) subject.getLayoutData()).widthHint = 0;
        new ToolButton(header, theme, Icon.ADD, "New chat", "Start afresh", () -> workbench.run(Sidebar.NEW));
        new ToolButton(
                header,
                theme,
                Icon.CLOSE,
                "",
                workbench.describe(ActionButtons.CHAT),
                () -> workbench.run(ActionButtons.CHAT));
        widgets.separator(control);
        introduction = new Introduction(control, workbench);
        transcript = new Transcript(
                control,
                theme,
                List.of(
                        Introduction.copyButton(control),
                        new CodeButton(Icon.CODE, "Insert", "Insert at the caret", insert),
                        new CodeButton(Icon.LINK, "Open in tab", "Open in a new tab", openInTab)),
                this::title);
        bottom = Layouts.box(control, 1, Layouts.GAP, Layouts.GAP);
        status = Layouts.wide(widgets.label(bottom, "", Role.ACCENT));
        ((GridData) status.getLayoutData()).horizontalIndent = Layouts.TIGHT;
        notice = new Notice(bottom, theme);
        retry = new Strip(bottom, workbench, Role.PANEL, Role.MUTED);
        retry.button(Icon.REFRESH, "Retry", Sidebar.RETRY);
        edits = new Strip(bottom, workbench, Role.SUCCESS_SURFACE, Role.SUCCESS);
        edits.button(Icon.UNDO, "Revert", Sidebar.REVERT);
        edits.button(Icon.CHECK, "Keep", Sidebar.KEEP);
        access = new Strip(bottom, workbench, Role.WARNING_SURFACE, Role.WARNING);
        grant = access.button(Icon.KEY, "Choose", Sidebar.ACCESS);
        composer = new Composer(bottom, workbench, search, choose);
    }

    private String title(String backend) {
        return backends.stream()
                .filter(each -> each.id().equals(backend))
                .map(Chats.Backend::title)
                .findFirst()
                .orElse(backend);
    }

    void show(State state) {
        backends = state.backends().orElse(List.of());
        List<Chats.Backend> installed =
                backends.stream().filter(Chats.Backend::installed).toList();
        boolean noCli = state.backends().isPresent() && installed.isEmpty();
        Optional<Conversation> conversation = state.conversation();
        List<Chat.Entry> entries = conversation.map(each -> each.chat.entries()).orElse(List.of());
        boolean busy = conversation.filter(Conversation::isBusy).isPresent();
        subject.setText(Widgets.plain(state.connection()
                .map(saved -> saved.name() + " · agents: " + saved.level())
                .orElse("")));
        if (noCli) {
            introduction.show(
                    "Chat needs a CLI",
                    "It works through one of these, on your own account. Install it, and log in to it in a terminal.",
                    backends);
        } else if (!state.hasTab()) {
            introduction.show(
                    "No tab to chat about",
                    "Each query tab and notebook has a conversation of its own. Open one to begin.",
                    List.of());
        } else {
            introduction.show(
                    "Chat beside your SQL",
                    "Ask for a query, a fix or an explanation. The model sees this tab, and can edit it and look into the database as far as the connection's level allows.",
                    List.of());
        }
        Layouts.show(introduction.control, noCli || (entries.isEmpty() && !busy));
        Layouts.show(transcript.control, !introduction.control.getVisible());
        Layouts.show(bottom, state.hasTab() && !noCli);
        transcript.show(entries);

        String doing = !busy
                ? ""
                : conversation
                        .map(each -> each.chat.status())
                        .filter(text -> !text.isEmpty())
                        .orElse(title(state.backend()) + " is working…");
        if (!Widgets.plain(doing).equals(status.getText())) {
            status.setText(Widgets.plain(doing));
            status.requestLayout();
        }
        Layouts.show(status, busy);
        retry.say(!busy && endsInProblem(entries) ? "The turn did not finish." : "");
        edits.say(conversation
                .filter(each -> !each.edits.isEmpty())
                .map(each -> each.editor + " edited this tab.")
                .orElse(""));
        String then = state.waiting() ? " Your message is sent once you choose." : "";
        grant.setText(state.connection().isEmpty() ? "Connection…" : "Level…");
        access.say(
                state.connection().isEmpty()
                        ? "This tab has no connection." + then
                        : state.connection().get().level() == Level.NONE
                                ? "Agents may not see "
                                        + state.connection().get().name() + " yet." + then
                                : "");
        composer.update(installed, state.backend(), busy);
    }

    static boolean endsInProblem(List<Chat.Entry> entries) {
        return !entries.isEmpty() && entries.get(entries.size() - 1) instanceof Chat.Entry.Problem;
    }
}
