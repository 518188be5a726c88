package wardsql.chat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wardsql.api.Variables;
import wardsql.api.chat.ChatBackend;
import wardsql.api.chat.Chats;
import wardsql.api.owner.Requester;

/** Finds the programs of a user, whose PATH may be a desktop's poor one, and gives the environment to start them with. */
record Programs(Variables variables) {
    private static final boolean WINDOWS = File.separatorChar == '\\';
    private static final List<String> ENDINGS = WINDOWS ? List.of(".exe", ".cmd") : List.of("");
    private static final List<String> IN_HOME = List.of(
            ".local/bin",
            ".claude/local",
            ".npm-global/bin",
            ".npm-packages/bin",
            ".npm/bin",
            ".volta/bin",
            ".bun/bin",
            ".yarn/bin",
            ".local/share/pnpm",
            "Library/pnpm",
            ".asdf/shims",
            ".local/share/mise/shims",
            ".local/share/fnm/aliases/default/bin",
            "Library/Application Support/fnm/aliases/default/bin",
            ".nix-profile/bin",
            ".linuxbrew/bin",
            "bin");
    private static final List<String> IN_SYSTEM = List.of(
            "/opt/homebrew/bin",
            "/usr/local/bin",
            "/home/linuxbrew/.linuxbrew/bin",
            "/opt/local/bin",
            "/usr/bin",
            "/snap/bin");
    private static final Pattern NPM_PREFIX = Pattern.compile("(?m)^\\s*prefix\\s*=\\s*\"?([^\"\\r\\n]+)");

    static Programs of(Map<String, String> environment) {
        Map<String, String> copy = copy(environment);
        return new Programs(Variables.of(name -> Optional.ofNullable(copy.get(name)), () -> copy));
    }

    private static Map<String, String> copy(Map<String, String> environment) {
        Map<String, String> copy = WINDOWS ? new TreeMap<>(String.CASE_INSENSITIVE_ORDER) : new TreeMap<>();
        copy.putAll(environment);
        copy.remove(Requester.OWNER_KEY);
        return copy;
    }

    Optional<Path> find(String program) {
        return first(
                program,
                variables.get(Chats.SEARCH_PATH).isPresent()
                        ? listed(Chats.SEARCH_PATH)
                        : Stream.concat(listed("PATH"), usualFolders()));
    }

    Map<String, String> environmentFor(Path program, String token) {
        Map<String, String> environment = copy(variables.all());
        environment.put(ChatBackend.Launch.TOKEN_VARIABLE, token);
        // Both spellings get the user's exceptions, since a program reads only one of them.
        String exceptions = Stream.of("NO_PROXY", "no_proxy")
                .flatMap(name -> variable(name).stream())
                .distinct()
                .collect(Collectors.joining(","));
        String direct =
                exceptions.equals("*") ? exceptions : (exceptions.isEmpty() ? "" : exceptions + ",") + "127.0.0.1";
        environment.put("NO_PROXY", direct);
        environment.put("no_proxy", direct);
        if (first("node", listed("PATH")).isEmpty()) {
            first("node", Stream.concat(Stream.ofNullable(program.getParent()), usualFolders()))
                    .map(Path::getParent)
                    .ifPresent(folder -> environment.put(
                            "PATH",
                            variable("PATH")
                                            .map(path -> path + File.pathSeparator)
                                            .orElse("")
                                    + folder));
        }
        return environment;
    }

    private static Optional<Path> first(String program, Stream<Path> folders) {
        return folders.flatMap(folder -> ENDINGS.stream().map(ending -> folder.resolve(program + ending)))
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .findFirst();
    }

    private Stream<Path> listed(String name) {
        return variable(name).stream()
                .flatMap(Pattern.compile(File.pathSeparator)::splitAsStream)
                .flatMap(Programs::absolute);
    }

    /** A relative folder would mean whatever lies in the working folder. */
    private static Stream<Path> absolute(String folder) {
        try {
            return Stream.of(Path.of(folder)).filter(Path::isAbsolute);
        } catch (InvalidPathException e) {
            return Stream.empty();
        }
    }

    private Stream<Path> usualFolders() {
        List<Path> homes =
                Stream.concat(listed("HOME"), listed("USERPROFILE")).limit(1).toList();
        Stream<Path> prefixes = Stream.concat(
                Stream.of("NPM_CONFIG_PREFIX", "npm_config_prefix", "VOLTA_HOME", "HOMEBREW_PREFIX")
                        .flatMap(this::listed),
                homes.stream().flatMap(Programs::npmPrefix));
        return Stream.of(
                        prefixes.map(prefix -> WINDOWS ? prefix : prefix.resolve("bin")),
                        homes.stream().flatMap(home -> IN_HOME.stream().map(home::resolve)),
                        Stream.concat(listed("NVM_DIR"), homes.stream().map(home -> home.resolve(".nvm")))
                                .flatMap(Programs::nvmVersions),
                        listed("PNPM_HOME"),
                        listed("APPDATA").map(folder -> folder.resolve("npm")),
                        IN_SYSTEM.stream().flatMap(Programs::absolute))
                .flatMap(folders -> folders);
    }

    private static Stream<Path> npmPrefix(Path home) {
        try {
            return NPM_PREFIX
                    .matcher(Files.readString(home.resolve(".npmrc")))
                    .results()
                    .flatMap(found -> absolute(found.group(1)
                            .strip()
                            .replaceFirst("^(~|\\$\\{HOME})", Matcher.quoteReplacement(home.toString()))));
        } catch (IOException none) {
            return Stream.empty();
        }
    }

    /** The newest first. */
    private static Stream<Path> nvmVersions(Path nvm) {
        try (Stream<Path> versions = Files.list(nvm.resolve("versions/node"))) {
            return versions
                    .sorted(Comparator.comparing(Programs::numbers, Arrays::compare)
                            .reversed())
                    .map(version -> version.resolve("bin"))
                    .toList()
                    .stream();
        } catch (IOException none) {
            return Stream.empty();
        }
    }

    private static int[] numbers(Path version) {
        return Pattern.compile("\\d{1,9}")
                .matcher(String.valueOf(version.getFileName()))
                .results()
                .mapToInt(number -> Integer.parseInt(number.group()))
                .toArray();
    }

    private Optional<String> variable(String name) {
        return variables.get(name).filter(value -> !value.isEmpty());
    }
}
