package wardsql.ui.csv.internal.load;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a column's type means for reading a value.
 *
 * @param limit the most characters of a text, or digits after the point of a number or a second; or {@link #UNLIMITED}
 */
public record ColumnType(String declared, Kind kind, int limit) {
    static final int UNLIMITED = Integer.MAX_VALUE;
    private static final Pattern ARGUMENTS = Pattern.compile("\\(\\s*(\\d{1,9})\\s*(?:,\\s*(-?\\d{1,9})\\s*)?\\)");

    /** Families of types, with the names that databases have for them. */
    public enum Kind {
        /** A whole number that may also be given as true or false. */
        FLAG("tinyint\\(1\\)( unsigned)?"),
        BOOLEAN("bool(ean)?|bit(\\(1\\))?"),
        INTEGER(
                "u?(tiny|small|medium|big|huge)?(int(eger|\\d*)|serial)(\\(\\d+\\))?( unsigned)?( zerofill)?( identity)?"),
        DECIMAL("(dec(imal)?|numeric|number) ?(\\(.*\\))?( unsigned)?( zerofill)?"),
        MONEY("money"),
        FLOAT("(real|float\\d*|double( precision)?)(\\(.*\\))?( unsigned)?( zerofill)?"),
        DATE("date"),
        ZONED_TIMESTAMP("timestamptz(\\(\\d\\))?|timestamp(\\(\\d\\))? with time zone"),
        TIMESTAMP("(timestamp(_(s|ms|ns))?|datetime2?)(\\(\\d\\))?( without time zone)?"),
        TIME("time(\\(\\d\\))?( without time zone)?"),
        BINARY("(bytea|(tiny|medium|long)?blob|(var)?binary)(\\(\\d+\\))?|.* for bit data"),
        /** Databases disagree on whether its text is digits or bytes. */
        BITS("bit\\(\\d+\\)"),
        TEXT(
                "(n?(var)?char(acter)?2?( varying)?|long varchar|(tiny|medium|long|ci|n)?text|n?clob|string) ?(\\(\\d+\\))?|"),
        /** The database reads it. */
        OTHER("(?s).*");

        private final Pattern names;

        Kind(String names) {
            this.names = Pattern.compile(names);
        }

        public boolean isNumber() {
            return this == FLAG || this == INTEGER || this == DECIMAL || this == MONEY || this == FLOAT;
        }

        boolean hasDate() {
            return this == DATE || this == TIMESTAMP || this == ZONED_TIMESTAMP;
        }
    }

    static ColumnType of(String declared, int secondDigits) {
        String name = declared.strip().toLowerCase(Locale.ROOT);
        Kind kind = Stream.of(Kind.values())
                .filter(each -> each.names.matcher(name).matches())
                .findFirst()
                .orElseThrow();
        Matcher arguments = ARGUMENTS.matcher(name);
        boolean given = arguments.find();
        int first = given ? Integer.parseInt(arguments.group(1)) : UNLIMITED;
        int scale = given && arguments.group(2) != null ? Integer.parseInt(arguments.group(2)) : UNLIMITED;
        return new ColumnType(
                declared,
                kind,
                switch (kind) {
                    case FLAG, INTEGER -> 0;
                    case MONEY -> 2;
                    case DECIMAL -> given && scale == UNLIMITED ? 0 : scale;
                    case FLOAT -> scale;
                    case TIME, TIMESTAMP, ZONED_TIMESTAMP ->
                        given
                                ? first
                                : name.endsWith("_s")
                                        ? 0
                                        : name.endsWith("_ms") ? 3 : name.endsWith("_ns") ? 9 : secondDigits;
                    case TEXT -> first;
                    default -> UNLIMITED;
                });
    }
}
