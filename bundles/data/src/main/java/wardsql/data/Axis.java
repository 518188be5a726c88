package wardsql.data;

import java.util.DoubleSummaryStatistics;
import java.util.Locale;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;

/**
 * A stretch of values with round marks.
 *
 * @param step the distance between marks, of which both ends are multiples
 */
public record Axis(double low, double high, double step) {
    private static final int MARKS = 6;

    /** One that covers these values, leaving out those that are not finite. */
    public static Axis covering(DoubleStream values) {
        DoubleSummaryStatistics all = values.filter(Double::isFinite).summaryStatistics();
        double least = all.getCount() == 0 ? 0 : all.getMin();
        double span = all.getCount() == 0 ? 0 : all.getMax() - least;
        double rough = (span > Math.max(Math.abs(least) * 1e-12, 1e-300) ? span : Math.max(1, Math.abs(least))) / MARKS;
        double power = Math.pow(10, Math.floor(Math.log10(rough)));
        double step = power
                * DoubleStream.of(1, 2, 5)
                        .filter(factor -> factor * power >= rough)
                        .findFirst()
                        .orElse(10);
        double low = Math.floor(least / step) * step;
        return new Axis(low, Math.max(low + step, Math.ceil((least + span) / step) * step), step);
    }

    /** From 0 at the low end to 1 at the high end. */
    public double share(double value) {
        return (value - low) / (high - low);
    }

    public double[] marks() {
        return LongStream.rangeClosed(0, Math.round((high - low) / step))
                .mapToDouble(mark -> low + mark * step)
                .toArray();
    }

    public String label(double mark) {
        int decimals = (int) Math.max(0, -Math.floor(Math.log10(step)));
        return String.format(
                Locale.ROOT,
                Math.max(-low, high) >= 1e15 || decimals > 8 ? "%.3e" : "%,." + decimals + "f",
                mark + 0.0);
    }
}
