package wardsql.api.engine;

import java.util.Map;
import java.util.Optional;

/** A URL's fields, and apart from them the password that it held. */
public record ParsedUrl(Map<String, String> fields, Optional<String> password) {
    @Override
    public String toString() {
        return fields.toString();
    }
}
