package wardsql.ui.csv.internal.load;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * What the user has said about a file. What is left automatic is taken from the file, or refused if that is ambiguous.
 *
 * @param encoding of a file without a byte order mark
 * @param headerLine from 1, or {@link #FIND_HEADER} or {@link #NO_HEADER}
 */
public record Options(
        Separator separator,
        Charset encoding,
        int headerLine,
        Nulls nulls,
        Dates dates,
        Years years,
        Decimals decimals,
        Spaces spaces) {
    public static final int FIND_HEADER = -1;
    public static final int NO_HEADER = 0;
    public static final Options AUTOMATIC = new Options(
            Separator.AUTOMATIC,
            StandardCharsets.UTF_8,
            FIND_HEADER,
            Nulls.AUTOMATIC,
            Dates.AUTOMATIC,
            Years.REFUSED,
            Decimals.AUTOMATIC,
            Spaces.AUTOMATIC);

    /** What stands between fields. */
    public enum Separator {
        AUTOMATIC('\0'),
        COMMA(','),
        SEMICOLON(';'),
        TAB('\t'),
        PIPE('|');

        final char character;

        Separator(char character) {
            this.character = character;
        }
    }

    /** What counts as NULL. An empty field always does in a column that holds no text. */
    public enum Nulls {
        AUTOMATIC(null),
        EMPTY(null),
        UNQUOTED_EMPTY(null),
        WORD("NULL"),
        BACKSLASH_N("\\N"),
        NA("NA"),
        N_A("N/A"),
        NOTHING(null);

        final @Nullable String marker;

        Nulls(@Nullable String marker) {
            this.marker = marker;
        }
    }

    /** The order of a date that does not start with a year of four digits. */
    public enum Dates {
        AUTOMATIC,
        DAY_FIRST,
        MONTH_FIRST,
        YEAR_FIRST
    }

    /** The hundred years in which a year of two digits lies. */
    public enum Years {
        REFUSED(0),
        FROM_1900(1900),
        FROM_1950(1950),
        FROM_2000(2000);

        public final int first;

        Years(int first) {
            this.first = first;
        }
    }

    /** The decimal mark. */
    public enum Decimals {
        AUTOMATIC,
        POINT,
        COMMA
    }

    /** What becomes of spaces around text that is not in quotes. */
    public enum Spaces {
        AUTOMATIC,
        KEEP,
        TRIM
    }
}
