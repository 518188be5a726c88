package wardsql.ui.results.internal;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import wardsql.api.rows.ValueKind;
import wardsql.data.Cell;
import wardsql.data.Chart;
import wardsql.data.Sheet;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.Widgets;
import wardsql.ui.Workbench;

/** A chart of a sheet, with the choice of its kind and columns. */
final class ChartView extends Composite {
    private static final List<Chart.Kind> KINDS = List.of(Chart.Kind.values());

    private final Workbench workbench;
    private final Sheet sheet;
    private final Combo kind;
    private final Combo across;
    private final Combo up;
    private final Label note;
    private final ChartCanvas canvas;
    private List<Integer> numeric = List.of();
    private int loads;

    ChartView(Composite parent, Workbench workbench, Sheet sheet) {
        super(parent, SWT.NONE);
        this.workbench = workbench;
        this.sheet = sheet;
        Widgets widgets = new Widgets(workbench.theme());
        setLayout(Layouts.grid(1, 0, 0));
        workbench.theme().paint(this, Role.SURFACE, Role.TEXT);
        setBackgroundMode(SWT.INHERIT_DEFAULT);
        Composite bar = Layouts.box(this, 7, Layouts.GAP, Layouts.GAP);
        kind = choice(widgets, bar, "Chart");
        across = choice(widgets, bar, "X");
        up = choice(widgets, bar, "Y");
        note = Layouts.wide(widgets.label(bar, "", Role.WARNING));
        canvas = Layouts.fill(new ChartCanvas(this, workbench.theme()));
        KINDS.forEach(each ->
                kind.add(each.name().charAt(0) + each.name().substring(1).toLowerCase(Locale.ROOT)));
        IntStream.range(0, sheet.columns().size()).forEach(column -> across.add(name(column)));
        across.select(IntStream.range(0, sheet.columns().size())
                .filter(column -> !Cell.isNumber(sheet.kind(column)) && sheet.kind(column) != ValueKind.BOOLEAN)
                .findFirst()
                .orElse(0));
        kind.select(sheet.size() > Chart.Kind.BAR.mostRows() ? KINDS.indexOf(Chart.Kind.LINE) : 0);
    }

    private Combo choice(Widgets widgets, Composite bar, String label) {
        widgets.label(bar, label, Role.MUTED);
        Combo combo = Widgets.named(new Combo(bar, SWT.READ_ONLY), label);
        combo.addListener(SWT.Selection, event -> reload());
        return combo;
    }

    private String name(int column) {
        return Widgets.oneLine(sheet.columns().get(column).name(), 30);
    }

    /** Draws the rows as they are now. */
    void reload() {
        int load = ++loads;
        if (!getVisible()) {
            return;
        }
        offerNumericColumns();
        if (numeric.isEmpty() || sheet.storedSize() == 0) {
            canvas.say(
                    sheet.storedSize() == 0
                            ? "There are no rows to draw."
                            : "A chart needs a column of numbers. Add one to the query.");
            return;
        }
        int x = across.getSelectionIndex();
        List<Integer> wanted = up.getSelectionIndex() < numeric.size()
                ? List.of(numeric.get(up.getSelectionIndex()))
                : numeric.stream().filter(column -> column != x).toList();
        List<Integer> series = wanted.stream().limit(ChartCanvas.COLOURS.size()).toList();
        Chart.Kind chosen = KINDS.get(kind.getSelectionIndex());
        Sheet rows = sheet.snapshot();
        workbench.background(
                this,
                () -> Chart.of(rows, chosen, x, series),
                chart -> {
                    if (load == loads) {
                        note.setText(chart.note()
                                + (series.size() < wanted.size()
                                        ? " Only " + series.size() + " columns are drawn."
                                        : ""));
                        note.requestLayout();
                        canvas.draw(chart);
                    }
                },
                failure -> canvas.say(failure.getMessage()));
    }

    private void offerNumericColumns() {
        List<Integer> found = IntStream.range(0, sheet.columns().size())
                .filter(column -> Cell.isNumber(sheet.kind(column)))
                .boxed()
                .toList();
        if (!found.equals(numeric)) {
            numeric = found;
            up.setItems(found.stream().map(this::name).toArray(String[]::new));
            if (found.size() > 1) {
                up.add("All numbers");
            }
            up.select(found.size() - 1);
            up.requestLayout();
        }
    }
}
