package wardsql.engine.postgresql;

import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.engine.ParsedUrl;
import wardsql.api.engine.ServerUrl;

/** Connection URLs, as libpq and as pgjdbc spell them. */
final class PostgresqlUrl {
    private static final Pattern SEARCH_PATH_OPTION = Pattern.compile("(?:-c ?|--)search_path=(\\S+)");
    static final ServerUrl URLS = new ServerUrl("postgresql", 5432);

    private static final Map<String, String> OTHER_SPELLINGS = Map.of(
            "currentSchema", "search_path",
            "dbname", "database",
            "TimeZone", "timezone",
            "connect_timeout", "connectTimeout",
            "loginTimeout", "connectTimeout",
            "channel_binding", "channelBinding",
            "sslnegotiation", "sslNegotiation",
            "require_auth", "requireAuth");

    /** These tune how the driver names the session and runs statements, which wardsql does itself. */
    private static final Set<String> WITHOUT_EFFECT = Set.of(
            "ApplicationName",
            "application_name",
            "assumeMinServerVersion",
            "autosave",
            "binaryTransfer",
            "defaultRowFetchSize",
            "preferQueryMode",
            "prepareThreshold",
            "preparedStatementCacheQueries",
            "readOnly",
            "reWriteBatchedInserts",
            "socketTimeout",
            "stringtype",
            "tcpKeepAlive");

    private PostgresqlUrl() {}

    static ParsedUrl parse(String url) {
        return URLS.parse(url, PostgresqlUrl::addParameter);
    }

    private static void addParameter(Map<String, String> fields, String name, String value) {
        if (name.equals("ssl")) {
            fields.putIfAbsent("sslmode", value.equalsIgnoreCase("false") ? "disable" : "verify-full");
        } else if (name.equals("sslrootcert") && value.equals("system")) {
            fields.putIfAbsent("sslmode", "verify-full");
        } else if (name.equals("options")) {
            Matcher searchPath = SEARCH_PATH_OPTION.matcher(value);
            if (!searchPath.matches()) {
                throw invalid("Of the URL's options only search_path is taken, because start-up options reach other"
                        + " clients through a pooler. Set the others on the login, with ALTER ROLE.");
            }
            fields.put("search_path", searchPath.group(1));
        } else if (!WITHOUT_EFFECT.contains(name)) {
            fields.put(OTHER_SPELLINGS.getOrDefault(name, name), value);
        }
    }

    static String format(Map<String, String> fields) {
        return URLS.format(fields);
    }

    private static Failure invalid(String message) {
        return new Failure(ErrorCode.INVALID_ARGUMENT, message);
    }
}
