package wardsql.ui.results.internal;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;
import wardsql.api.Failure;
import wardsql.data.CopyFormat;
import wardsql.data.Origin;
import wardsql.data.Range;
import wardsql.data.Sheet;
import wardsql.ui.Action;
import wardsql.ui.Layouts;
import wardsql.ui.Notice;
import wardsql.ui.Results;
import wardsql.ui.Theme;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;

/** One result: a bar, and the grid or a chart. */
final class ResultView extends Composite {
    private static final int CATCH_UP_MILLIS = 100;
    private static final int ROWS_TO_FIT = 200;
    private static final int WIDTH_STEP = 4;
    private static final int INLINE_ROWS = 10;
    private static final int INLINE_CHART_ROWS = 14;

    final Workbench workbench;
    final StreamedResult result;
    final Grid grid;
    final Editing editing;
    final Arranger arranger;
    final ResultBar bar;
    private final Sheet sheet;
    private final Notice shortfall;
    final Notice notice;
    private @Nullable ChartView chart;
    private @Nullable Place place;
    private boolean finished;
    private int fittedRows = -1;

    ResultView(Composite parent, Workbench workbench, StreamedResult result) {
        super(parent, SWT.NONE);
        this.workbench = workbench;
        this.result = result;
        Theme theme = workbench.theme();
        setLayout(Layouts.grid(1, 0, 0));
        sheet = new Sheet(result.store);
        shortfall = new Notice(this, theme);
        notice = new Notice(this, theme);
        grid = Layouts.fill(new Grid(this, theme, sheet, this::describe));
        editing = new Editing(this);
        arranger = new Arranger(this);
        new Widgets(theme).separator(this);
        bar = new ResultBar(this);
        new GridMouse(grid, arranger::sortBy, editing::open);
        GridKeys.install(this);
        Widgets.contextMenu(grid, menu -> workbench.fill(menu, Action.RESULTS));
        setData(Results.MAY_DISCARD, (BooleanSupplier) editing::discard);
        setData(Results.HAS_EDITS, (BooleanSupplier) () -> sheet.changes() > 0 || editing.field.isOpen());
        setData(Results.HEIGHT, (IntSupplier) this::inlineHeight);
        ResultsService service = result.service;
        if (service.handedOver != null && service.handedOver.isOf(result.source)) {
            place = service.handedOver;
        }
        service.handedOver = null;
        service.views.add(this);
        addListener(SWT.Dispose, event -> {
            service.views.remove(this);
            arranger.cancel();
            result.store.release();
        });
        workbench.ui(this, this::takeLostFocus);
        poll();
        result.whenFinished(() -> workbench.ui(this, this::finish));
    }

    /** The result that this one replaces may have taken the focus with it. */
    private void takeLostFocus() {
        Control focus = getDisplay().getFocusControl();
        boolean lost = focus == null
                || focus instanceof Shell
                || (place != null && !(focus instanceof StyledText || focus instanceof Text));
        if (lost
                && isVisible()
                && ResultsService.isCurrent(this)
                && getShell().equals(getDisplay().getActiveShell())) {
            setFocus();
        }
    }

    private int inlineHeight() {
        long rows = isCharting() ? INLINE_CHART_ROWS : Math.min(INLINE_ROWS, Math.max(1, result.rows()) + 1);
        return computeSize(getSize().x > 0 ? getSize().x : SWT.DEFAULT, SWT.DEFAULT).y
                + grid.geometry.header()
                + (int) rows * grid.geometry.rowHeight();
    }

    private void poll() {
        if (!isDisposed() && !finished) {
            catchUp();
            getDisplay().timerExec(CATCH_UP_MILLIS, this::poll);
        }
    }

    private void catchUp() {
        sheet.catchUp();
        if (grid.geometry.columns() != sheet.columns().size()
                || (fittedRows < ROWS_TO_FIT && fittedRows < sheet.size())) {
            fittedRows = sheet.size();
            grid.geometry.fitAll();
        }
        grid.sync();
    }

    private void finish() {
        finished = true;
        editing.findOrigin();
        catchUp();
        if (!result.shortfall().isEmpty()) {
            shortfall.warning(result.shortfall() + " Sorting and filtering see only these."
                    + (result.source.isPlainQuery() ? " Export can write all rows." : ""));
        }
        Place before = place;
        if (before != null && before.columns().equals(sheet.columns())) {
            IntStream.range(0, before.widths().size())
                    .forEach(column ->
                            grid.geometry.setCharacters(column, before.widths().get(column)));
            bar.setFilter(before.arrangement().filter());
            arranger.arrange(before.arrangement(), () -> {
                grid.select(before.row(), before.column(), before.row(), before.column());
                grid.scrollTo(before.top(), before.left());
            });
        } else {
            arranger.arrange(grid.arrangement, () -> {});
        }
    }

    @Override
    public boolean setFocus() {
        return (chart != null && isCharting()) ? chart.setFocus() : grid.forceFocus();
    }

    void focusGrid() {
        showChart(false);
    }

    /** Shows a failure of some step above the grid, and then counts the step as taken. */
    boolean attempt(BooleanSupplier step) {
        try {
            return step.getAsBoolean();
        } catch (Failure e) {
            notice.warning(e.getMessage());
            return true;
        }
    }

    /** Whether all rows have come and are in the order asked for. */
    boolean isSteady() {
        return finished && !arranger.isBusy();
    }

    private void describe() {
        boolean filtered = !grid.arrangement.filter().isEmpty();
        grid.whyEmpty = !finished
                ? "Waiting for rows…"
                : filtered && result.store.size() > 0
                        ? "No row contains that text. Esc in the filter clears it."
                        : result.shortfall().isEmpty() ? "The statement gave no rows." : "No rows are kept.";
        String state = "";
        if (arranger.isBusy()) {
            state = filtered ? "Filtering…" : "Sorting…";
        } else if (!finished) {
            state = "Fetching…";
        } else if (grid.hasCells() && grid.selection().cells() > 1) {
            state = Widgets.count(grid.selection().rows(), "row") + " × "
                    + Widgets.count(grid.selection().cells() / grid.selection().rows(), "column");
        }
        String matches = filtered && !arranger.isBusy()
                ? String.format(Locale.ROOT, "%,d of ", sheet.storedSize()) + Widgets.count(result.store.size(), "row")
                : "";
        String readOnly = finished && editing.isSettled() && !editing.readOnly().isEmpty()
                ? "Read-only: " + editing.readOnly()
                : "";
        bar.show(
                Stream.of(matches, state, readOnly)
                        .filter(part -> !part.isEmpty())
                        .collect(joining("  ·  ")),
                editing.readOnly().isEmpty(),
                sheet.changes());
    }

    void widen(int steps) {
        grid.geometry.setCharacters(grid.column(), grid.geometry.characters(grid.column()) + steps * WIDTH_STEP);
        grid.sync();
    }

    void copy(CopyFormat format) {
        Sheet copied = sheet.snapshot();
        Range range = grid.selection();
        Supplier<Origin> origin = editing.origin();
        boolean tabs = format == CopyFormat.TSV || format == CopyFormat.TSV_WITH_HEADER;
        workbench.background(
                this,
                () -> Map.entry(format.write(copied, range, origin), tabs && CopyFormat.guardsFormulas(copied, range)),
                done -> {
                    Widgets.copy(this, done.getKey());
                    workbench.tell(
                            done.getKey().isEmpty()
                                    ? "The cell holds no text, so nothing was copied."
                                    : "Copied " + Widgets.count(range.cells(), "cell") + "."
                                            + (done.getValue()
                                                    ? " Text that would be a formula got an apostrophe; View value copies it exactly."
                                                    : ""));
                },
                notice::failure);
    }

    void reloadChart() {
        if (chart != null) {
            chart.reload();
        }
    }

    boolean isCharting() {
        return !grid.getVisible();
    }

    void showChart(boolean shown) {
        if (chart == null && shown) {
            chart = Layouts.fill(new ChartView(this, workbench, sheet));
            chart.moveBelow(grid);
            chart.requestLayout();
        }
        Layouts.show(grid, !shown);
        if (chart != null) {
            Layouts.show(chart, shown);
            chart.reload();
        }
        bar.setCharting(shown);
        setFocus();
    }

    /** Runs the statement again, for a result that keeps this one's widths, order and position. */
    void refresh() {
        if (editing.discard()) {
            GridGeometry geometry = grid.geometry;
            result.service.handedOver = new Place(
                    result.source.connection(),
                    result.source.sql(),
                    sheet.columns(),
                    grid.arrangement,
                    IntStream.range(0, geometry.columns())
                            .mapToObj(geometry::characters)
                            .toList(),
                    geometry.top,
                    geometry.left,
                    grid.row(),
                    grid.column());
            result.source.refresh();
        }
    }
}
