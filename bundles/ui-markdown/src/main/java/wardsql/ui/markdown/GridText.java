package wardsql.ui.markdown;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.TextLayout;
import org.eclipse.swt.widgets.Composite;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.Theme;
import wardsql.ui.markdown.Rich.Style;

/** A table as text between tab stops, so that it can be selected. Cells wrap, and what is still too wide scrolls. */
final class GridText extends RichText {
    private static final int NARROWEST = 120;

    private final TextLayout measure = new TextLayout(getDisplay());
    private final List<Integer> rowEnds = new ArrayList<>();
    private final Map<Rich, Integer> naturalWidths = new HashMap<>();
    private List<List<Rich>> rows = List.of();
    private int fitted = -1;
    private boolean scrolls;

    GridText(Composite parent, Theme theme) {
        super(parent, theme, SWT.H_SCROLL);
        setAlwaysShowScrollBars(false);
        setLineSpacing(Layouts.GAP);
        addListener(SWT.Dispose, event -> measure.dispose());
        addListener(SWT.Resize, event -> fit(getSize().x));
        addListener(SWT.Paint, event -> {
            event.gc.setBackground(theme.color(Role.LINE));
            rowEnds.forEach(line -> event.gc.fillRectangle(0, getLinePixel(line) - Layouts.TIGHT, getSize().x, 1));
        });
    }

    void show(Block.Grid grid) {
        rows = new ArrayList<>(grid.rows());
        rows.set(
                0,
                rows.get(0).stream()
                        .map(cell -> new Rich(
                                cell.text(),
                                cell.text().isEmpty()
                                        ? List.of()
                                        : List.of(new Rich.Run(0, cell.text().length(), Set.of(Style.BOLD)))))
                        .toList());
        fitted = -1;
    }

    @Override
    public Point computeSize(int widthHint, int heightHint, boolean changed) {
        fit(widthHint);
        return new Point(widthHint, getLinePixel(getLineCount()) - getLinePixel(0) + (scrolls ? Layouts.WIDE : 0));
    }

    private void fit(int width) {
        if (width == fitted || width <= 0 || rows.isEmpty()) {
            return;
        }
        fitted = width;
        int[] widths = widths(width);
        int[] stops = widths.clone();
        Arrays.parallelPrefix(stops, Integer::sum);
        scrolls = stops[stops.length - 1] - Layouts.MARGIN > width;
        Rich.Builder all = new Rich.Builder();
        rowEnds.clear();
        int lines = 0;
        for (List<Rich> row : rows) {
            List<int[]> breaks = new ArrayList<>();
            for (int column = 0; column < Math.min(row.size(), widths.length); column++) {
                breaks.add(
                        laidOut(row.get(column), widths[column] - Layouts.WIDE).getLineOffsets());
            }
            int height = breaks.stream().mapToInt(each -> each.length - 1).max().orElse(1);
            for (int line = 0; line < height; line++) {
                all.add(lines++ > 0 ? "\n" : "", Set.of());
                for (int column = 0; column < breaks.size(); column++) {
                    all.add(column > 0 ? "\t" : "", Set.of());
                    int[] offsets = breaks.get(column);
                    if (line + 1 < offsets.length) {
                        all.add(row.get(column), offsets[line], offsets[line + 1]);
                    }
                }
            }
            rowEnds.add(lines);
        }
        setTabStops(stops);
        show(all.build());
    }

    /** The widest columns give way first. */
    private int[] widths(int available) {
        int[] widths = new int[rows.get(0).size()];
        for (List<Rich> row : rows) {
            for (int column = 0; column < Math.min(row.size(), widths.length); column++) {
                int natural = naturalWidths.computeIfAbsent(
                        row.get(column), cell -> laidOut(cell, -1).getBounds().width);
                widths[column] = Math.max(widths[column], natural + Layouts.MARGIN);
            }
        }
        int cap = available;
        while (cap > NARROWEST && Arrays.stream(capped(widths, cap)).sum() > available) {
            cap -= Layouts.TIGHT;
        }
        return capped(widths, Math.max(NARROWEST, cap));
    }

    private static int[] capped(int[] widths, int cap) {
        return Arrays.stream(widths).map(width -> Math.min(width, cap)).toArray();
    }

    private TextLayout laidOut(Rich cell, int width) {
        measure.setFont(getFont());
        measure.setText("");
        measure.setText(cell.text());
        measure.setWidth(width);
        for (Rich.Run run : cell.runs()) {
            StyleRange range = range(run);
            if (range.font == null && (range.fontStyle & SWT.BOLD) != 0) {
                range.font = theme.bold();
            }
            measure.setStyle(range, run.start(), run.end() - 1);
        }
        return measure;
    }
}
