package wardsql.plugins;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * Tries a plugin in a throwaway wardsql, whose data folder holds nothing but a note that names it and the others. That process makes an
 * {@link Inspection}, adds what it found to the plugin's description, and ends.
 */
final class Trial {
    private static final String NOTE = "trial";
    private static final String VERDICT = "verdict";
    private static final int PATIENCE_SECONDS = 4 * RunningPlugins.PATIENCE_SECONDS;

    private Trial() {}

    /** Returns the plugin with what was learnt of it, or fails with the reason. */
    static PluginFiles run(PluginFiles staged, PluginStore store) throws IOException {
        Path home = Files.createDirectory(staged.path().resolveSibling("home"));
        Stream<Path> others = store.installed().stream()
                .filter(other -> !other.name().equals(staged.name()) && store.isSealed(other))
                .map(PluginFiles::path);
        Files.write(
                home.resolve(NOTE),
                Stream.concat(Stream.of(staged.name(), staged.path()), others)
                        .map(Object::toString)
                        .toList());
        ProcessBuilder builder = new ProcessBuilder(
                        store.product().resolve("bin/wardsql").toString(), "--version")
                .directory(home.toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        builder.environment().keySet().removeIf(name -> name.startsWith("WARDSQL_"));
        builder.environment()
                .putAll(Map.of("WARDSQL_HOME", home.toString(), "JAVA_HOME", System.getProperty("java.home")));
        Process child = builder.start();
        try {
            child.getOutputStream().close();
            if (!child.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                throw new IOException("it did not start within " + PATIENCE_SECONDS + " seconds");
            }
        } catch (InterruptedException e) {
            throw new IOException("its trial was interrupted", e);
        } finally {
            child.descendants().forEach(ProcessHandle::destroyForcibly);
            child.destroyForcibly();
        }
        if (!Files.exists(home.resolve(VERDICT))) {
            throw new IOException("it ended the process in which it was tried, with status " + child.exitValue());
        }
        String problem = Files.readString(home.resolve(VERDICT));
        if (!problem.isEmpty()) {
            throw new IOException(problem);
        }
        return new PluginFiles(
                staged.name(), staged.path(), PluginFiles.at(staged.path()).facts());
    }

    /** If this is the throwaway process, starts the plugin beside the others and never returns. */
    static void holdIfAsked(Path home, RunningPlugins running, Inspection inspection) throws IOException {
        if (!Files.exists(home.resolve(NOTE))) {
            return;
        }
        List<String> note = Files.readAllLines(home.resolve(NOTE));
        PluginFiles staged = new PluginFiles(
                note.get(0),
                Path.of(note.get(1)),
                PluginFiles.at(Path.of(note.get(1))).facts());
        List<PluginFiles> others =
                note.stream().skip(2).map(Path::of).map(PluginFiles::at).toList();
        others.stream()
                .filter(other -> other.fact(PluginFiles.ON_USE).isEmpty())
                .forEach(running::start);
        Optional<String> problem =
                running.start(staged).or(() -> inspection.problemWith(staged, running.bundles(staged), others));
        staged.saveFacts();
        Files.writeString(home.resolve(VERDICT), problem.orElse(""));
        Runtime.getRuntime().halt(0);
    }
}
