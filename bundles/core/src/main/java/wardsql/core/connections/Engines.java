package wardsql.core.connections;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.engine.ConnectionField;
import wardsql.api.engine.Engine;

/** The engines that are running now. */
public record Engines(List<Engine> running) {
    public Optional<Engine> find(String id) {
        return running.stream().filter(engine -> engine.id().equals(id)).findFirst();
    }

    Engine get(String id) {
        return find(id).orElseThrow(() -> new Failure(
                ErrorCode.CONNECTION_FAILED, "This connection needs the " + id + " engine, which is not installed."));
    }

    Engine forUrl(String url) {
        String lowerCase = url.toLowerCase(Locale.ROOT);
        return running.stream()
                .filter(engine -> engine.urlPrefixes().stream().anyMatch(lowerCase::startsWith))
                .findFirst()
                .orElseThrow(() -> new Failure(
                        ErrorCode.INVALID_ARGUMENT,
                        "No installed engine takes this URL. It must start with "
                                + running.stream()
                                        .map(engine -> engine.urlPrefixes().get(0))
                                        .sorted()
                                        .collect(joining(" or "))));
    }

    /** Checks fields against those that the engine declares, and makes paths absolute. */
    static Map<String, String> checked(Engine engine, Map<String, String> fields, Path workingFolder) {
        Map<String, ConnectionField> declared = new LinkedHashMap<>();
        engine.fields().forEach(field -> declared.put(field.name(), field));
        Map<String, String> checked = new TreeMap<>();
        fields.forEach((name, value) -> {
            ConnectionField field = declared.get(name);
            if (field == null) {
                throw invalid("The " + engine.id() + " engine has no field or parameter " + name + ". It has "
                        + String.join(", ", declared.keySet()) + ".");
            } else if (!value.isEmpty()) {
                checked.put(name, checked(field, value, workingFolder));
            }
        });
        for (ConnectionField field : declared.values()) {
            if (field.required() && !checked.containsKey(field.name())) {
                throw invalid("The field " + field.name() + " is missing. " + field.description() + ".");
            }
        }
        return checked;
    }

    private static String checked(ConnectionField field, String value, Path workingFolder) {
        if (value.chars().anyMatch(Character::isISOControl)) {
            throw invalid("The field " + field.name() + " holds a control character.");
        } else if (!field.choices().isEmpty() && !field.choices().contains(value)) {
            throw invalid("The field " + field.name() + " must be one of " + String.join(", ", field.choices()) + ".");
        } else if (field.type() == ConnectionField.Type.NUMBER && !value.matches("\\d{1,9}")) {
            throw invalid("The field " + field.name() + " must be a whole number.");
        }
        return field.type() == ConnectionField.Type.PATH
                ? workingFolder.resolve(value).normalize().toString()
                : value;
    }

    private static Failure invalid(String message) {
        return new Failure(ErrorCode.INVALID_ARGUMENT, message);
    }
}
