package wardsql.engine.sqlite;

import java.util.Locale;

/** What a column makes of a value. Unlike CAST, it converts only where nothing is lost. */
final class Affinity {
    private static final String IF_NUMBER = "CASE WHEN %1$s = CAST(%1$s AS NUMERIC) THEN ";

    private Affinity() {}

    static String applied(String value, String type) {
        String name = type.toUpperCase(Locale.ROOT);
        boolean integer = name.contains("INT");
        String template;
        if (!integer && name.matches(".*(CHAR|CLOB|TEXT).*")) {
            template = "iif(typeof(%1$s) = 'blob', %1$s, CAST(%1$s AS TEXT))";
        } else if (!integer && name.matches("|ANY|.*BLOB.*")) {
            template = "%s";
        } else if (!integer && name.matches(".*(REAL|FLOA|DOUB).*")) {
            template = IF_NUMBER + "CAST(%1$s AS REAL) ELSE %1$s END";
        } else {
            template = IF_NUMBER
                    + "iif(CAST(%1$s AS NUMERIC) = CAST(%1$s AS INTEGER), CAST(%1$s AS INTEGER), CAST(%1$s AS NUMERIC)) ELSE %1$s END";
        }
        return template.formatted("(" + value + ")");
    }
}
