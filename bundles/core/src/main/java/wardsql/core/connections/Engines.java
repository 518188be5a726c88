package wardsql.core.connections;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.engine.ConnectionField;
import wardsql.api.engine.Engine;
import wardsql.api.owner.Plugin;
import wardsql.api.owner.Plugins;

/** The engines that are running now, and those that a plugin would bring. */
public record Engines(List<Engine> running, Supplier<Optional<Plugins>> plugins) {
    /** Starts the engine's plugin if need be, or says which one is missing. */
    Engine get(String id) {
        return findRunning(id)
                .or(() -> {
                    known().filter(plugin -> plugin.engines().contains(id))
                            .min(Comparator.comparing(Plugin::state))
                            .ifPresent(this::start);
                    return findRunning(id);
                })
                .orElseThrow(() -> new Failure(
                        ErrorCode.CONNECTION_FAILED,
                        "This needs the plugin with the " + id
                                + " engine, which is not installed. The owner can run: wardsql plugin install FILE"));
    }

    private Optional<Engine> findRunning(String id) {
        return running.stream().filter(engine -> engine.id().equals(id)).findFirst();
    }

    /** The longest prefix wins, so that no catch-all takes the URL of an engine that only waits to be installed. */
    Engine forUrl(String url) {
        known().filter(plugin -> match(plugin.urlPrefixes(), url) > 0)
                .max(Comparator.comparingInt((Plugin plugin) -> match(plugin.urlPrefixes(), url))
                        .thenComparing(Plugin::state, Comparator.reverseOrder()))
                .ifPresent(this::start);
        return running.stream()
                .filter(engine -> match(engine.urlPrefixes(), url) > 0)
                .max(Comparator.comparingInt(engine -> match(engine.urlPrefixes(), url)))
                .orElseThrow(() -> invalid("No engine takes this URL. It must start with one of: "
                        + known().flatMap(plugin -> plugin.urlPrefixes().stream())
                                .filter(prefix -> !prefix.matches("jdbc:.+"))
                                .collect(joining(" "))
                        + " (see wardsql plugin list)"));
    }

    private static int match(List<String> prefixes, String url) {
        return prefixes.stream()
                .filter(prefix -> url.regionMatches(true, 0, prefix, 0, prefix.length()))
                .mapToInt(String::length)
                .max()
                .orElse(0);
    }

    private Stream<Plugin> known() {
        return plugins.get().stream().flatMap(manager -> manager.list().stream());
    }

    private void start(Plugin plugin) {
        if (plugin.state() == Plugin.State.AVAILABLE) {
            throw new Failure(
                    ErrorCode.CONNECTION_FAILED,
                    "This needs the " + plugin.name()
                            + " plugin, which is not installed. The owner can run: wardsql plugin install "
                            + plugin.name());
        }
        plugins.get().ifPresent(manager -> manager.start(plugin.name()));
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
        if (field.type() == ConnectionField.Type.FOLDERS) {
            return Stream.of(value.split(File.pathSeparator, -1))
                    .filter(folder -> !folder.isEmpty())
                    .map(folder -> workingFolder.resolve(folder).normalize().toString())
                    .distinct()
                    .collect(joining(File.pathSeparator));
        }
        return field.type() == ConnectionField.Type.PATH
                ? workingFolder.resolve(value).normalize().toString()
                : value;
    }

    private static Failure invalid(String message) {
        return new Failure(ErrorCode.INVALID_ARGUMENT, message);
    }
}
