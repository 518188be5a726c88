package wardsql.plugins;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;
import wardsql.api.owner.Plugin;

/** A plugin on disk: a folder of jars with a description, or a single jar. */
record PluginFiles(String name, Path path, Properties facts) {
    static final String DESCRIPTION = "plugin.properties";
    static final String ENGINES = "engines";
    static final String URLS = "urls";
    /** Set for a plugin that brings only engines, and so need not start before one is used. */
    static final String ON_USE = "starts-on-use";
    /** Set once a plugin has hung, so that it does not hold up every start. */
    static final String PROBLEM = "problem";

    /** A description that is missing or cannot be read leaves only the jars to go by. */
    static PluginFiles at(Path path) {
        Properties facts = new Properties();
        try (InputStream in = Files.newInputStream(path.resolve(DESCRIPTION))) {
            facts.load(in);
        } catch (IOException | IllegalArgumentException e) {
            facts.clear();
        }
        String file = path.getFileName().toString();
        return new PluginFiles(Files.isDirectory(path) ? file : file.replace(".jar", ""), path, facts);
    }

    static List<Path> entries(Path folder) {
        File[] files = folder.toFile().listFiles();
        return files == null
                ? List.of()
                : Stream.of(files).map(File::toPath).sorted().toList();
    }

    static boolean isJar(Path file) {
        return file.toString().endsWith(".jar");
    }

    List<Path> jars() {
        return Files.isDirectory(path)
                ? entries(path).stream().filter(PluginFiles::isJar).toList()
                : List.of(path);
    }

    String fact(String key) {
        return facts.getProperty(key, "");
    }

    List<String> list(String key) {
        return fact(key).isEmpty() ? List.of() : List.of(fact(key).split(" ", -1));
    }

    boolean isCalled(String wanted) {
        return name.equals(wanted) || list(ENGINES).contains(wanted);
    }

    void saveFacts() throws IOException {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        facts.store(text, null);
        Files.move(
                Files.write(path.resolve(DESCRIPTION + ".new"), text.toByteArray()),
                path.resolve(DESCRIPTION),
                StandardCopyOption.ATOMIC_MOVE);
    }

    Plugin as(Plugin.State state, String problem) {
        return new Plugin(name, fact("version"), fact("description"), state, problem, list(ENGINES), list(URLS));
    }
}
