package wardsql.ui.editor.internal.pane;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jface.text.IDocument;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.events.VerifyEvent;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.jspecify.annotations.Nullable;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.Theme;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;
import wardsql.ui.editor.internal.text.Completion;
import wardsql.ui.editor.internal.text.Proposal;

/** The list under the caret. Tab takes its first entry; Enter takes one only if it was asked for or chosen. */
final class CompletionPopup {
    private static final int WAIT_MILLIS = 120;
    private static final int LEAST_LETTERS = 2;
    private static final int ROWS = 10;
    /** How much text around the caret is looked at while typing, so that a long script costs no more than a short one. */
    private static final int REACH = 20_000;

    private final StyledText widget;
    private final Theme theme;
    private final Debounce<List<Proposal>> finding;
    private @Nullable Table list;
    private boolean asked;
    private boolean typing;

    CompletionPopup(StyledText widget, IDocument document, Workbench workbench, Dialect dialect) {
        this.widget = widget;
        theme = workbench.theme();
        finding = new Debounce<>(
                workbench,
                widget,
                () -> {
                    int caret = widget.getCaretOffset();
                    int start = widget.getOffsetAtLine(widget.getLineAtOffset(Math.max(0, caret - REACH)));
                    String text = widget.getTextRange(start, Math.min(document.getLength(), caret + REACH) - start);
                    return () ->
                            Completion.at(text, caret - start, dialect.rules(), dialect.schema(), dialect.database());
                },
                this::show,
                failure -> {
                    if (asked) {
                        workbench.tell(failure.getMessage());
                    }
                    close();
                });
        widget.addListener(SWT.KeyDown, event -> followKey());
        widget.addListener(SWT.MouseDown, event -> close());
        widget.addListener(SWT.MouseVerticalWheel, event -> close());
        widget.addListener(
                SWT.FocusOut,
                event -> widget.getDisplay().timerExec(2 * WAIT_MILLIS, () -> {
                    if (!widget.isDisposed() && !widget.isFocusControl()) {
                        close();
                    }
                }));
        widget.addListener(SWT.Dispose, event -> close());
    }

    void open() {
        asked = true;
        finding.after(0);
    }

    void close() {
        finding.cancel();
        asked = false;
        hide();
    }

    private void hide() {
        if (list != null && !list.isDisposed()) {
            list.getShell().dispose();
        }
        list = null;
    }

    /** Before the text sees the key. */
    void keyPressed(VerifyEvent event) {
        Table shown = list;
        int step = event.keyCode == SWT.ARROW_DOWN ? 1 : event.keyCode == SWT.ARROW_UP ? -1 : 0;
        typing = Character.isLetterOrDigit(event.character)
                || event.character == '_'
                || event.character == '.'
                || (event.character == SWT.BS && shown != null);
        if (shown != null && step != 0) {
            shown.setSelection(Math.floorMod(shown.getSelectionIndex() + step, shown.getItemCount()));
            event.doit = false;
        } else if (shown != null
                && (event.keyCode == SWT.TAB || (event.character == SWT.CR && shown.getSelectionIndex() >= 0))) {
            accept(shown);
            event.doit = false;
        } else if (!typing && (event.keyCode & SWT.KEY_MASK) != 0) {
            close();
        }
    }

    /** After the text has taken the key. */
    private void followKey() {
        if (typing) {
            typing = false;
            String line = beforeCaret();
            int start = Completion.wordStart(line, line.length());
            boolean isNumber = start < line.length() && Character.isDigit(line.charAt(start));
            if (!isNumber && (asked || line.length() - start >= LEAST_LETTERS || line.startsWith(".", start - 1))) {
                finding.after(WAIT_MILLIS);
            } else {
                close();
            }
        }
    }

    private String beforeCaret() {
        int start = widget.getOffsetAtLine(widget.getLineAtOffset(widget.getCaretOffset()));
        return widget.getTextRange(start, widget.getCaretOffset() - start);
    }

    private String word() {
        String line = beforeCaret();
        return line.substring(Completion.wordStart(line, line.length()));
    }

    private void accept(Table shown) {
        String text =
                (String) shown.getItem(Math.max(0, shown.getSelectionIndex())).getData();
        int length = word().length();
        int start = widget.getCaretOffset() - length;
        close();
        widget.replaceTextRange(start, length, text);
        widget.setSelection(start + text.length());
        widget.setFocus();
    }

    private void show(List<Proposal> proposals) {
        String word = word();
        if (proposals.isEmpty()
                || !widget.isFocusControl()
                || (!asked && proposals.size() == 1 && proposals.get(0).text().equalsIgnoreCase(word))) {
            hide();
            return;
        }
        Table table = list == null ? create() : list;
        list = table;
        table.removeAll();
        for (Proposal proposal : proposals) {
            TableItem item = new TableItem(table, SWT.NONE);
            item.setData(proposal.text());
            item.setText(new String[] {Widgets.oneLine(proposal.text(), 90), Widgets.oneLine(proposal.detail(), 30)});
            item.setImage(theme.icon(proposal.icon(), Role.MUTED));
            item.setForeground(1, theme.color(Role.MUTED));
        }
        if (asked) {
            table.setSelection(0);
        }
        Stream.of(table.getColumns()).forEach(TableColumn::pack);
        table.getColumn(0).setWidth(table.getColumn(0).getWidth() + Layouts.MARGIN);
        int width = table.getColumn(0).getWidth() + table.getColumn(1).getWidth() + Layouts.MARGIN;
        int height = Math.min(ROWS, proposals.size()) * table.getItemHeight() + Layouts.TIGHT;
        Point at = widget.toDisplay(widget.getLocationAtOffset(widget.getCaretOffset() - word.length()));
        Rectangle screen = widget.getMonitor().getClientArea();
        int below = at.y + widget.getLineHeight() + Layouts.TIGHT;
        table.getShell()
                .setBounds(
                        Math.min(at.x, screen.x + screen.width - width),
                        below + height > screen.y + screen.height ? at.y - height : below,
                        width,
                        height);
        table.getShell().setVisible(true);
    }

    private Table create() {
        Shell shell = theme.paint(
                new Shell(widget.getShell(), SWT.ON_TOP | SWT.TOOL | SWT.NO_FOCUS | SWT.NO_TRIM), Role.LINE, Role.TEXT);
        shell.setText("Completions");
        shell.setLayout(Layouts.grid(1, 1, 0));
        Table table = Layouts.fill(
                new Widgets(theme).table(shell, SWT.SINGLE | SWT.V_SCROLL | SWT.NO_SCROLL, "Text", "Kind"));
        table.setHeaderVisible(false);
        table.addListener(SWT.MouseUp, event -> accept(table));
        return Widgets.named(table, "Completions");
    }
}
