package wardsql.data;

import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Some columns of a sheet, ready to be drawn.
 *
 * @param series the names of the columns whose values the points hold
 * @param note which rows are left out; or empty
 */
public record Chart(
        Kind kind, Scale scale, List<String> series, List<Sample> samples, Axis across, Axis up, String note) {
    private static final int LONGEST_LABEL = 40;
    private static final double LARGEST = 1e300;
    private static final Pattern MOMENT =
            Pattern.compile("(\\d{4}-\\d\\d-\\d\\d)(?:[ T](\\d\\d:\\d\\d:\\d\\d(?:\\.\\d{1,9})?)(?:Z|[+-][\\d:]+)?)?");

    /** How values are drawn. */
    public enum Kind {
        BAR(500),
        LINE(10_000),
        SCATTER(10_000);

        private final int mostRows;

        Kind(int mostRows) {
            this.mostRows = mostRows;
        }

        public int mostRows() {
            return mostRows;
        }
    }

    /** What a place across the chart stands for. */
    public enum Scale {
        /** The row's number, from 0. */
        ROWS,
        NUMBERS,
        /** Seconds since 1970, by the clock that the value shows. */
        TIME
    }

    /**
     * One row.
     *
     * @param values one for each series, NaN where the row has no number
     */
    public record Sample(String label, double place, List<Double> values) {}

    /** Takes time. */
    public static Chart of(Sheet sheet, Kind kind, int labelColumn, List<Integer> valueColumns) {
        int rows = Math.min(sheet.storedSize(), kind.mostRows);
        List<Cell> labels = IntStream.range(0, rows)
                .mapToObj(row -> sheet.get(row, labelColumn))
                .toList();
        Scale scale = kind == Kind.BAR
                ? Scale.ROWS
                : Stream.of(Scale.NUMBERS, Scale.TIME)
                        .filter(fit -> labels.stream().anyMatch(Cell::hasValue)
                                && labels.stream()
                                        .filter(Cell::hasValue)
                                        .allMatch(cell -> !Double.isNaN(place(fit, cell, 0))))
                        .findFirst()
                        .orElse(Scale.ROWS);
        List<Sample> samples = IntStream.range(0, rows)
                .mapToObj(row -> new Sample(
                        labels.get(row).preview(LONGEST_LABEL),
                        place(scale, labels.get(row), row),
                        valueColumns.stream()
                                .map(column -> finite(sheet.get(row, column)))
                                .toList()))
                .filter(sample -> !Double.isNaN(sample.place()))
                .sorted(Comparator.comparingDouble(Sample::place))
                .toList();
        DoubleStream values =
                samples.stream().flatMap(sample -> sample.values().stream()).mapToDouble(Double::doubleValue);
        Axis up = Axis.covering(kind == Kind.BAR ? DoubleStream.concat(values, DoubleStream.of(0)) : values);
        Axis across = scale == Scale.ROWS
                ? new Axis(-0.5, Math.max(1, rows) - 0.5, 1)
                : Axis.covering(samples.stream().mapToDouble(Sample::place));
        if (scale == Scale.TIME && !samples.isEmpty()) {
            // A round number of seconds is no round date, so it would only add empty room.
            double first = samples.get(0).place();
            across = new Axis(
                    first, Math.max(first + 1, samples.get(samples.size() - 1).place()), across.step());
        }
        String note = (rows < sheet.storedSize()
                        ? String.format(
                                Locale.ROOT, "Only the first %,d of %,d rows are drawn. ", rows, sheet.storedSize())
                        : "")
                + (samples.size() < rows ? "Rows where X is NULL are left out." : "");
        return new Chart(
                kind,
                scale,
                valueColumns.stream()
                        .map(column -> sheet.columns().get(column).name())
                        .toList(),
                samples,
                across,
                up,
                note.strip());
    }

    private static double finite(Cell cell) {
        double value = cell.approximate();
        return Math.abs(value) < LARGEST ? value : Double.NaN;
    }

    private static double place(Scale scale, Cell cell, int row) {
        return switch (scale) {
            case ROWS -> row;
            case NUMBERS -> finite(cell);
            case TIME -> seconds(cell);
        };
    }

    private static double seconds(Cell cell) {
        Matcher moment = MOMENT.matcher(cell.preview(LONGEST_LABEL));
        try {
            return moment.matches()
                    ? LocalDateTime.parse(moment.group(1) + "T" + Objects.requireNonNullElse(moment.group(2), "00:00"))
                                    .toInstant(ZoneOffset.UTC)
                                    .toEpochMilli()
                            / 1000.0
                    : Double.NaN;
        } catch (DateTimeParseException e) {
            return Double.NaN;
        }
    }
}
