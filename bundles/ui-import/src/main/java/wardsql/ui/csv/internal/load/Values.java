package wardsql.ui.csv.internal.load;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import wardsql.ui.Widgets;
import wardsql.ui.csv.internal.load.Options.Dates;
import wardsql.ui.csv.internal.load.Options.Decimals;
import wardsql.ui.csv.internal.load.Options.Nulls;
import wardsql.ui.csv.internal.load.Options.Spaces;

/** Turns a file's fields into parameters, by the user's options and by what the file's first rows prove. */
final class Values {
    private static final Set<String> TRUE = Set.of("true", "t", "yes", "y", "on", "1");
    private static final Set<String> FALSE = Set.of("false", "f", "no", "n", "off", "0");
    private static final Set<String> LIKE_NULL = Set.of("NULL", "null", "\\N");
    private static final Set<String> NOT_AVAILABLE = Set.of("NA", "N/A", "n/a");
    private static final Pattern HEX = Pattern.compile("(?:\\\\x|0x)(\\p{XDigit}*)");
    private static final int LONGEST_QUOTATION = 60;

    final Dates dates;
    final Decimals decimals;
    private final Options options;
    private final Map<Integer, Target.Slot> mapping;
    private final boolean padded;
    /** A file with both kinds of empty field comes from a program that tells NULL from an empty text. */
    private final boolean hasBareEmpty;

    /** @param mapping by the field's place in a line, in that order */
    Values(Options options, Layout layout, Map<Integer, Target.Slot> mapping, List<Line> sample) {
        this.options = options;
        this.mapping = mapping;
        padded = layout.isPadded();
        hasBareEmpty = sample.stream()
                .flatMap(line -> mapping.keySet().stream().map(place -> field(line, place)))
                .anyMatch(field -> field.text().isEmpty() && !field.quoted());
        dates = options.dates() != Dates.AUTOMATIC
                ? options.dates()
                : proven(sample, ColumnType.Kind::hasDate, Moments::evidence).orElse(Dates.AUTOMATIC);
        decimals = options.decimals() != Decimals.AUTOMATIC
                ? options.decimals()
                : proven(sample, ColumnType.Kind::isNumber, Numbers::evidence).orElse(Decimals.AUTOMATIC);
    }

    /** The first proof stands. A value that contradicts it is then refused, with its line. */
    private <T> Optional<T> proven(
            List<Line> sample, Predicate<ColumnType.Kind> kinds, Function<String, Optional<T>> evidence) {
        return sample.stream()
                .flatMap(line -> mapping.entrySet().stream()
                        .filter(entry -> kinds.test(entry.getValue().type().kind()))
                        .map(entry -> field(line, entry.getKey())))
                .flatMap(field -> evidence.apply(trim(field.text())).stream())
                .findFirst();
    }

    static Line.Field field(Line line, int place) {
        return place < line.fields().size() ? line.fields().get(place) : new Line.Field("", false);
    }

    List<Target.Slot> columns() {
        return List.copyOf(mapping.values());
    }

    List<@Nullable Object> of(Line line) {
        List<@Nullable Object> values = new ArrayList<>(mapping.size());
        mapping.forEach((place, column) -> values.add(of(line, place, column)));
        return values;
    }

    @Nullable
    Object of(Line line, int place, Target.Slot column) {
        Line.Field field = field(line, place);
        try {
            Object value = read(field, column.type());
            if (value == null && column.required()) {
                throw new Unfit("counts as NULL, which the column does not allow");
            }
            return value;
        } catch (Unfit e) {
            throw line.failure((field.text().isBlank()
                            ? "the empty field"
                            : "“" + Widgets.oneLine(field.text(), LONGEST_QUOTATION) + "”")
                    + " for " + column.name() + " " + e.getMessage() + ".");
        }
    }

    private @Nullable Object read(Line.Field field, ColumnType type) {
        String text = trim(field.text());
        if (text.equalsIgnoreCase(options.nulls().marker)) {
            return null;
        } else if (options.nulls() == Nulls.AUTOMATIC
                && (LIKE_NULL.contains(text)
                        || (type.kind() != ColumnType.Kind.TEXT
                                && type.kind() != ColumnType.Kind.OTHER
                                && NOT_AVAILABLE.contains(text)))) {
            throw new Unfit("may stand for a missing value. Choose what counts as NULL");
        } else if (text.isEmpty() && type.kind() != ColumnType.Kind.TEXT) {
            return null;
        }
        return switch (type.kind()) {
            case TEXT -> text(field, type);
            case OTHER -> field.quoted() ? field.text() : text;
            case BOOLEAN -> truth(text).orElseThrow(() -> new Unfit("is not true or false"));
            case FLAG -> truth(text).map(on -> on ? "1" : "0").orElseGet(() -> Numbers.read(text, type, decimals));
            case INTEGER, DECIMAL, FLOAT -> Numbers.read(text, type, decimals);
            // As text, the server would read it by its own locale.
            case MONEY -> new BigDecimal(Numbers.read(text, type, decimals));
            case DATE, TIME, TIMESTAMP, ZONED_TIMESTAMP -> Moments.read(text, type, dates, options.years());
            case BINARY -> bytes(text);
            case BITS -> throw new Unfit("is for a column of bits, which cannot be imported. Skip the column");
        };
    }

    private @Nullable String text(Line.Field field, ColumnType type) {
        String text = field.text();
        if (!field.quoted() && options.spaces() == Spaces.TRIM) {
            text = trim(text);
        } else if (!field.quoted() && options.spaces() == Spaces.AUTOMATIC && padded && !text.equals(trim(text))) {
            throw new Unfit("has spaces around it, as the first line has. Choose whether to keep Spaces");
        }
        if (text.length() > type.limit() && text.codePointCount(0, text.length()) > type.limit()) {
            throw new Unfit("is too long for " + type.declared());
        } else if (!text.isEmpty()) {
            return text;
        } else if (options.nulls() == Nulls.AUTOMATIC && field.quoted() && !hasBareEmpty) {
            throw new Unfit("is in quotes, and may be an empty text or a missing value. Choose what counts as NULL");
        }
        return switch (options.nulls()) {
            case EMPTY -> null;
            case AUTOMATIC, UNQUOTED_EMPTY -> field.quoted() ? text : null;
            default -> text;
        };
    }

    private static Optional<Boolean> truth(String text) {
        String word = text.toLowerCase(Locale.ROOT);
        return TRUE.contains(word) || FALSE.contains(word) ? Optional.of(TRUE.contains(word)) : Optional.empty();
    }

    private static byte[] bytes(String text) {
        Matcher hex = HEX.matcher(text);
        if (!hex.matches() || text.length() % 2 != 0) {
            throw new Unfit("is not bytes, written as \\x and pairs of hexadecimal digits");
        }
        return HexFormat.of().parseHex(hex.group(1));
    }

    /** Spreadsheets also pad with spaces that do not break, which {@link String#strip} leaves. */
    private static String trim(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isSpace(text.charAt(start))) {
            start++;
        }
        while (start < end && isSpace(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    private static boolean isSpace(char character) {
        return Character.isWhitespace(character) || Character.isSpaceChar(character);
    }
}
