package wardsql.jdbc;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Finds out which names need quotes, by asking the database whether the bare word means what the quoted one does. */
public final class ReservedWords {
    private static final Pattern PLAIN = Pattern.compile("[A-Za-z_]\\w*");

    private final Connection connection;
    private final String quote;
    private final Predicate<String> mayBeReserved;
    private final Map<String, Boolean> known = new HashMap<>();

    /** @param mayBeReserved spares the question for most words, which it gets in capitals */
    public ReservedWords(Connection connection, String quote, Predicate<String> mayBeReserved) {
        this.connection = connection;
        this.quote = quote;
        this.mayBeReserved = mayBeReserved;
    }

    /** The name, in quotes if it needs them. */
    public String written(String name) {
        String word = name.toUpperCase(Locale.ROOT);
        return PLAIN.matcher(name).matches()
                        && !(mayBeReserved.test(word) && known.computeIfAbsent(word, this::isReserved))
                ? name
                : quoted(name);
    }

    public String quoted(String name) {
        return quote + name.replace(quote, quote + quote) + quote;
    }

    private boolean isReserved(String word) {
        try {
            return !Rows.of(connection, "SELECT " + word + " FROM (SELECT 4711 AS " + quoted(word) + ") " + word)
                    .equals(List.of(List.of("4711")));
        } catch (SQLException e) {
            return true;
        }
    }
}
