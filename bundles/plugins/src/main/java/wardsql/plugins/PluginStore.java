package wardsql.plugins;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import wardsql.api.Folders;

/**
 * What is installed: the plugins that come with the product, less those marked as removed, overlaid by those in the data
 * folder. Entries whose names start with a dot are changes under way.
 *
 * @param own {@code plugins} in the data folder
 * @param sealed whether one of its entries is, or is absent, as the owner left it
 */
record PluginStore(Path own, Path product, Predicate<String> sealed) {
    private static final String REMOVED = ".removed";
    private static final String WORK = ".work-";
    private static final String FORMER = ".former-";

    List<PluginFiles> installed() {
        Map<String, PluginFiles> byName = new TreeMap<>();
        for (PluginFiles plugin : bundled()) {
            if (!Files.exists(own.resolve(plugin.name() + REMOVED)) && sealed.test(plugin.name() + REMOVED)) {
                byName.put(plugin.name(), plugin);
            }
        }
        in(own).forEach(plugin -> byName.put(plugin.name(), plugin));
        // The product's own come first, so that no other takes their names.
        return byName.values().stream()
                .sorted(Comparator.comparing(plugin -> plugin.path().startsWith(own)))
                .toList();
    }

    /** Slow the first time, for a plugin of the data folder. */
    boolean isSealed(PluginFiles plugin) {
        return !plugin.path().startsWith(own)
                || sealed.test(plugin.path().getFileName().toString());
    }

    /** The entries that installing or removing a plugin has changed, and not a namesake that was put beside it. */
    List<String> entriesOf(PluginFiles plugin) {
        return Stream.of(plugin.name(), plugin.name() + ".jar", plugin.name() + REMOVED)
                .filter(entry -> entry.endsWith(REMOVED)
                        || own.resolve(entry).equals(plugin.path())
                        || !Files.exists(own.resolve(entry)))
                .toList();
    }

    List<PluginFiles> bundled() {
        return in(product.resolve("plugins"));
    }

    /** The archives that were built with the product. Each one's path is its file. */
    List<PluginFiles> catalog() {
        return PluginFiles.entries(product.resolve("catalog")).stream()
                .flatMap(archive -> Unpacker.describe(archive).stream())
                .toList();
    }

    private static List<PluginFiles> in(Path folder) {
        return PluginFiles.entries(folder).stream()
                .filter(entry -> !entry.getFileName().toString().startsWith(".")
                        && (Files.isDirectory(entry) || PluginFiles.isJar(entry)))
                .map(PluginFiles::at)
                .toList();
    }

    /** Undoes what a crash left half done. */
    void recover() throws IOException {
        for (Path entry : PluginFiles.entries(own)) {
            String name = entry.getFileName().toString();
            if (name.startsWith(FORMER) && !Files.exists(own.resolve(name.substring(FORMER.length())))) {
                Files.move(entry, own.resolve(name.substring(FORMER.length())));
            } else if (name.startsWith(FORMER) || name.startsWith(WORK)) {
                Folders.delete(entry);
            }
        }
    }

    /** A new folder that is no plugin, from which one can be moved into place in one step. */
    Path workFolder() throws IOException {
        return Files.createTempDirectory(Files.createDirectories(own), WORK);
    }

    /** Keeps the version that it replaces until {@link #recover} drops it, or {@link #withdraw} brings it back. */
    PluginFiles put(PluginFiles staged) throws IOException {
        Path place = own.resolve(staged.name());
        if (Files.exists(place)) {
            Files.move(place, own.resolve(FORMER + staged.name()));
        }
        return PluginFiles.at(Files.move(staged.path(), place));
    }

    /** Takes a plugin of the data folder away in one step. */
    void withdraw(PluginFiles plugin) throws IOException {
        if (plugin.path().startsWith(own)) {
            Files.move(plugin.path(), workFolder().resolve("withdrawn"));
        }
    }

    /** The product's folder may be read-only, so one of its plugins is removed by a mark. */
    void markRemoved(String name, boolean removed) throws IOException {
        Path mark = Files.createDirectories(own).resolve(name + REMOVED);
        if (removed && bundled().stream().anyMatch(plugin -> plugin.name().equals(name))) {
            Files.writeString(mark, "");
        } else {
            Files.deleteIfExists(mark);
        }
    }
}
