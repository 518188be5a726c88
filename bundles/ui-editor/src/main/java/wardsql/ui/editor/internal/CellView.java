package wardsql.ui.editor.internal;

import com.google.gson.JsonArray;
import java.util.function.BooleanSupplier;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.jspecify.annotations.Nullable;
import wardsql.ui.Icon;
import wardsql.ui.Layouts;
import wardsql.ui.Results;
import wardsql.ui.Role;
import wardsql.ui.Theme;
import wardsql.ui.ToolButton;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;
import wardsql.ui.editor.internal.ipynb.Cell;
import wardsql.ui.editor.internal.ipynb.StoredOutputs;
import wardsql.ui.editor.internal.pane.SqlPane;
import wardsql.ui.editor.internal.run.OutputPane;

/** The controls of one cell: a bar, its text or the rendered Markdown, and its output. */
final class CellView extends Composite {
    private static final int MOST_LINES = 25;
    private static final int MOST_STORED_LINES = 14;

    private final NotebookPage page;
    private final NotebookCell cell;
    private final Theme theme;
    private final Composite body;
    private final Label number;
    private final CLabel status;
    private final EditorPage.Controls controls;
    private @Nullable ProseBox prose;
    private @Nullable StyledText stored;
    private String outcome = "";
    private int measuredWidth;
    private int height;
    private boolean layoutIsDue;

    CellView(NotebookPage page, NotebookCell cell) {
        super(page.list(), SWT.NO_FOCUS);
        this.page = page;
        this.cell = cell;
        Workbench workbench = page.workbench;
        theme = workbench.theme();
        setVisible(false);
        GridLayout frame = Layouts.grid(1, 1, 0);
        frame.marginLeft = 2;
        setLayout(frame);
        theme.paint(this, Role.LINE, Role.TEXT);
        setData(Results.IS_CURRENT, (BooleanSupplier) this::isCurrent);
        body = theme.paint(Layouts.box(this, 1, 0, 0), Role.SURFACE, Role.TEXT);

        Composite bar = theme.paint(Layouts.box(body, 7, 2, 2), Role.SURFACE, Role.TEXT);
        bar.setBackgroundMode(SWT.INHERIT_FORCE);
        button(bar, cell.isSql() ? Icon.RUN : Icon.CODE, cell.isSql() ? "notebook.runCell" : "notebook.edit")
                .setRole(cell.isSql() ? Role.SUCCESS : Role.MUTED);
        number = new Widgets(theme).label(bar, "", Role.MUTED);
        status = theme.paint(new CLabel(bar, SWT.RIGHT), Role.SURFACE, Role.MUTED);
        ((GridData) Layouts.wide(status).getLayoutData()).widthHint = 0;
        button(bar, Icon.UP, "notebook.moveUp");
        button(bar, Icon.DOWN, "notebook.moveDown");
        button(bar, Icon.ADD, "notebook.addSql");
        button(bar, Icon.CLOSE, "notebook.delete");

        SqlPane pane = new SqlPane(body, workbench, page.dialect(), cell.isSql(), cell.text(), this::textChanged);
        pane.onInput(() -> page.list().reveal(cell));
        OutputPane output = new OutputPane(body, workbench);
        controls = page.controlsOf(pane, output, this::setOutcome);
        output.inline(this::outputChanged);
        controls.runner().onStart(this::started);
        showStoredOutputs();
        leave();
        theme.follow(this, () -> {
            forgetHeight();
            redraw();
            requestLayout();
        });
        addListener(SWT.Paint, event -> {
            if (isCurrent()) {
                event.gc.setBackground(theme.color(Role.ACCENT));
                event.gc.fillRectangle(getClientArea());
            }
        });
    }

    private ToolButton button(Composite bar, Icon icon, String action) {
        ToolButton button = new ToolButton(bar, theme, icon, "", page.workbench.describe(action), () -> {
            page.cells().setCurrent(cell);
            // The action may dispose of this button.
            page.workbench.ui(this, () -> page.workbench.run(action));
        });
        button.setRole(Role.MUTED);
        return button;
    }

    NotebookCell cell() {
        return cell;
    }

    EditorPage.Controls controls() {
        return controls;
    }

    private boolean isCurrent() {
        return cell.equals(page.cells().current());
    }

    private void textChanged() {
        cell.textChanged(controls.pane().text());
        if (prose != null) {
            prose.setText(cell.text());
        }
        if (prose != null || controls.pane().fit(getSize().x, MOST_LINES)) {
            controls.pane().control().requestLayout();
        }
    }

    private void started() {
        page.started(cell);
        outcome = "";
        dropStoredOutputs();
    }

    private void outputChanged() {
        forgetHeight();
        if (getVisible()) {
            requestLayout();
        }
    }

    void setOutcome(String text) {
        outcome = text;
        showStatus();
        outputChanged();
    }

    void showStatus() {
        status.setText(
                Widgets.plain(controls.runner().isRunning() && !page.session().isIdle() ? "Running…" : outcome));
    }

    private void showStoredOutputs() {
        if (!cell.content().outputs().isEmpty()) {
            stored = Widgets.named(
                    new Widgets(theme).code(body, StoredOutputs.text(cell.content())), "Output from the file");
            Layouts.wide(theme.paint(stored, Role.STRIPE, Role.MUTED));
            setOutcome("Output from the file");
        }
    }

    boolean showsStoredOutputs() {
        return stored != null;
    }

    void dropStoredOutputs() {
        cell.storeOutputs(new JsonArray());
        if (stored != null) {
            stored.dispose();
            stored = null;
            setOutcome("");
        }
    }

    /** Markdown is rendered when the user leaves it. */
    void leave() {
        redraw();
        if (prose == null
                && cell.content().kind() == Cell.Kind.MARKDOWN
                && !cell.text().isBlank()) {
            prose = new ProseBox(body, theme, cell.text(), () -> page.workbench.ui(this, this::edit));
            if (controls.pane().hasFocus()) {
                (isCurrent() ? prose : page.list()).forceFocus();
            }
            Layouts.show(controls.pane().control(), false);
        }
    }

    /** Shows the text in place of the rendered Markdown. */
    void edit() {
        Layouts.show(controls.pane().control(), true);
        controls.pane().focus();
        if (prose != null) {
            prose.dispose();
            prose = null;
        }
    }

    boolean isRendered() {
        return prose != null;
    }

    boolean hasProseFocus() {
        return prose != null && prose.holdsFocus();
    }

    boolean focus() {
        return prose == null ? controls.pane().focus() : prose.forceFocus();
    }

    void forgetHeight() {
        measuredWidth = 0;
    }

    int lastHeight() {
        return height;
    }

    int height(int width) {
        if (width != measuredWidth) {
            controls.pane().fit(width, MOST_LINES);
            controls.output().fit();
            if (stored != null) {
                GridData data = (GridData) stored.getLayoutData();
                data.widthHint = 0;
                data.heightHint =
                        Math.min(MOST_STORED_LINES, stored.getLineCount()) * stored.getLineHeight() + Layouts.MARGIN;
            }
            height = computeSize(width, SWT.DEFAULT, true).y;
            measuredWidth = width;
            layoutIsDue = true;
        }
        return height;
    }

    void place(int position, Rectangle bounds) {
        String title = position + " · "
                + (cell.isSql() ? "SQL" : cell.content().kind() == Cell.Kind.MARKDOWN ? "Markdown" : "Raw");
        if (!title.equals(number.getText())) {
            number.setText(title);
            layoutIsDue = true;
        }
        setVisible(true);
        setBounds(bounds);
        if (layoutIsDue) {
            layoutIsDue = false;
            layout(true, true);
        }
    }
}
