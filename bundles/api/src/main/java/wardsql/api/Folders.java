package wardsql.api;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** Removes folders that wardsql has made. */
public final class Folders {
    private Folders() {}

    /** Deletes a file, or a folder and all in it, without following links. What cannot be deleted is logged. */
    public static void delete(Path folder) {
        try (Stream<Path> files = Files.exists(folder, LinkOption.NOFOLLOW_LINKS) ? Files.walk(folder) : Stream.of()) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        } catch (IOException e) {
            System.getLogger("wardsql").log(System.Logger.Level.WARNING, "Cannot delete " + folder, e);
        }
    }
}
