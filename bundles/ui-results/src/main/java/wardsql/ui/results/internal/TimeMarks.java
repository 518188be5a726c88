package wardsql.ui.results.internal;

import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The marks of a chart's time axis, which fall on round times and on the starts of months and years. */
record TimeMarks(int amount, ChronoUnit unit) {
    private static final int MOST = 10;
    private static final List<TimeMarks> STEPS = Stream.of(
                    steps(ChronoUnit.SECONDS, 1, 5, 15),
                    steps(ChronoUnit.MINUTES, 1, 5, 15),
                    steps(ChronoUnit.HOURS, 1, 3, 6),
                    steps(ChronoUnit.DAYS, 1, 2, 7),
                    steps(ChronoUnit.MONTHS, 1, 3, 6),
                    steps(ChronoUnit.YEARS, 1, 2, 5, 10, 50, 100, 500))
            .flatMap(steps -> steps)
            .toList();

    private static Stream<TimeMarks> steps(ChronoUnit unit, int... amounts) {
        return IntStream.of(amounts).mapToObj(amount -> new TimeMarks(amount, unit));
    }

    /** The finest that give few enough marks in so many seconds. */
    static TimeMarks spanning(double seconds) {
        return STEPS.stream()
                .filter(step -> (double) step.amount * step.unit.getDuration().toSeconds() * MOST >= seconds)
                .findFirst()
                .orElse(new TimeMarks(1000, ChronoUnit.YEARS));
    }

    /** Takes and gives seconds since 1970. */
    double[] between(double low, double high) {
        LocalDateTime first = at(low);
        LocalDateTime round =
                switch (unit) {
                    case YEARS -> LocalDateTime.of(Math.floorDiv(first.getYear(), amount) * amount, 1, 1, 0, 0);
                    case MONTHS -> LocalDateTime.of(first.getYear(), 1, 1, 0, 0);
                    case DAYS, HOURS -> first.truncatedTo(ChronoUnit.DAYS);
                    default -> first.truncatedTo(unit == ChronoUnit.SECONDS ? ChronoUnit.MINUTES : ChronoUnit.HOURS);
                };
        return Stream.iterate(round, mark -> mark.plus(amount, unit))
                .mapToDouble(mark -> (double) mark.toEpochSecond(ZoneOffset.UTC))
                .dropWhile(mark -> mark < low)
                .takeWhile(mark -> mark <= high)
                .toArray();
    }

    String label(double mark) {
        String pattern =
                switch (unit) {
                    case YEARS -> "uuuu";
                    case MONTHS -> "uuuu-MM";
                    case DAYS -> "uuuu-MM-dd";
                    case SECONDS -> "HH:mm:ss";
                    default -> "MM-dd HH:mm";
                };
        return DateTimeFormatter.ofPattern(pattern, Locale.ROOT).format(at(mark));
    }

    private static LocalDateTime at(double seconds) {
        return LocalDateTime.ofEpochSecond((long) Math.floor(seconds), 0, ZoneOffset.UTC);
    }
}
