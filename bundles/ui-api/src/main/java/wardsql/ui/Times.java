package wardsql.ui;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.TimeZone;

/** Times as the user's clock shows them. The process itself runs in UTC, for the sake of the drivers. */
public final class Times {
    private Times() {}

    /** Such as {@code 14:03:22} today, and {@code 2025-01-31 14:03} on another day. */
    public static String brief(Instant time) {
        ZoneId zone =
                TimeZone.getTimeZone(System.getProperty("wardsql.zone", "UTC")).toZoneId();
        ZonedDateTime local = time.atZone(zone);
        boolean today = local.toLocalDate().equals(LocalDate.now(zone));
        return DateTimeFormatter.ofPattern(today ? "HH:mm:ss" : "uuuu-MM-dd HH:mm", Locale.ROOT)
                .format(local);
    }
}
