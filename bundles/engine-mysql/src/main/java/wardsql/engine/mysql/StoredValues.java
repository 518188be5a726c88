package wardsql.engine.mysql;

import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a column makes of a value. CAST knows only some of the types, and by other names. */
final class StoredValues {
    private static final Pattern TYPE = Pattern.compile("([a-z]+)(\\([\\d,]+\\))?( unsigned)?");

    private StoredValues() {}

    static Optional<String> of(String value, String type) {
        Matcher parts = TYPE.matcher(type.toLowerCase(Locale.ROOT));
        if (!parts.matches()) {
            return Optional.empty();
        }
        String size = Objects.toString(parts.group(2), "");
        String template =
                switch (parts.group(1)) {
                    // A number is rounded by its own type's rule. A text would lose digits on its way through ROUND.
                    case "tinyint", "smallint", "mediumint", "int", "bigint" ->
                        "IF(CHARSET(%1$s) = 'binary', CAST(ROUND(%1$s) AS DECIMAL(65,0)), CAST(%1$s AS DECIMAL(65,0)))";
                    case "decimal", "date", "datetime", "time", "binary", "json" ->
                        "CAST(%s AS " + parts.group(1) + size + ")";
                    case "double", "float" -> size.isEmpty() ? "CAST(%s AS " + parts.group(1) + ")" : "";
                    case "timestamp" -> "CAST(%s AS DATETIME" + size + ")";
                    case "char" -> "RTRIM(CAST(%s AS CHAR))";
                    case "varchar", "tinytext", "text", "mediumtext", "longtext" -> "CAST(%s AS CHAR)";
                    case "varbinary", "tinyblob", "blob", "mediumblob", "longblob" -> "CAST(%s AS BINARY)";
                    default -> "";
                };
        return template.isEmpty() ? Optional.empty() : Optional.of(template.formatted("(" + value + ")"));
    }
}
