package wardsql.engine.postgresql;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.net.URL;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.engine.ParsedUrl;

/** Connection URLs, as libpq and as pgjdbc spell them. */
final class PostgresqlUrl {
    /** More lenient than {@code java.net.URI}: people paste passwords that hold {@code #}, {@code @} or spaces. */
    private static final Pattern URL = Pattern.compile(
            "(?is)(?<jdbc>jdbc:)?postgres(?:ql)?://(?:(?<user>[^:/?]*)(?::(?<password>[^/?]*))?@)?"
                    + "(?<host>\\[[0-9a-f:.]+]|[\\w.-]*)(?::(?<port>\\d+))?(?:/(?<database>[^?@]*))?(?:\\?(?<query>(?:\\w++(?:=[^&]*+)?+&*+)*+))?");

    private static final Pattern SEARCH_PATH_OPTION = Pattern.compile("(?:-c ?|--)search_path=(\\S+)");
    private static final List<String> ADDRESS = List.of("user", "host", "port", "database");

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
        Matcher parts = URL.matcher(url);
        if (!parts.matches()) {
            throw invalid("The URL is not of the form postgresql://user@host:port/database, with one host."
                    + " In a user name or password, write / as %2F and ? as %3F.");
        }
        Map<String, String> fields = new LinkedHashMap<>();
        for (String part : List.of("user", "password", "host", "port", "database")) {
            String value = parts.group(part);
            if (value != null && !value.isEmpty()) {
                fields.put(part, decode(value, false));
            }
        }
        fields.merge("host", "localhost", (host, unused) -> host.replaceAll("[\\[\\]]", ""));
        for (String pair : Objects.requireNonNullElse(parts.group("query"), "").split("&", -1)) {
            String[] nameAndValue = pair.split("=", 2);
            if (!pair.isEmpty()) {
                String value = nameAndValue.length == 2 ? decode(nameAndValue[1], parts.group("jdbc") != null) : "";
                addParameter(fields, nameAndValue[0], value);
            }
        }
        Optional<String> password = Optional.ofNullable(fields.remove("password"));
        return new ParsedUrl(fields, password);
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
        String parameters = new TreeMap<>(fields)
                .entrySet().stream()
                        .filter(field -> !ADDRESS.contains(field.getKey()))
                        .map(field ->
                                field.getKey() + "=" + encode(field.getValue()).replace("%2F", "/"))
                        .collect(joining("&"));
        return "postgresql://"
                + (fields.containsKey("user") ? encode(fields.get("user")) + "@" : "")
                + hostAndPort(fields)
                + "/" + encode(fields.getOrDefault("database", ""))
                + (parameters.isEmpty() ? "" : "?" + parameters);
    }

    static String hostAndPort(Map<String, String> fields) {
        String host = fields.getOrDefault("host", "");
        return (host.contains(":") ? "[" + host + "]" : host) + ":" + fields.getOrDefault("port", "5432");
    }

    /** A plus sign stands for a space only among the parameters of a JDBC URL. */
    private static String decode(String text, boolean plusIsSpace) {
        try {
            return URLDecoder.decode(plusIsSpace ? text : text.replace("+", "%2B"), UTF_8);
        } catch (IllegalArgumentException e) {
            throw invalid("The URL holds a % that starts no escape. Write it as %25.");
        }
    }

    static String encode(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }

    private static Failure invalid(String message) {
        return new Failure(ErrorCode.INVALID_ARGUMENT, message);
    }
}
