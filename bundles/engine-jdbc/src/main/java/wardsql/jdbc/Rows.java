package wardsql.jdbc;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The results of an engine's own queries, as texts. NULL is the empty text. */
public final class Rows {
    private Rows() {}

    /** Runs a query with a text for each question mark. */
    public static List<List<String>> of(Connection connection, String query, String... parameters) throws SQLException {
        if (parameters.length == 0) {
            try (Statement statement = connection.createStatement()) {
                return of(statement.executeQuery(query));
            }
        }
        try (PreparedStatement statement = connection.prepareStatement(query)) {
            for (int i = 0; i < parameters.length; i++) {
                statement.setString(i + 1, parameters[i]);
            }
            return of(statement.executeQuery());
        }
    }

    /** Reads the named columns, or all if none is named, and closes the result. */
    public static List<List<String>> of(ResultSet result, String... columns) throws SQLException {
        try (result) {
            int count =
                    columns.length > 0 ? columns.length : result.getMetaData().getColumnCount();
            List<List<String>> rows = new ArrayList<>();
            while (result.next()) {
                List<String> row = new ArrayList<>(count);
                for (int i = 0; i < count; i++) {
                    row.add(Objects.requireNonNullElse(
                            columns.length > 0 ? result.getString(columns[i]) : result.getString(i + 1), ""));
                }
                rows.add(row);
            }
            return rows;
        }
    }

    /** Runs a statement of the engine's own that gives no rows. */
    public static void execute(Connection connection, String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.setEscapeProcessing(false);
            statement.execute(sql);
        }
    }
}
