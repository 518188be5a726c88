package wardsql.data;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import wardsql.api.engine.LexicalRule;
import wardsql.api.rows.Column;
import wardsql.api.rows.ValueKind;

/** Builds a statement in two forms: with parameters to run, and with literals to read. */
public final class BoundSql {
    private final Set<LexicalRule> rules;
    private final StringBuilder sql = new StringBuilder();
    private final StringBuilder readable = new StringBuilder();
    private final List<@Nullable Object> parameters = new ArrayList<>();

    BoundSql(Set<LexicalRule> rules) {
        this.rules = rules;
    }

    BoundSql add(String text) {
        sql.append(text);
        readable.append(text);
        return this;
    }

    BoundSql add(Cell value, Column column) {
        String literal = literal(value, column, rules);
        // A parameter cannot hold bytes, and some drivers want to be told the type of a null.
        if (!value.hasValue() || value.kind() == ValueKind.BINARY) {
            return add(literal);
        }
        parameters.add(
                value.kind() == ValueKind.BOOLEAN
                        ? Boolean.valueOf(value.text())
                        : value.number().map(Object.class::cast).orElseGet(value::text));
        sql.append(rules.contains(LexicalRule.DOLLAR_QUOTES) ? "$" + parameters.size() : "?");
        readable.append(literal);
        return this;
    }

    static String literal(Cell value, Column column, Set<LexicalRule> rules) {
        String text = value.text();
        if (!value.hasValue()) {
            return value == Cell.NULL ? "NULL" : "DEFAULT";
        } else if (value.kind() == ValueKind.BOOLEAN || value.number().isPresent()) {
            return text.toUpperCase(Locale.ROOT);
        } else if (value.kind() == ValueKind.BINARY) {
            return bytes(HexFormat.of().parseHex(text, 2, text.length()), column, rules);
        }
        return "'"
                + (rules.contains(LexicalRule.BACKSLASH_STRINGS) ? text.replace("\\", "\\\\") : text).replace("'", "''")
                + "'";
    }

    /** Dialects with dollar quotes do not read {@code X'…'} as bytes: they escape a whole bytea, or each byte of a blob. */
    private static String bytes(byte[] bytes, Column column, Set<LexicalRule> rules) {
        if (!rules.contains(LexicalRule.DOLLAR_QUOTES)) {
            return "X'" + HexFormat.of().formatHex(bytes) + "'";
        }
        return "'"
                + (column.type().equalsIgnoreCase("blob")
                        ? HexFormat.of().withPrefix("\\x").formatHex(bytes)
                        : "\\x" + HexFormat.of().formatHex(bytes))
                + "'";
    }

    public String sql() {
        return sql.toString();
    }

    public List<@Nullable Object> parameters() {
        return Collections.unmodifiableList(parameters);
    }

    public String readable() {
        return readable.toString();
    }
}
