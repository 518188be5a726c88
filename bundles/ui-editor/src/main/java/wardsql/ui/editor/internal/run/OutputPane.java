package wardsql.ui.editor.internal.run;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import wardsql.ui.Layouts;
import wardsql.ui.Notice;
import wardsql.ui.Part;
import wardsql.ui.Results;
import wardsql.ui.Role;
import wardsql.ui.SharedTab;
import wardsql.ui.Theme;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;

/** What a run gave: its failure, its results and its messages, each in a tab. */
public final class OutputPane {
    private static final int MOST_MESSAGES = 2000;
    private static final int LONGEST_MESSAGE = 2000;
    private static final int FLUSH_MILLIS = 100;
    private static final int INLINE_MESSAGE_LINES = 7;
    private static final int INLINE_PART_LINES = 20;

    private final Workbench workbench;
    private final Composite control;
    private final Notice notice;
    private final CTabFolder tabs;
    private final CTabItem messagesTab;
    private final StyledText messages;
    private final Deque<String> unshown = new ArrayDeque<>();
    private int notices;
    private boolean used;
    private Runnable resized = () -> {};

    public OutputPane(Composite parent, Workbench workbench) {
        this.workbench = workbench;
        Theme theme = workbench.theme();
        Widgets widgets = new Widgets(theme);
        control = theme.paint(Layouts.box(parent, 1, 0, 0), Role.PANEL, Role.TEXT);
        notice = new Notice(control, theme);
        tabs = Layouts.fill(widgets.tabs(control));
        messages = Widgets.named(
                widgets.code(
                        tabs,
                        "Results appear here. " + workbench.describe("editor.run")
                                + " runs the statement at the caret."),
                "Messages");
        theme.paint(messages, Role.SURFACE, Role.MUTED).setWordWrap(true);
        messages.setWrapIndent(Layouts.MARGIN);
        messagesTab = new CTabItem(tabs, SWT.NONE);
        messagesTab.setText("Messages");
        messagesTab.setControl(messages);
        tabs.setSelection(messagesTab);
        tabs.addListener(SWT.Selection, event -> choose((CTabItem) event.item));
    }

    public Control control() {
        return control;
    }

    public Notice notice() {
        return notice;
    }

    /** Makes it a part of a cell, which is told when it should {@link #fit} it again. */
    public void inline(Runnable changed) {
        resized = changed;
        messages.setText("");
        notice.addListener(SWT.Show, event -> changed.run());
    }

    /** Takes the height that its content needs, and none if it has only the usual messages. */
    public void fit() {
        Layouts.show(tabs, tabs.getItemCount() > 1 || notices > 0);
        Control shown = tabs.getSelection().getControl();
        ((GridData) tabs.getLayoutData()).heightHint = shown != null
                        && shown.getData(Results.HEIGHT) instanceof IntSupplier height
                ? height.getAsInt()
                : messages.getLineHeight() * (messages.equals(shown) ? INLINE_MESSAGE_LINES : INLINE_PART_LINES);
        Layouts.show(control, tabs.getVisible() || notice.getVisible());
    }

    public void focus() {
        tabs.getSelection().getControl().setFocus();
    }

    public void step() {
        choose(tabs.getItem((tabs.getSelectionIndex() + 1) % tabs.getItemCount()));
    }

    /** Asks the user, if a result has edits that are not applied. */
    public boolean mayClear() {
        return Stream.of(tabs.getItems())
                .map(CTabItem::getControl)
                .allMatch(shown -> shown == null
                        || !(shown.getData(Results.MAY_DISCARD) instanceof BooleanSupplier question)
                        || question.getAsBoolean());
    }

    boolean hasEdits() {
        return Stream.of(tabs.getItems())
                .map(CTabItem::getControl)
                .anyMatch(shown -> shown != null
                        && shown.getData(Results.HAS_EDITS) instanceof BooleanSupplier edits
                        && edits.getAsBoolean());
    }

    public SharedTab.Output shown() {
        Object chosen = tabs.getSelection().getData();
        if (notice.getVisible() || (chosen != null && !(chosen instanceof Results.Result))) {
            return SharedTab.Output.OTHER;
        }
        return used ? SharedTab.Output.RUN : SharedTab.Output.NOTHING;
    }

    public void clear() {
        used = true;
        notice.clear();
        Stream.of(tabs.getItems()).filter(item -> !item.equals(messagesTab)).forEach(OutputPane::remove);
        synchronized (unshown) {
            unshown.clear();
        }
        messages.setText("");
        notices = 0;
        messagesTab.setText("Messages");
        resized.run();
    }

    /** Adds a tab, and goes to it if it is the first. */
    public void add(Part part) {
        CTabItem item = new CTabItem(tabs, SWT.NONE, tabs.getItemCount() - 1);
        item.setData(part);
        item.setText(tabs.getItemCount() == 2 ? "Result" : "Result " + (tabs.getItemCount() - 1));
        if (tabs.getItemCount() == 2) {
            choose(item);
        }
    }

    public void drop(Part part) {
        Stream.of(tabs.getItems()).filter(item -> part.equals(item.getData())).forEach(OutputPane::remove);
        choose(tabs.getSelection());
    }

    /** Goes to a tab of its own, in place of one with that title. */
    public void show(String title, Part part) {
        Stream.of(tabs.getItems())
                .filter(item -> !item.equals(messagesTab) && item.getText().equals(title))
                .forEach(OutputPane::remove);
        CTabItem item = new CTabItem(tabs, SWT.NONE, tabs.getItemCount() - 1);
        item.setData(part);
        item.setText(title);
        choose(item);
    }

    /** Any thread. A message that starts with a space is the database's own. Only the latest are kept. */
    public void say(String message) {
        synchronized (unshown) {
            if (unshown.isEmpty()) {
                workbench.ui(control, () -> control.getDisplay().timerExec(FLUSH_MILLIS, this::flush));
            } else if (unshown.size() == MOST_MESSAGES) {
                unshown.removeFirst();
            }
            unshown.add(message.length() > LONGEST_MESSAGE ? message.substring(0, LONGEST_MESSAGE) + "…" : message);
        }
    }

    private void flush() {
        List<String> lines;
        synchronized (unshown) {
            lines = List.copyOf(unshown);
            unshown.clear();
        }
        if (!control.isDisposed() && !lines.isEmpty()) {
            messages.append(String.join("\n", lines) + "\n");
            messages.replaceTextRange(
                    0, messages.getOffsetAtLine(Math.max(0, messages.getLineCount() - MOST_MESSAGES)), "");
            messages.setSelection(messages.getCharCount());
            notices += (int) lines.stream().filter(line -> line.startsWith(" ")).count();
            messagesTab.setText(notices == 0 ? "Messages" : "Messages (" + Widgets.count(notices, "notice") + ")");
            resized.run();
        }
    }

    private void choose(CTabItem item) {
        if (item.getControl() == null) {
            item.setControl(((Part) item.getData()).create(tabs, workbench));
        }
        tabs.setSelection(item);
        resized.run();
    }

    private static void remove(CTabItem item) {
        Control shown = item.getControl();
        item.dispose();
        if (shown != null) {
            shown.dispose();
        }
    }
}
