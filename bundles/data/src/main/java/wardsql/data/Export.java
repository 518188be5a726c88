package wardsql.data;

import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import wardsql.api.Cancellation;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.rows.CsvSink;
import wardsql.api.rows.JsonSink;
import wardsql.api.rows.RowSink;
import wardsql.api.rows.StreamingSink;
import wardsql.api.rows.WatchedSink;

/** Writes one result to a file, which appears only when it is whole. Any thread may ask how far it is. */
public final class Export {
    private final Format format;
    private final Path file;
    private final AtomicLong rows = new AtomicLong();
    private volatile long markedAsText;

    /** The kinds of file. */
    public enum Format {
        CSV,
        JSON,
        XLSX;

        public String extension() {
            return "." + name().toLowerCase(Locale.ROOT);
        }
    }

    public Export(Format format, Path file) {
        this.format = format;
        this.file = file.toAbsolutePath();
    }

    /** How many rows are written so far. */
    public long rows() {
        return rows.get();
    }

    /** How many values of a CSV file got an apostrophe in front, so as not to be formulas. */
    public long markedAsText() {
        return markedAsText;
    }

    /**
     * Takes time. If it fails or is cancelled, a file that was there is as it was.
     *
     * @param source gives all the rows to a sink
     */
    public void write(Consumer<RowSink> source, Cancellation cancellation) {
        Path folder = file.getParent();
        if (folder == null || !Files.isDirectory(folder)) {
            throw new Failure(ErrorCode.INVALID_ARGUMENT, "There is no folder " + folder + ".");
        } else if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new Failure(ErrorCode.INVALID_ARGUMENT, file + " is not a plain file. Choose another name.");
        }
        try {
            Path temporary = Files.createTempFile(folder, ".wardsql-", ".part");
            try {
                try (FileOutputStream out = new FileOutputStream(temporary.toFile())) {
                    fill(out, source, cancellation);
                    out.getFD().sync();
                }
                cancellation.check();
                Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(temporary);
            }
        } catch (IOException e) {
            String cause = e instanceof AccessDeniedException ? "permission is denied" : e.getMessage();
            throw new Failure(ErrorCode.INVALID_ARGUMENT, file + " cannot be written: " + cause + ".", e);
        }
    }

    private void fill(OutputStream out, Consumer<RowSink> source, Cancellation cancellation) throws IOException {
        if (format == Format.XLSX) {
            OutputStream buffered = new BufferedOutputStream(out);
            XlsxSink sink = new XlsxSink(buffered);
            source.accept(new WatchedSink(sink, rows::incrementAndGet, cancellation));
            cancellation.check();
            sink.finish();
            buffered.flush();
            return;
        }
        StreamingSink sink = format == Format.CSV ? new CsvSink(out, false) : new JsonSink(out);
        source.accept(new WatchedSink(sink, rows::incrementAndGet, cancellation));
        if (!sink.finish()) {
            throw new IOException("the disk is full, or has failed");
        }
        markedAsText = sink instanceof CsvSink csv ? csv.markedAsText() : 0;
    }
}
