package wardsql.ui.results.internal;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;
import wardsql.data.Axis;
import wardsql.data.Chart;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.Theme;
import wardsql.ui.Widgets;

/** Draws a chart, and tells the values of the row under the pointer. */
final class ChartCanvas extends Canvas {
    static final List<Role> COLOURS =
            List.of(Role.ACCENT, Role.NUMBER, Role.SUCCESS, Role.KEYWORD, Role.DANGER, Role.MUTED);
    private static final int FEW_POINTS = 500;

    private final Theme theme;
    private @Nullable Chart chart;
    private String message = "Drawing…";
    private Rectangle plot = new Rectangle(0, 0, 1, 1);

    ChartCanvas(Composite parent, Theme theme) {
        super(parent, SWT.DOUBLE_BUFFERED | SWT.NO_FOCUS);
        this.theme = theme;
        theme.paint(Widgets.named(this, "Chart"), Role.SURFACE, Role.MUTED);
        addListener(SWT.Paint, event -> paint(event.gc));
        addListener(
                SWT.MouseHover,
                event -> setToolTipText(chart == null ? null : Widgets.plain(describe(chart, event.x))));
    }

    void draw(Chart drawn) {
        chart = drawn;
        redraw();
    }

    void say(String text) {
        chart = null;
        message = text;
        redraw();
    }

    private String describe(Chart drawn, int x) {
        return drawn.samples().stream()
                .min(Comparator.comparingInt(sample -> Math.abs(x(drawn, sample.place()) - x)))
                .map(sample -> sample.label()
                        + IntStream.range(0, drawn.series().size())
                                .filter(at -> !sample.values().get(at).isNaN())
                                .mapToObj(at -> "\n" + drawn.series().get(at) + ": "
                                        + BigDecimal.valueOf(sample.values().get(at))
                                                .stripTrailingZeros()
                                                .toPlainString())
                                .collect(joining()))
                .orElse("");
    }

    private void paint(GC gc) {
        Rectangle area = getClientArea();
        Chart drawn = chart;
        int line = gc.getFontMetrics().getHeight();
        if (drawn == null) {
            gc.drawString(message, (area.width - gc.stringExtent(message).x) / 2, (area.height - line) / 2, true);
            return;
        }
        int left = Layouts.MARGIN
                + Layouts.GAP
                + Arrays.stream(drawn.up().marks())
                        .mapToInt(mark -> gc.stringExtent(drawn.up().label(mark)).x)
                        .max()
                        .orElse(0);
        int top = line + Layouts.MARGIN;
        plot = new Rectangle(
                left,
                top,
                Math.max(1, area.width - left - 2 * Layouts.MARGIN),
                Math.max(1, area.height - top - line - Layouts.MARGIN));
        paintValueAxis(gc, drawn, line);
        paintLabels(gc, drawn);
        int legend = plot.x;
        for (int series = 0; series < drawn.series().size(); series++) {
            String name = Widgets.oneLine(drawn.series().get(series), 40);
            gc.setForeground(theme.color(Role.TEXT));
            gc.drawString(name, legend + Layouts.MARGIN, 0, true);
            gc.setForeground(theme.color(COLOURS.get(series)));
            gc.setBackground(theme.color(COLOURS.get(series)));
            gc.fillRectangle(legend, (line - Layouts.GAP) / 2, Layouts.GAP + 2, Layouts.GAP + 2);
            legend += gc.stringExtent(name).x + 2 * Layouts.MARGIN;
            paintSeries(gc, drawn, series);
        }
    }

    private void paintValueAxis(GC gc, Chart drawn, int line) {
        int free = Integer.MAX_VALUE;
        gc.setForeground(theme.color(Role.MUTED));
        for (double mark : drawn.up().marks()) {
            int y = y(drawn, mark);
            gc.setBackground(theme.color(mark == 0 ? Role.MUTED : Role.LINE));
            gc.fillRectangle(plot.x, y, plot.width, 1);
            if (y <= free) {
                String label = drawn.up().label(mark);
                gc.drawString(label, plot.x - Layouts.GAP - gc.stringExtent(label).x, y - line / 2, true);
                free = y - line;
            }
        }
    }

    /** Leaves out the labels that would overlap. */
    private void paintLabels(GC gc, Chart drawn) {
        int free = 0;
        Axis across = drawn.across();
        TimeMarks times = TimeMarks.spanning(across.high() - across.low());
        boolean byTime = drawn.scale() == Chart.Scale.TIME;
        double[] marks = byTime ? times.between(across.low(), across.high()) : across.marks();
        boolean byRow = drawn.scale() == Chart.Scale.ROWS;
        int count = byRow ? drawn.samples().size() : marks.length;
        int stride = Math.max(1, count * Layouts.GAP / plot.width);
        for (int i = 0; i < count; i += stride) {
            int x = x(drawn, byRow ? i : marks[i]);
            if (x > free) {
                String label = byRow
                        ? shortened(gc, drawn.samples().get(i).label(), plot.width / count - Layouts.GAP)
                        : byTime ? times.label(marks[i]) : across.label(marks[i]);
                int width = gc.stringExtent(label).x;
                if (x - width / 2 >= free && x + width / 2 <= getClientArea().width) {
                    gc.drawString(label, x - width / 2, plot.y + plot.height + Layouts.GAP, true);
                    free = x + width / 2 + Layouts.GAP;
                }
            }
        }
    }

    /** Cuts a row's label to its room, unless too little of it would be left. */
    private static String shortened(GC gc, String label, int room) {
        if (room < gc.stringExtent("00000").x) {
            return Widgets.oneLine(label, 20);
        }
        String fitting = label;
        for (int kept = label.length() - 1; kept > 0 && gc.stringExtent(fitting).x > room; kept--) {
            fitting = Widgets.oneLine(label, kept);
        }
        return fitting;
    }

    private void paintSeries(GC gc, Chart drawn, int series) {
        boolean few = drawn.samples().size() <= FEW_POINTS;
        double group = 0.72 * plot.width / Math.max(1, drawn.samples().size());
        double bar = group / drawn.series().size();
        gc.setAntialias(few ? SWT.ON : SWT.OFF);
        gc.setLineWidth(few ? 2 : 1);
        Point previous = null;
        for (Chart.Sample sample : drawn.samples()) {
            double value = sample.values().get(series);
            Point at = Double.isNaN(value) ? null : new Point(x(drawn, sample.place()), y(drawn, value));
            if (at != null && drawn.kind() == Chart.Kind.BAR) {
                int zero = y(drawn, 0);
                gc.fillRectangle(
                        (int) (at.x - group / 2 + series * bar),
                        Math.min(at.y, zero),
                        Math.max(1, (int) bar),
                        Math.abs(at.y - zero));
            } else if (at != null) {
                boolean joined = drawn.kind() == Chart.Kind.LINE && previous != null;
                if (joined && previous != null) {
                    gc.drawLine(previous.x, previous.y, at.x, at.y);
                }
                if (few) {
                    gc.fillOval(at.x - 3, at.y - 3, 6, 6);
                } else if (!joined) {
                    gc.fillRectangle(at.x - 1, at.y - 1, 3, 3);
                }
            }
            previous = at;
        }
    }

    private int x(Chart drawn, double place) {
        return plot.x + (int) Math.round(drawn.across().share(place) * plot.width);
    }

    private int y(Chart drawn, double value) {
        return plot.y + plot.height - (int) Math.round(drawn.up().share(value) * plot.height);
    }
}
