package wardsql.core.owner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import wardsql.core.store.SealFile;
import wardsql.core.store.SealedPart;

/**
 * The entries of the folder {@code plugins}, each with a checksum of its jars. The sealed copy has a line for each. The
 * mark that removes one of the product's own plugins is an entry too, and there it is the absence that loosens.
 */
final class SealedPlugins implements SealedPart {
    private static final String PART = "plugins";
    private static final String REMOVED = ".removed";

    private final SealFile seal;
    private final File folder;
    private final Map<List<Object>, Long> checksums = new ConcurrentHashMap<>();

    SealedPlugins(SealFile seal) {
        this.seal = seal;
        folder = seal.folder().path().resolve(PART).toFile();
    }

    /** A mark is looked for at every start, so the seal's word on it is taken unverified: that plugin is the product's own. */
    boolean covers(String entry) {
        if (entry.endsWith(REMOVED)) {
            return new File(folder, entry).exists()
                    || sealed().stream().noneMatch(line -> entry(line).equals(entry));
        }
        return seal.problem(true).isEmpty()
                && line(entry).filter(sealed()::contains).isPresent();
    }

    synchronized void changed(List<String> entries) {
        seal.require();
        seal.put(
                PART,
                Stream.concat(
                                sealed().stream().filter(line -> !entries.contains(entry(line))),
                                entries.stream().flatMap(entry -> line(entry).stream()))
                        .collect(joining("\n")));
    }

    @Override
    public Snapshot snapshot() {
        List<String> sealed = sealed();
        List<String> disk = Stream.ofNullable(folder.list())
                .flatMap(Stream::of)
                .sorted()
                .flatMap(entry -> line(entry).stream())
                .toList();
        Stream<String> added = disk.stream()
                .filter(line -> !line.endsWith(REMOVED) && !sealed.contains(line))
                .map(line -> "run the plugin " + entry(line) + " (checksum " + line.substring(0, line.indexOf(' '))
                        + "), which can do all that wardsql can");
        Stream<String> restored = sealed.stream()
                .filter(line -> line.endsWith(REMOVED) && !disk.contains(line))
                .map(line -> "bring back the plugin " + entry(line).replace(REMOVED, ""));
        return new Snapshot(
                PART,
                () -> String.join("\n", disk),
                Stream.concat(added, restored).toList());
    }

    @Override
    public void discard() {
        // A plugin's files are deleted only by wardsql plugin remove.
    }

    private List<String> sealed() {
        return Objects.requireNonNullElse(seal.peek(PART), "").lines().toList();
    }

    private static String entry(String line) {
        return line.substring(line.indexOf(' ') + 1);
    }

    /** Nothing for what is absent, or no plugin. */
    private Optional<String> line(String entry) {
        File file = new File(folder, entry);
        boolean plugin = file.isDirectory() || entry.endsWith(".jar") || entry.endsWith(REMOVED);
        if (!plugin || !file.exists() || entry.startsWith(".") || entry.lines().count() != 1) {
            return Optional.empty();
        }
        CRC32 all = new CRC32();
        (file.isDirectory() ? Stream.ofNullable(file.listFiles()).flatMap(Stream::of) : Stream.of(file))
                .filter(jar -> jar.getName().endsWith(".jar"))
                .sorted()
                .forEach(jar -> all.update((jar.getName() + "/" + jar.length() + "/" + checksum(jar)).getBytes(UTF_8)));
        return Optional.of(Long.toHexString(all.getValue()) + " " + entry);
    }

    /** Not SHA-256, since a driver of 80 MB is checked before its first query. */
    private long checksum(File jar) {
        return checksums.computeIfAbsent(List.of(jar, jar.length(), jar.lastModified()), unused -> {
            CRC32 sum = new CRC32();
            byte[] buffer = new byte[1 << 16];
            try (InputStream in = new FileInputStream(jar)) {
                for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                    sum.update(buffer, 0, count);
                }
                return sum.getValue();
            } catch (IOException e) {
                return -1L;
            }
        });
    }
}
