package wardsql.api.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.net.ConnectException;
import java.net.SocketTimeoutException;
import java.net.URL;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.net.UnknownHostException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;

/**
 * URLs of the form {@code scheme://user:password@host:port/database?name=value}, with or without {@code jdbc:}. Their
 * parts are the fields {@code user}, {@code host}, {@code port} and {@code database}.
 */
public record ServerUrl(String scheme, int defaultPort) {
    /** More lenient than {@code java.net.URI}: people paste passwords that hold {@code #}, {@code @} or spaces. */
    private static final Pattern URL = Pattern.compile(
            "(?is)(?<jdbc>jdbc:)?\\w+://(?:(?<user>[^:/?]*)(?::(?<password>[^/?]*))?@)?"
                    + "(?<host>\\[[0-9a-f:.]+]|[\\w.-]*)(?::(?<port>\\d+))?(?:/(?<database>[^?@]*))?(?:\\?(?<query>(?:\\w[\\w-]*+(?:=[^&]*+)?+&*+)*+))?");

    private static final Pattern HOST = Pattern.compile("[\\w.-]+|[0-9a-fA-F:.]+");
    private static final Pattern LOOPBACK = Pattern.compile("(?i)localhost|127(\\.\\d{1,3}){3}|::1");
    private static final List<String> ADDRESS = List.of("user", "host", "port", "database");

    /** Turns a parameter of the URL into fields. */
    public interface Parameters {
        void add(Map<String, String> fields, String name, String value);
    }

    /** Splits a URL, with each part decoded once. */
    public ParsedUrl parse(String url, Parameters parameters) {
        Matcher parts = URL.matcher(url);
        if (!parts.matches()) {
            throw new Failure(
                    ErrorCode.INVALID_ARGUMENT,
                    "The URL is not of the form " + scheme
                            + "://user@host:port/database, with one host. In a user name or password, write / as %2F and ? as %3F.");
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
                parameters.add(
                        fields,
                        nameAndValue[0],
                        nameAndValue.length == 2 ? decode(nameAndValue[1], parts.group("jdbc") != null) : "");
            }
        }
        Optional<String> password = Optional.ofNullable(fields.remove("password"));
        return new ParsedUrl(fields, password);
    }

    /** The URL that {@link #parse} would turn into these fields. */
    public String format(Map<String, String> fields) {
        String parameters = new TreeMap<>(fields)
                .entrySet().stream()
                        .filter(field -> !ADDRESS.contains(field.getKey()))
                        .map(field ->
                                field.getKey() + "=" + encode(field.getValue()).replace("%2F", "/"))
                        .collect(joining("&"));
        return scheme + "://" + (fields.containsKey("user") ? encode(fields.get("user")) + "@" : "") + address(fields)
                + "/" + encode(fields.getOrDefault("database", "")) + (parameters.isEmpty() ? "" : "?" + parameters);
    }

    /** {@code host:port}, checked so that it can go into a driver's URL. */
    public String address(Map<String, String> fields) {
        String host = fields.getOrDefault("host", "");
        if (!HOST.matcher(host).matches()) {
            throw new Failure(ErrorCode.INVALID_ARGUMENT, "The host must be one name or address.");
        }
        return (host.contains(":") ? "[" + host + "]" : host) + ":"
                + fields.getOrDefault("port", Integer.toString(defaultPort));
    }

    /** Whether the host is this machine, and so needs no TLS. */
    public static boolean isLoopback(Map<String, String> fields) {
        return LOOPBACK.matcher(fields.getOrDefault("host", "")).matches();
    }

    /** Percent-encodes one part. */
    public static String encode(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }

    /** The failure to connect to a server: in plain words if the network is at fault, else with the reason given. */
    public static Failure unreachable(String server, String reason, Exception cause) {
        String plain = cause.getCause() instanceof UnknownHostException
                ? "no host has that name. Check its spelling"
                : cause.getCause() instanceof ConnectException
                        ? "nothing listens there. Check the host and port, and that the server runs"
                        : cause.getCause() instanceof SocketTimeoutException
                                ? "it did not answer in time. Check the host, the port and the network"
                                : reason;
        return new Failure(
                ErrorCode.CONNECTION_FAILED,
                "Cannot connect to " + server + ": " + plain.replaceFirst("\\.?$", "."),
                cause);
    }

    /** Decodes one part. A plus sign stands for a space only among the parameters of a JDBC URL. */
    public static String decode(String text, boolean plusIsSpace) {
        try {
            return URLDecoder.decode(plusIsSpace ? text : text.replace("+", "%2B"), UTF_8);
        } catch (IllegalArgumentException e) {
            throw new Failure(ErrorCode.INVALID_ARGUMENT, "The URL holds a % that starts no escape. Write it as %25.");
        }
    }
}
