package wardsql.core.results;

import java.util.Optional;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.owner.Settings;
import wardsql.api.owner.Settings.Setting;
import wardsql.api.tool.Client;
import wardsql.api.tool.PageRequest;

/**
 * The sizes that hold for the pages of one result. They count bytes of UTF-8, which are never fewer than characters.
 *
 * @param usualBytes where a page stops taking further rows
 * @param mostBytes what no page exceeds, even with a single row
 * @param rowsLowered whether the call asked for more rows than the owner allows
 * @param mostRows where reading stops
 */
public record PageLimits(int rows, int usualBytes, int mostBytes, int valueLength, boolean rowsLowered, int mostRows) {
    static final int MOST_QUERY_ROWS = 10_000;
    private static final int MOST_LIST_ROWS = 999_999;
    static final int DEFAULT_VALUE_LENGTH = 500;
    private static final int DEFAULT_BYTES = 32_000;
    private static final int MOST_BYTES = 256 * 1024;

    /** In bytes of text. */
    public static int largestReply(Client client) {
        return Math.min(MOST_BYTES, client.longestReply());
    }

    public static PageLimits of(PageRequest request, Settings settings, Client client) {
        if (request.rows().orElse(1) < 1 || request.valueLength().orElse(1) < 1) {
            throw new Failure(ErrorCode.INVALID_ARGUMENT, "limit and max_value_length must be 1 or more.");
        }
        int maxRows = settings.get(Setting.MAX_PAGE_ROWS);
        int rows = request.rows().orElseGet(() -> Math.min(maxRows, settings.get(Setting.PAGE_ROWS)));
        int mostBytes = largestReply(client);
        int usualBytes = request.rows().isPresent() ? mostBytes : Math.min(DEFAULT_BYTES, mostBytes);
        boolean askedForMore =
                request.rows().isPresent() || request.valueLength().isPresent();
        return new PageLimits(
                Math.min(rows, maxRows),
                usualBytes,
                askedForMore ? mostBytes : usualBytes,
                Math.min(request.valueLength().orElse(DEFAULT_VALUE_LENGTH), MOST_BYTES),
                rows > maxRows,
                MOST_QUERY_ROWS);
    }

    /** For rows that a tool has made itself. */
    public static PageLimits ofList(Settings settings, Client client) {
        PageLimits usual = of(new PageRequest(Optional.empty(), Optional.of(MOST_BYTES)), settings, client);
        return new PageLimits(usual.rows, usual.usualBytes, usual.mostBytes, usual.valueLength, false, MOST_LIST_ROWS);
    }
}
