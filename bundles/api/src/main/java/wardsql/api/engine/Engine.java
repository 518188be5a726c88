package wardsql.api.engine;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.catalog.Catalog;

/** One kind of database. Thread-safe. Nothing but {@link #open} loads a driver. Methods fail with {@link Failure}. */
public interface Engine {
    /** A lower-case name that never changes: saved connections refer to it. */
    String id();

    /** The beginnings of the URLs that {@link #parse} takes, the usual one first, such as {@code derby:}. */
    List<String> urlPrefixes();

    /** What a connection to this engine is made of, other than its password. */
    List<ConnectionField> fields();

    /** Splits a URL into fields. A failure never repeats the URL, which may hold a password. */
    ParsedUrl parse(String url);

    /** The URL that stands for these fields. */
    String url(Map<String, String> fields);

    /**
     * Connects. Fails with {@code secret_required} if the server wants a password and has not been given the right
     * one, and otherwise with {@code connection_failed}.
     */
    Session open(Map<String, String> fields, Optional<String> password);

    /** Connects in order to write. Fails as {@link #open} does. */
    default WriteSession openWritable(Map<String, String> fields, Optional<String> password, Access access) {
        throw new Failure(ErrorCode.NOT_ALLOWED, "The " + id() + " engine has no sessions that write.");
    }

    /** How its SQL is usually lexed. A connection's {@link Catalog} knows best. */
    default Set<LexicalRule> lexicalRules() {
        return Set.of();
    }

    /** The fields of the sample database, if this engine brings it. It is created when first opened. */
    default Optional<Map<String, String>> sample() {
        return Optional.empty();
    }
}
