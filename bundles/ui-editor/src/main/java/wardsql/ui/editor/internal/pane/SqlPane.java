package wardsql.ui.editor.internal.pane;

import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.Document;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextOperationTarget;
import org.eclipse.jface.text.TextUtilities;
import org.eclipse.jface.text.TextViewer;
import org.eclipse.jface.text.TextViewerUndoManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ST;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.events.VerifyEvent;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.jspecify.annotations.Nullable;
import wardsql.ui.Action;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.Theme;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;
import wardsql.ui.editor.internal.text.Lines;
import wardsql.ui.editor.internal.text.Mark;
import wardsql.ui.editor.internal.text.Span;
import wardsql.ui.editor.internal.text.SqlFormatter;

/** The text of a tab, with undo, colours, marks, completion and find. */
public final class SqlPane {
    private static final int UNDO_STEPS = 500;
    private static final int RUN_MILLIS = 500;
    private static final int CHANGE_MILLIS = 2500;

    private final Workbench workbench;
    private final Dialect dialect;
    private final IDocument document;
    private final TextViewer viewer;
    private final TextViewerUndoManager undo;
    private final StyledText widget;
    private final Composite control;
    private final Highlighter highlighter;
    private final Optional<CompletionPopup> completion;
    private final boolean isSql;
    private @Nullable FindBar find;

    public SqlPane(Composite parent, Workbench workbench, Dialect dialect, String text, Runnable changed) {
        this(parent, workbench, dialect, true, text, changed);
    }

    /** Text that is not SQL wraps, and has no colours, lint or completion. */
    public SqlPane(
            Composite parent, Workbench workbench, Dialect dialect, boolean isSql, String text, Runnable changed) {
        this.isSql = isSql;
        this.workbench = workbench;
        this.dialect = dialect;
        Theme theme = workbench.theme();
        control = theme.paint(Layouts.box(parent, 1, 0, 0), Role.PANEL, Role.TEXT);
        document = new Document(text);
        viewer = new TextViewer(control, SWT.MULTI | SWT.V_SCROLL | SWT.H_SCROLL);
        widget = Widgets.named(Layouts.fill(viewer.getTextWidget()), isSql ? "SQL" : "Text");
        widget.setWordWrap(!isSql);
        viewer.setDocument(document);
        undo = new TextViewerUndoManager(UNDO_STEPS);
        viewer.setUndoManager(undo);
        undo.connect(viewer);
        widget.setAlwaysShowScrollBars(false);
        widget.setLineSpacing(Layouts.TIGHT / 2);
        widget.setKeyBinding(SWT.MOD1 | 'A', ST.SELECT_ALL);
        theme.paint(widget, Role.SURFACE, Role.TEXT);
        theme.follow(widget, () -> {
            widget.setFont(theme.code());
            widget.setMarginColor(theme.color(Role.SURFACE));
            widget.setSelectionBackground(theme.color(Role.SELECTION));
            widget.setSelectionForeground(theme.color(Role.TEXT));
        });
        highlighter = new Highlighter(widget, document, workbench, dialect, isSql);
        Gutter.attach(widget, theme, highlighter::marks);
        completion = isSql ? Optional.of(new CompletionPopup(widget, document, workbench, dialect)) : Optional.empty();
        completion.ifPresent(popup -> viewer.prependVerifyKeyListener(popup::keyPressed));
        viewer.appendVerifyKeyListener(this::indentOnKey);
        widget.addListener(SWT.KeyDown, event -> {
            if ((event.stateMask | event.keyCode) == (SWT.MOD1 | 'y')) {
                operate(ITextOperationTarget.REDO);
            }
        });
        widget.addListener(
                SWT.Traverse,
                event -> event.doit &= event.detail != SWT.TRAVERSE_TAB_PREVIOUS || (event.stateMask & SWT.CTRL) != 0);
        viewer.addTextListener(event -> {
            if (event.getDocumentEvent() != null) {
                changed.run();
            }
        });
        Widgets.contextMenu(widget, menu -> {
            widget.setFocus();
            workbench.fill(menu, Action.EDIT);
        });
    }

    public Control control() {
        return control;
    }

    /** Asks for the height of its lines at that width, up to so many, and returns whether that has changed. */
    public boolean fit(int width, int mostLines) {
        int line = widget.getLineHeight() + widget.getLineSpacing();
        int lines = Math.min(mostLines, widget.getLineCount());
        if (!isSql) {
            int perLine = Math.max(1, (width - widget.getLeftMargin()) * 9 / Layouts.characters(widget, 10));
            lines = Math.min(
                    mostLines,
                    IntStream.range(0, lines)
                            .map(index -> 1 + widget.getLine(index).length() / perLine)
                            .sum());
        }
        GridData data = (GridData) widget.getLayoutData();
        int before = data.heightHint;
        data.heightHint = lines * line + Layouts.GAP;
        return data.heightHint != before;
    }

    /** Tells when the user has typed in it. */
    public void onInput(Runnable listener) {
        widget.addListener(SWT.KeyDown, event -> {
            if (event.character != 0) {
                listener.run();
            }
        });
    }

    public boolean canUndo() {
        return undo.undoable();
    }

    public void undo() {
        operate(ITextOperationTarget.UNDO);
    }

    public boolean hasFocus() {
        return widget.isFocusControl();
    }

    public boolean focus() {
        return !widget.isDisposed() && widget.setFocus();
    }

    public String text() {
        return document.get();
    }

    public Span selection() {
        return new Span(widget.getSelection().x, widget.getSelection().y);
    }

    /** The selection, unless it is only a match of the find bar: running that alone could drop a WHERE. */
    public Span chosen() {
        Span selected = selection();
        return find != null && find.isLastMatch(selected) ? new Span(selected.start(), selected.start()) : selected;
    }

    public void setText(String text) {
        document.set(text);
    }

    /** From 1. */
    public int caretLine() {
        return widget.getLineAtOffset(widget.getCaretOffset()) + 1;
    }

    /** Makes a change that is not the user's: a step of Undo by itself, which is marked for a moment. */
    public void replace(Span span, String text) {
        completion.ifPresent(CompletionPopup::close);
        undo.beginCompoundChange();
        try {
            document.replace(span.start(), span.length(), text);
        } catch (BadLocationException e) {
            throw new IllegalArgumentException(e);
        } finally {
            undo.endCompoundChange();
        }
        highlighter.flash(new Span(span.start(), span.start() + Math.max(1, text.length())), CHANGE_MILLIS);
    }

    /** Keeps its lines marked until the text changes. */
    public void mark(Span span) {
        highlighter.keep(span);
    }

    public void insert(String text) {
        Span at = selection();
        widget.insert(text);
        widget.setSelection(at.start() + text.length());
    }

    /** Takes one of {@link ITextOperationTarget}'s. */
    public void operate(int operation) {
        if (viewer.canDoOperation(operation)) {
            viewer.doOperation(operation);
        }
    }

    public void complete() {
        completion.ifPresent(CompletionPopup::open);
    }

    public void dialectChanged() {
        highlighter.refresh();
    }

    /** Marks an error until the next edit, and brings it into view. */
    public void showError(Mark mark) {
        highlighter.show(mark);
        widget.setSelection(Math.min(widget.getCharCount(), mark.span().start()));
    }

    /** Shows for a moment what is being run. */
    public void flash(Span span) {
        completion.ifPresent(CompletionPopup::close);
        highlighter.flash(span, RUN_MILLIS);
    }

    public void find(boolean withReplace) {
        if (find == null) {
            find = new FindBar(control, workbench, widget, highlighter::showMatches);
        }
        find.open(withReplace);
    }

    public void toggleComment() {
        editLines(Lines::toggleComment);
    }

    /** Formats the selection, or else all. */
    public void format() {
        if (!isSql) {
            return;
        }
        String text = text();
        Span span = selection().length() > 0 ? selection() : new Span(0, text.length());
        workbench.background(widget, () -> SqlFormatter.format(span.in(text), dialect.rules()), formatted -> {
            if (text.equals(text()) && !formatted.equals(span.in(text))) {
                int top = widget.getTopIndex();
                widget.replaceTextRange(span.start(), span.length(), formatted);
                widget.setTopIndex(top);
            }
        });
    }

    private void editLines(UnaryOperator<String> edit) {
        Span selected = selection();
        int start = widget.getOffsetAtLine(widget.getLineAtOffset(selected.start()));
        int last = widget.getLineAtOffset(Math.max(selected.start(), selected.end() - 1));
        int length = widget.getOffsetAtLine(last) + widget.getLine(last).length() - start;
        String edited = edit.apply(widget.getTextRange(start, length));
        widget.replaceTextRange(start, length, edited);
        if (selected.length() > 0) {
            widget.setSelection(start, start + edited.length());
        } else {
            widget.setSelection(Math.max(start, selected.start() + edited.length() - length));
        }
    }

    private void indentOnKey(VerifyEvent event) {
        if (!event.doit || (event.stateMask & SWT.MODIFIER_MASK & ~SWT.SHIFT) != 0) {
            return;
        }
        boolean shift = (event.stateMask & SWT.SHIFT) != 0;
        if (event.keyCode == SWT.TAB) {
            event.doit = false;
            if (shift || selection().length() > 0) {
                editLines(shift ? Lines::outdent : Lines::indent);
            } else {
                insert("  ");
            }
        } else if (event.character == SWT.CR) {
            event.doit = false;
            int line = widget.getLineAtOffset(selection().start());
            String before = widget.getLine(line).substring(0, selection().start() - widget.getOffsetAtLine(line));
            insert(TextUtilities.getDefaultLineDelimiter(document)
                    + before.substring(
                            0, before.length() - before.stripLeading().length()));
        }
    }
}
