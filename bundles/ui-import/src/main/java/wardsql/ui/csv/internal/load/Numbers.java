package wardsql.ui.csv.internal.load;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wardsql.ui.csv.internal.load.Options.Decimals;

/** Reads numbers with either decimal mark, and with their thousands grouped. */
final class Numbers {
    private static final int LONGEST = 2000;
    private static final Pattern WITH_POINT = spelling('.', ',');
    private static final Pattern WITH_COMMA = spelling(',', '.');
    private static final Set<String> NOT_FINITE = Set.of("NaN", "Infinity", "-Infinity");

    private Numbers() {}

    private static Pattern spelling(char mark, char group) {
        return Pattern.compile("([+\\-\u2212]?)(\\d*|[1-9]\\d{0,2}([" + group
                + " '\u2019\u00a0\u202f])(?:\\d{2,3}\\3){0,20}\\d{3})(?:[" + mark + "](\\d*))?([eE][+-]?\\d{1,3})?");
    }

    /** The mark that a text must have if it is a number, or none if it could have both or neither. */
    static Optional<Decimals> evidence(String text) {
        boolean point = parse(text, '.').isPresent();
        return point == parse(text, ',').isPresent()
                ? Optional.empty()
                : Optional.of(point ? Decimals.POINT : Decimals.COMMA);
    }

    /** Gives plain digits with a point. */
    static String read(String text, ColumnType type, Decimals mark) {
        if (type.limit() == ColumnType.UNLIMITED && NOT_FINITE.contains(text)) {
            return text;
        }
        BigDecimal number = parse(text, mark == Decimals.COMMA ? ',' : '.')
                .filter(read -> mark != Decimals.AUTOMATIC || parse(text, ',').equals(Optional.of(read)))
                .orElseThrow(() -> whyNot(text, mark));
        if (type.limit() == 0 && number.scale() < 0) {
            throw new Unfit("has an exponent, so a spreadsheet may have dropped its last digits");
        } else if (number.scale() > type.limit()
                && number.signum() != 0
                && number.stripTrailingZeros().scale() > type.limit()) {
            throw new Unfit(type.limit() == 0 ? "is not a whole number" : "would be rounded by " + type.declared());
        }
        BigDecimal fitted =
                number.scale() > type.limit() ? number.setScale(type.limit(), RoundingMode.UNNECESSARY) : number;
        return type.kind() == ColumnType.Kind.FLOAT ? fitted.toString() : fitted.toPlainString();
    }

    private static Unfit whyNot(String text, Decimals mark) {
        if (parse(text, '.').isEmpty() && parse(text, ',').isEmpty()) {
            return new Unfit("is not a number");
        }
        return new Unfit(
                mark == Decimals.AUTOMATIC
                        ? "has a mark that may be for decimals or for thousands, and the file's first rows do not settle that. Choose the Decimal mark"
                        : "is not a number with a decimal " + (mark == Decimals.COMMA ? "comma" : "point")
                                + ". Check the Decimal mark");
    }

    /** Most numbers are only digits and a mark, and are read several times faster without a pattern. */
    private static boolean isPlain(String text, char mark) {
        int first = text.startsWith("-") ? 1 : 0;
        int point = text.indexOf(mark, first + 1);
        for (int at = first; at < text.length(); at++) {
            if (at != point && (text.charAt(at) < '0' || text.charAt(at) > '9')) {
                return false;
            }
        }
        return text.length() > first;
    }

    private static Optional<BigDecimal> parse(String text, char mark) {
        if (text.length() <= LONGEST && isPlain(text, mark)) {
            return Optional.of(new BigDecimal(text.replace(mark, '.')));
        }
        Matcher parts = (mark == ',' ? WITH_COMMA : WITH_POINT).matcher(text);
        if (text.length() > LONGEST || !parts.matches()) {
            return Optional.empty();
        }
        String whole = parts.group(3) == null ? parts.group(2) : parts.group(2).replace(parts.group(3), "");
        String fraction = Objects.requireNonNullElse(parts.group(4), "");
        String sign = parts.group(1).isEmpty() || parts.group(1).equals("+") ? "" : "-";
        return whole.isEmpty() && fraction.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        new BigDecimal(sign + whole + "." + fraction + Objects.requireNonNullElse(parts.group(5), "")));
    }
}
