package wardsql.chat;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A file of JSON objects, one to a line, that is appended to or replaced in one step. Used from one thread at a time. */
final class Journal {
    private static final String HEADER = "{\"version\":1}";
    private static final long LARGEST = 256L * 1024 * 1024;

    private final Path path;
    private @Nullable RandomAccessFile file;
    /** The bytes of its whole lines. What follows them was torn by a crash, and is written over. */
    private long size;

    Journal(Path path) {
        this.path = path;
    }

    Path path() {
        return path;
    }

    long size() {
        return size;
    }

    /** A line that the reader throws on makes the file unreadable. */
    void read(Consumer<JsonObject> reader) throws IOException {
        if (Files.notExists(path)) {
            return;
        } else if (Files.size(path) > LARGEST) {
            throw new IOException("it is too large");
        }
        byte[] bytes = Files.readAllBytes(path);
        int start = 0;
        int number = 1;
        for (int at = 0; at < bytes.length; at++) {
            if (bytes[at] != '\n') {
                continue;
            }
            String line = new String(bytes, start, at - start, UTF_8);
            if (number == 1 && !line.equals(HEADER)) {
                throw new IOException("line 1 names no format that this version of wardsql knows");
            }
            try {
                if (number > 1) {
                    reader.accept(JsonParser.parseString(line).getAsJsonObject());
                }
            } catch (RuntimeException e) {
                throw new IOException("line " + number + " is damaged", e);
            }
            start = at + 1;
            number++;
        }
        if (start == 0 && !HEADER.startsWith(new String(bytes, UTF_8))) {
            throw new IOException("line 1 is damaged");
        }
        size = start;
    }

    /** The line is with the operating system on return, so it survives the end of this process. */
    void append(JsonObject line) throws IOException {
        if (size == 0) {
            replace(List.of());
        }
        if (file == null) {
            file = new RandomAccessFile(path.toFile(), "rw");
            file.setLength(size);
            file.seek(size);
        }
        byte[] bytes = (line + "\n").getBytes(UTF_8);
        file.write(bytes);
        size += bytes.length;
    }

    void replace(List<JsonObject> lines) throws IOException {
        release();
        makeFolder(Objects.requireNonNull(path.getParent()));
        Path draft = path.resolveSibling(path.getFileName() + ".new");
        byte[] bytes = lines.stream()
                .map(line -> line + "\n")
                .collect(Collectors.joining("", HEADER + "\n", ""))
                .getBytes(UTF_8);
        try (FileOutputStream out = new FileOutputStream(draft.toFile())) {
            restrict(draft, "rw-------");
            out.write(bytes);
            if (!lines.isEmpty()) {
                out.getFD().sync();
            }
        }
        Files.move(draft, path, StandardCopyOption.ATOMIC_MOVE);
        size = bytes.length;
    }

    /** Closes the file until it is next appended to. */
    void release() throws IOException {
        RandomAccessFile open = file;
        file = null;
        if (open != null) {
            open.close();
        }
    }

    /** Makes a folder, and those above it, for the owner alone. */
    static void makeFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            makeFolder(Objects.requireNonNull(folder.getParent()));
            restrict(Files.createDirectories(folder), "rwx------");
        }
    }

    private static void restrict(Path path, String permissions) throws IOException {
        if (path.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.setPosixFilePermissions(path, PosixFilePermissions.fromString(permissions));
        }
    }
}
