package wardsql.core.log;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HexFormat;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wardsql.api.DataFolder;
import wardsql.api.rows.JsonBuffer;

/**
 * Appends to {@code activity.jsonl}, and notes its length and last hash in {@code activity.head}, so that entries cut from
 * its end are missed. It uses no channel, which an interrupted call would close. Not thread-safe.
 */
final class LogFile implements Closeable {
    static final String FILE = "activity.jsonl";
    static final String HEAD = "activity.head";
    static final String TORN = "activity.torn";
    static final String HEADER = "{\"version\":1}";
    private static final long CHECK_INTERVAL_NANOS = 10_000_000;

    private final DataFolder folder;
    private final Path path;
    private final Chain chain = new Chain();
    private final FileOutputStream out;
    private final RandomAccessFile head;
    private final @Nullable Object fileKey;
    private long length;
    private String last;
    private long checkedAt = System.nanoTime();

    LogFile(DataFolder folder) throws IOException {
        this.folder = folder;
        path = folder.path().resolve(FILE);
        Path headPath = folder.path().resolve(HEAD);
        if (!Files.exists(headPath)) {
            // If there are entries, the next then fails to follow them, and the loss of the head stays visible.
            folder.replace(HEAD, note(0, Chain.START));
        }
        if (!Files.exists(path) || Files.size(path) == 0) {
            folder.replace(FILE, (HEADER + "\n").getBytes(UTF_8));
        }
        String noted = Files.readString(headPath, ISO_8859_1);
        boolean whole = noted.matches("0\\p{XDigit}{15} \\p{XDigit}{" + Chain.DIGITS + "}\n");
        long notedLength = whole ? Long.parseLong(noted.substring(0, 16), 16) : 0;
        last = whole ? noted.substring(17, 17 + Chain.DIGITS) : Chain.START;
        try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw")) {
            if (!HEADER.equals(file.readLine())) {
                throw new IOException("line 1 is not " + HEADER);
            }
            setAsideTornEnd(file);
            length = file.length();
            // A crash can leave the head behind the log.
            boolean behind = last.equals(Chain.START)
                    ? holdsOneEntry(file)
                    : hashBefore(file, notedLength).equals(Optional.of(last));
            last = behind ? hashBefore(file, length).orElse(last) : last;
        }
        fileKey = Files.readAttributes(path, BasicFileAttributes.class).fileKey();
        head = new RandomAccessFile(headPath.toFile(), "rw");
        head.setLength(note(length, last).length);
        head.write(note(length, last));
        out = new FileOutputStream(path.toFile(), true);
    }

    private boolean holdsOneEntry(RandomAccessFile file) throws IOException {
        return startOfLine(file, length - 1) == HEADER.length() + 1;
    }

    private void setAsideTornEnd(RandomAccessFile file) throws IOException {
        long end = file.length();
        long start = startOfLine(file, end);
        if (start == end) {
            return;
        } else if (start == 0 || hashBefore(file, end + 1).equals(Optional.of(last))) {
            file.seek(end);
            file.write('\n');
            return;
        }
        Path torn = folder.path().resolve(TORN);
        if (!Files.exists(torn)) {
            folder.replace(TORN, new byte[0]);
        }
        try (InputStream in = new FileInputStream(path.toFile());
                FileOutputStream aside = new FileOutputStream(torn.toFile(), true)) {
            in.skipNBytes(start);
            in.transferTo(aside);
            aside.write('\n');
            aside.getFD().sync();
        }
        file.setLength(start);
    }

    /** The position after the last line break before this one. */
    private static long startOfLine(RandomAccessFile file, long position) throws IOException {
        for (long end = position; end > 0; end -= 4096) {
            long start = Math.max(0, end - 4096);
            int found = read(file, start, end).lastIndexOf('\n');
            if (found >= 0) {
                return start + found + 1;
            }
        }
        return 0;
    }

    /** The hash of the line that ends, with its line break, at this position. */
    private static Optional<String> hashBefore(RandomAccessFile file, long position) throws IOException {
        long end = position - 1;
        return end < Chain.TAIL || end > file.length()
                ? Optional.empty()
                : Chain.hashOf(read(file, end - Chain.TAIL, end));
    }

    private static String read(RandomAccessFile file, long start, long end) throws IOException {
        byte[] bytes = new byte[Math.toIntExact(end - start)];
        file.seek(start);
        file.readFully(bytes);
        return new String(bytes, ISO_8859_1);
    }

    private static byte[] note(long length, String hash) {
        return (HexFormat.of().toHexDigits(length) + " " + hash + "\n").getBytes(ISO_8859_1);
    }

    /** Takes a line whose object is still open. */
    void append(JsonBuffer line) throws IOException {
        String hash = chain.close(last, line);
        out.write(line.array(), 0, line.size());
        last = hash;
        length += line.size();
        head.seek(0);
        head.write(note(length, last));
    }

    /** Returns once the log would survive a loss of power. */
    void force() throws IOException {
        out.getFD().sync();
    }

    /** Whether something else has changed or replaced the file, as an editor does. Unless {@code now}, it looks every 10 ms. */
    boolean isStale(boolean now) {
        if (!now && System.nanoTime() - checkedAt < CHECK_INTERVAL_NANOS) {
            return false;
        }
        checkedAt = System.nanoTime();
        try {
            BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
            return file.size() != length || !Objects.equals(file.fileKey(), fileKey);
        } catch (IOException e) {
            return true;
        }
    }

    long length() {
        return length;
    }

    String lastHash() {
        return last;
    }

    @Override
    public void close() throws IOException {
        try (head) {
            out.close();
        }
    }
}
