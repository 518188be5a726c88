package wardsql.engine.sqlite;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.sql.ResultSet;
import java.sql.SQLException;
import org.sqlite.core.Codes;
import org.sqlite.core.CoreStatement;
import org.sqlite.core.DB;
import wardsql.api.rows.RowSink;
import wardsql.api.rows.ValueKind;
import wardsql.jdbc.CellReader;

/**
 * Reads a whole row, and each value by its own type, whatever its column declares. It goes below the driver's JDBC layer, which takes twice
 * as long to make a string of each text; so the driver's version is pinned.
 *
 * @param storesUtf8 whether a text's bytes can be passed on as they are
 */
record SqliteValues(int columns, boolean storesUtf8) implements CellReader {
    @Override
    public void read(ResultSet row, int first, RowSink sink) throws SQLException {
        ((CoreStatement) row.getStatement()).pointer.safeRunConsume((database, statement) -> {
            for (int column = 0; column < columns; column++) {
                read(database, statement, column, sink);
            }
        });
    }

    private void read(DB database, long statement, int column, RowSink sink) throws SQLException {
        switch (database.column_type(statement, column)) {
            case Codes.SQLITE_NULL -> sink.nullCell();
            case Codes.SQLITE_INTEGER ->
                sink.cell(ValueKind.INTEGER, Long.toString(database.column_long(statement, column)));
            case Codes.SQLITE_FLOAT ->
                sink.cell(ValueKind.FLOAT, Double.toString(database.column_double(statement, column)));
            case Codes.SQLITE_BLOB -> CellReader.binary(database.column_blob(statement, column), 0, sink);
            default -> {
                byte[] text = storesUtf8 ? database.column_blob(statement, column) : null;
                // SQLite stores any bytes as text. Decoding marks those that are not UTF-8.
                if (text != null && isAscii(text)) {
                    sink.cell(ValueKind.TEXT, text, 0, text.length, 0);
                } else {
                    sink.cell(text != null ? new String(text, UTF_8) : database.column_text(statement, column));
                }
            }
        }
    }

    private static boolean isAscii(byte[] text) {
        for (byte next : text) {
            if (next < 0) {
                return false;
            }
        }
        return true;
    }
}
