package wardsql.ui.chat.internal;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ST;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Table;
import wardsql.api.chat.Chats;
import wardsql.ui.Icon;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.Theme;
import wardsql.ui.ToolButton;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;

/** Where a message is written, with the choice of backend and Send or Stop. */
final class Composer {
    private static final Icon SEND = Icon.lines("M 8 13 L 8 3 M 3.5 7.5 L 8 3 L 12.5 7.5");
    private static final String HINT = "Ask about this tab, @ to mention a table";
    private static final int LEAST_LINES = 2;
    private static final int MOST_LINES = 10;

    final MentionList mentions;

    private final Theme theme;
    private final Card card;
    private final MessageField field;
    private final Composite segments;
    private final ToolButton send;
    private final ToolButton stop;
    private final Consumer<String> choose;
    private List<Chats.Backend> offered = List.of();

    /** Grows with its text. */
    private static final class MessageField extends StyledText {
        MessageField(Composite parent) {
            super(parent, SWT.MULTI | SWT.WRAP);
        }

        int wantedHeight() {
            int height = getClientArea().width > 0 && getLineCount() <= MOST_LINES
                    ? getLinePixel(getLineCount()) - getLinePixel(0)
                    : getLineCount() * getLineHeight();
            return Math.max(LEAST_LINES * getLineHeight(), Math.min(MOST_LINES * getLineHeight(), height));
        }
    }

    Composer(
            Composite parent,
            Workbench workbench,
            Function<String, Supplier<List<Mentions.Offer>>> search,
            Consumer<String> choose) {
        this.choose = choose;
        theme = workbench.theme();
        Table table = new Widgets(theme).table(parent, SWT.SINGLE | SWT.NO_SCROLL | SWT.BORDER);
        card = Layouts.wide(new Card(parent, theme, Role.SURFACE, Role.LINE));
        card.setLayout(Layouts.grid(3, Layouts.GAP, Layouts.TIGHT));
        field = Widgets.named(theme.paint(new MessageField(card), Role.SURFACE, Role.TEXT), "Message");
        field.setMargins(Layouts.TIGHT, 0, Layouts.TIGHT, 0);
        field.setKeyBinding(SWT.MOD1 | 'A', ST.SELECT_ALL);
        GridData place = new GridData(SWT.FILL, SWT.CENTER, true, false, 3, 1);
        place.widthHint = 0;
        place.heightHint = field.wantedHeight();
        field.setLayoutData(place);
        mentions = new MentionList(table, field, workbench, search);
        segments = new Card(card, theme, Role.PANEL, Role.PANEL);
        segments.setLayoutData(new GridData(SWT.BEGINNING, SWT.CENTER, true, false));
        send = new ToolButton(card, theme, SEND, "Send", "Send (Enter)", () -> workbench.run(Sidebar.SEND));
        send.setRole(Role.ACCENT);
        stop = new ToolButton(card, theme, Icon.STOP, "Stop", "Stop (Esc)", () -> workbench.run(Sidebar.STOP));
        stop.setRole(Role.DANGER);
        field.addListener(SWT.Modify, event -> {
            send.setPressed(!text().isBlank());
            field.redraw();
            if (place.heightHint != field.wantedHeight()) {
                place.heightHint = field.wantedHeight();
                field.requestLayout();
            }
        });
        field.addListener(SWT.Paint, event -> {
            if (field.getCharCount() == 0) {
                event.gc.setForeground(theme.color(Role.MUTED));
                event.gc.drawString(HINT, Layouts.TIGHT + 1, 0, true);
            }
        });
        field.addListener(SWT.FocusIn, event -> card.setEdge(Role.ACCENT));
        field.addListener(SWT.FocusOut, event -> card.setEdge(Role.LINE));
        field.addListener(SWT.Traverse, event -> {
            boolean isTab = event.detail == SWT.TRAVERSE_TAB_NEXT || event.detail == SWT.TRAVERSE_TAB_PREVIOUS;
            event.doit = isTab && !table.getVisible();
        });
        field.addVerifyKeyListener(event -> {
            boolean enter =
                    (event.keyCode == SWT.CR || event.keyCode == SWT.KEYPAD_CR) && (event.stateMask & SWT.SHIFT) == 0;
            if (mentions.takes(event.keyCode)) {
                event.doit = false;
            } else if (enter || event.keyCode == SWT.ESC) {
                event.doit = false;
                workbench.run(enter ? Sidebar.SEND : Sidebar.STOP);
            }
        });
    }

    String text() {
        return field.getText();
    }

    void setText(String text) {
        field.setText(text);
        field.setSelection(field.getCharCount());
    }

    void focus() {
        field.setFocus();
    }

    void update(List<Chats.Backend> installed, String chosen, boolean busy) {
        if (!installed.equals(offered)) {
            offered = installed;
            Stream.of(segments.getChildren()).forEach(Control::dispose);
            segments.setLayout(Layouts.grid(Math.max(1, installed.size()), 2, 2));
            installed.forEach(backend -> new ToolButton(
                    segments,
                    theme,
                    Icon.AGENT,
                    backend.title(),
                    "Chat with " + backend.title(),
                    () -> choose.accept(backend.id())));
            segments.layout();
            segments.requestLayout();
        }
        for (int i = 0; i < offered.size(); i++) {
            ToolButton segment = (ToolButton) segments.getChildren()[i];
            boolean on = offered.size() > 1 && offered.get(i).id().equals(chosen);
            segment.setPressed(on);
            segment.setRole(on ? Role.TEXT : Role.MUTED);
        }
        Layouts.show(segments, !offered.isEmpty());
        Layouts.show(send, !busy);
        Layouts.show(stop, busy);
    }
}
