package wardsql.engine.derby;

import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.sql.Types;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.TimeZone;
import wardsql.api.rows.RowSink;
import wardsql.jdbc.CellReader;

/** Derby's driver has no java.time, so dates pass through a calendar. One without daylight saving gives back the fields as stored. */
final class CalendarReader implements CellReader {
    private final Calendar calendar = new GregorianCalendar(TimeZone.getTimeZone("UTC"), Locale.ROOT);
    private final int type;

    CalendarReader(int type) {
        this.type = type;
    }

    @Override
    @SuppressWarnings("JavaUtilDate") // JDBC's date types extend it.
    public void read(ResultSet row, int column, RowSink sink) throws SQLException {
        java.util.Date value = type == Types.DATE
                ? row.getDate(column, calendar)
                : type == Types.TIME ? row.getTime(column, calendar) : row.getTimestamp(column, calendar);
        if (value == null) {
            sink.nullCell();
            return;
        }
        calendar.setTime(value);
        int nanos = value instanceof Timestamp time ? time.getNanos() : 0;
        String fraction = BigDecimal.valueOf(nanos, 9)
                .stripTrailingZeros()
                .toPlainString()
                .substring(1);
        sink.cell(String.format(
                        Locale.ROOT, type == Types.DATE ? "%tF" : type == Types.TIME ? "%tT" : "%1$tF %1$tT", calendar)
                + fraction);
    }
}
