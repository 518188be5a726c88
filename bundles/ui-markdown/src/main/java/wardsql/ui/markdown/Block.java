package wardsql.ui.markdown;

import java.util.List;
import java.util.Locale;

/** What one control shows. */
sealed interface Block {
    /** Headings, paragraphs, lists and quotes, with one indent for each line. */
    record Prose(Rich rich, List<Indent> indents) implements Block {}

    /**
     * How far a line stands in.
     *
     * @param marker the bullet or number with which it starts, or empty
     */
    record Indent(int depth, String marker, boolean quoted) {}

    record Code(String language, String text) implements Block {
        boolean isSql() {
            return language.isEmpty() || language.toLowerCase(Locale.ROOT).matches(".*(sql|postgres|mariadb|duckdb).*");
        }
    }

    /** The first row is the header. */
    record Grid(List<List<Rich>> rows) implements Block {}
}
