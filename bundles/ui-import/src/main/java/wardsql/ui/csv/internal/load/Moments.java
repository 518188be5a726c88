package wardsql.ui.csv.internal.load;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.Month;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wardsql.ui.csv.internal.load.Options.Dates;
import wardsql.ui.csv.internal.load.Options.Years;

/** Reads dates and times as people spell them, and gives them in the ISO form that every database reads alike. */
final class Moments {
    private static final String PART = "(\\d{1,4}|[a-z]{3,9})(?:st|nd|rd|th)?";
    private static final Pattern DATE =
            Pattern.compile("(?i)" + PART + "[-/., ]{1,2}" + PART + "[-/., ]{1,2}(\\d{1,4})(?:(?:T|,? +)(.+))?");
    private static final Pattern COMPACT = Pattern.compile("(\\d{4})(\\d\\d)(\\d\\d)(?:[T ](.+))?");
    private static final Pattern TIME = Pattern.compile(
            "(?i)(\\d\\d?):(\\d\\d)(?::(\\d\\d)(?:[.,](\\d{1,9}))?)?\\h?(?:([ap])m)? ?(Z|UTC|[+-]\\d\\d(?::?\\d\\d){0,2})?");
    private static final String ISO_DATE = "0000-00-00";
    private static final String MIDNIGHT = "00:00:00";
    private static final int MONTHS = 12;

    private record Parts(
            String first,
            String second,
            String third,
            @Nullable String time) {}

    private Moments() {}

    /** The order that a text must have if it is a date. One with a short year proves nothing: that may come first. */
    static Optional<Dates> evidence(String text) {
        Matcher date = DATE.matcher(text);
        if (!date.matches() || date.group(3).length() != 4 || !isShort(date.group(1)) || !isShort(date.group(2))) {
            return Optional.empty();
        }
        boolean dayFirst = Integer.parseInt(date.group(1)) > MONTHS;
        return dayFirst == (Integer.parseInt(date.group(2)) > MONTHS)
                ? Optional.empty()
                : Optional.of(dayFirst ? Dates.DAY_FIRST : Dates.MONTH_FIRST);
    }

    static String read(String text, ColumnType type, Dates order, Years years) {
        try {
            if (type.kind() == ColumnType.Kind.TIME) {
                return time(text, type);
            } else if (text.equals("infinity") || text.equals("-infinity")) {
                return text;
            }
            Parts parts = split(text);
            LocalDate date = date(parts.first(), parts.second(), parts.third(), order, years);
            String time = parts.time() == null ? MIDNIGHT : time(parts.time(), type);
            if (type.kind() != ColumnType.Kind.DATE) {
                return date + " " + time;
            } else if (!time.equals(MIDNIGHT)) {
                throw new Unfit("has a time of day, which a date column would drop");
            }
            return date.toString();
        } catch (DateTimeException e) {
            throw new Unfit("is no real date or time"
                    + (order == Dates.AUTOMATIC
                            ? ""
                            : " with the "
                                    + order.name().toLowerCase(Locale.ROOT).replace('_', ' ')
                                    + ". Check the order of Dates"));
        }
    }

    /** Most files have the ISO form, which is read several times faster without a pattern. */
    private static Parts split(String text) {
        boolean withTime = startsLike(text, ISO_DATE + " 0") || startsLike(text, ISO_DATE + "T0");
        if (withTime || (text.length() == ISO_DATE.length() && startsLike(text, ISO_DATE))) {
            return new Parts(
                    text.substring(0, 4),
                    text.substring(5, 7),
                    text.substring(8, 10),
                    withTime ? text.substring(11) : null);
        }
        return Stream.of(DATE, COMPACT)
                .map(pattern -> pattern.matcher(text))
                .filter(Matcher::matches)
                .map(match -> new Parts(match.group(1), match.group(2), match.group(3), match.group(4)))
                .findFirst()
                .orElseThrow(() -> new Unfit("is not a date, such as 2024-12-31"));
    }

    /** A zero in the shape stands for any digit. */
    private static boolean startsLike(String text, String shape) {
        boolean alike = text.length() >= shape.length();
        for (int at = 0; alike && at < shape.length(); at++) {
            char given = text.charAt(at);
            alike = shape.charAt(at) == (given >= '0' && given <= '9' ? '0' : given);
        }
        return alike;
    }

    private static LocalDate date(String first, String second, String third, Dates order, Years years) {
        if (isName(first)) {
            return LocalDate.of(year(third, years), month(first), day(second));
        } else if (first.length() == 4 || (order == Dates.YEAR_FIRST && third.length() <= 2)) {
            return LocalDate.of(year(first, years), month(second), day(third));
        }
        int year = year(third, years);
        if (order == Dates.DAY_FIRST || isName(second) || (first.equals(second) && third.length() == 4)) {
            return LocalDate.of(year, month(second), day(first));
        } else if (order == Dates.MONTH_FIRST) {
            return LocalDate.of(year, month(first), day(second));
        }
        throw new Unfit(
                "may have its day or its month first, and the file's first rows do not settle that. Choose the order of Dates");
    }

    private static int year(String digits, Years years) {
        int year = Integer.parseInt(digits);
        if (digits.length() == 4) {
            return year;
        } else if (digits.length() != 2) {
            throw new Unfit("has no year of four digits");
        } else if (years == Years.REFUSED) {
            throw new Unfit("has a year of two digits. Choose their century under Short years");
        }
        return years.first + Math.floorMod(year - years.first, 100);
    }

    private static int month(String text) {
        return !isName(text)
                ? Integer.parseInt(text)
                : Stream.of(Month.values())
                        .filter(month -> month.name().startsWith(text.toUpperCase(Locale.ROOT)))
                        .findFirst()
                        .orElseThrow(() -> new Unfit("is not a date with a month's number or English name"))
                        .getValue();
    }

    private static int day(String text) {
        return isName(text) ? 0 : Integer.parseInt(text);
    }

    private static boolean isName(String part) {
        return Character.isLetter(part.charAt(0));
    }

    private static boolean isShort(String part) {
        return part.length() <= 2;
    }

    private static String time(String text, ColumnType type) {
        if (text.length() == MIDNIGHT.length() && startsLike(text, MIDNIGHT)) {
            ChronoField.HOUR_OF_DAY.checkValidValue(Integer.parseInt(text, 0, 2, 10));
            ChronoField.MINUTE_OF_HOUR.checkValidValue(Integer.parseInt(text, 3, 5, 10));
            ChronoField.SECOND_OF_MINUTE.checkValidValue(Integer.parseInt(text, 6, 8, 10));
            return text;
        }
        Matcher parts = TIME.matcher(text);
        if (!parts.matches()) {
            throw new Unfit("has no time such as 23:59:00");
        }
        int hour = Integer.parseInt(parts.group(1));
        if (parts.group(5) != null) {
            if (hour < 1 || hour > 12) {
                throw new Unfit("has an hour that does not go with AM or PM");
            }
            hour = hour % 12 + (parts.group(5).equalsIgnoreCase("p") ? 12 : 0);
        }
        String fraction = parts.group(4) == null ? "" : parts.group(4).replaceFirst("0+$", "");
        String zone = parts.group(6);
        if (fraction.length() > type.limit()) {
            throw new Unfit("has a finer fraction of a second than " + type.declared() + " keeps");
        } else if (zone != null && type.kind() != ColumnType.Kind.ZONED_TIMESTAMP) {
            throw new Unfit("has a time zone, which " + type.declared() + " would drop");
        }
        LocalTime time = LocalTime.of(
                hour, Integer.parseInt(parts.group(2)), parts.group(3) == null ? 0 : Integer.parseInt(parts.group(3)));
        return DateTimeFormatter.ISO_LOCAL_TIME.format(time)
                + (fraction.isEmpty() ? "" : "." + fraction)
                + (zone == null
                        ? ""
                        : (isName(zone) ? ZoneOffset.UTC : ZoneOffset.of(zone))
                                .getId()
                                .replace("Z", "+00:00"));
    }
}
