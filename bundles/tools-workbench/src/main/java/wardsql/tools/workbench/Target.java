package wardsql.tools.workbench;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import wardsql.api.Failure;
import wardsql.api.engine.ConnectionField;
import wardsql.api.engine.Engine;

/** Where an agent's new connection leads. Its fields are an allow-list: no other reaches a driver. */
record Target(Engine engine, Map<String, String> fields) {
    private static final String NAME = "[\\p{L}\\p{N}_$@. -]{1,128}";
    private static final Map<String, String> TEXTS =
            Map.of("host", "[\\w.:\\[\\]-]{1,253}", "port", "\\d{1,5}", "database", NAME, "user", NAME);
    private static final Set<String> PATHS = Set.of("file", "folder");
    /** It holds nothing that a driver would read as the start of its properties. */
    private static final String PATH = "[^;?#%\\p{C}]{1,1000}";

    Target {
        for (ConnectionField field : engine.fields()) {
            if (field.required() && !isOpenToAgents(field)) {
                throw ownersOwn(field.name());
            }
        }
        fields.forEach((name, value) -> {
            if (engine.fields().stream().noneMatch(field -> field.name().equals(name) && isOpenToAgents(field))) {
                throw ownersOwn(Replies.start(name, 40));
            } else if (!value.matches(TEXTS.getOrDefault(name, PATH))) {
                throw Replies.invalid("The " + name + " is too long, or has a character that an agent cannot give.");
            } else if (PATHS.contains(name) && !isLocalAndAbsolute(value)) {
                throw Replies.invalid("Give the " + name + " as an absolute path on this machine.");
            }
        });
    }

    static boolean isOpenToAgents(ConnectionField field) {
        return field.type() == ConnectionField.Type.PATH
                ? PATHS.contains(field.name())
                : TEXTS.containsKey(field.name());
    }

    private static boolean isLocalAndAbsolute(String path) {
        try {
            return !path.matches("[/\\\\]{2}.*") && Path.of(path).isAbsolute();
        } catch (InvalidPathException e) {
            return false;
        }
    }

    private static Failure ownersOwn(String field) {
        return AgentRequester.loosens("add a connection with the field " + field, "wardsql connection add NAME URL");
    }

    /** With links resolved, so that none can be turned elsewhere later. Empty if a path is missing or forbidden. */
    Optional<Map<String, String>> resolvedOutside(Path dataFolder) {
        Map<String, String> resolved = new TreeMap<>(fields);
        try {
            for (String name : PATHS.stream().filter(fields::containsKey).toList()) {
                Path real = Path.of(requireNonNull(fields.get(name))).toRealPath();
                Path home = dataFolder.toRealPath();
                if (real.startsWith(home)
                        || home.startsWith(real)
                        || !real.toString().matches(PATH)
                        || !(name.equals("file") ? Files.isRegularFile(real) : Files.isDirectory(real))) {
                    return Optional.empty();
                }
                resolved.put(name, real.toString());
            }
        } catch (IOException e) {
            return Optional.empty();
        }
        return Optional.of(resolved);
    }
}
