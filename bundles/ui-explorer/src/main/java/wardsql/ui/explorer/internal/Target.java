package wardsql.ui.explorer.internal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.engine.ConnectionField;
import wardsql.api.engine.Engine;
import wardsql.api.engine.ParsedUrl;

/** An engine's fields, with the values that they start from. */
record Target(String engine, List<ConnectionField> declared, ParsedUrl given) {
    private static final Pattern SECURITY = Pattern.compile("(?i)ssl|tls|certificate");
    private static final Pattern SECRET = Pattern.compile("(?i)@|pass|pwd|secret|token|key|//[^/]*:\\D");
    private static final Set<String> ADDRESS = Set.of("host", "port", "database", "user");

    /** The dialog's tabs. */
    enum Section {
        GENERAL,
        TLS,
        ADVANCED
    }

    /** Keeps those of the values that the engine has a field for. */
    static Target of(Engine engine, Map<String, String> values) {
        return new Target(engine.id(), engine.fields(), new ParsedUrl(values, Optional.empty()));
    }

    /** Refuses what the form could not show, since a setting that is dropped unseen may be the one that asks for TLS. */
    static Target parse(Engine engine, String url) {
        ParsedUrl parsed = engine.parse(url);
        parsed.fields().forEach((name, value) -> {
            ConnectionField field = engine.fields().stream()
                    .filter(declared -> declared.name().equals(name))
                    .findFirst()
                    .orElseThrow(() -> new Failure(
                            ErrorCode.INVALID_ARGUMENT,
                            "The " + engine.id() + " engine has no parameter " + name + ". Take it out of the URL."));
            if (!value.isEmpty()
                    && !field.choices().isEmpty()
                    && !field.choices().contains(value)) {
                throw new Failure(
                        ErrorCode.INVALID_ARGUMENT,
                        "In the URL, " + name + " must be one of " + String.join(", ", field.choices()) + ".");
            }
        });
        // An engine refuses to write a URL in which it finds a password that it could not take out.
        var unused = engine.url(parsed.fields());
        return new Target(engine.id(), engine.fields(), parsed);
    }

    /** Errs on the side of yes. */
    static boolean mayHoldPassword(String url) {
        return SECRET.matcher(url).find();
    }

    List<ConnectionField> in(Section section) {
        return declared.stream().filter(field -> sectionOf(field) == section).toList();
    }

    private Section sectionOf(ConnectionField field) {
        if (field.required() || declared.indexOf(field) == 0 || ADDRESS.contains(field.name())) {
            return Section.GENERAL;
        }
        return SECURITY.matcher(field.name() + " " + field.description()).find() ? Section.TLS : Section.ADVANCED;
    }
}
