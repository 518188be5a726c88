package wardsql.ui.csv.internal.load;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;

/** The records of a file, one at a time. */
final class CsvFile implements AutoCloseable {
    private static final int LONGEST_RECORD = 8_000_000;
    private static final int MOST_FIELDS = 4000;
    /** Follows the file as a line of its own. The parser accepts a quote that is never closed, which then swallows this. */
    private static final String END = "\0end\0";
    /** Stands for bytes that are not in the encoding. Unlike U+FFFD it is no character, so that no text holds it. */
    private static final String UNDECODABLE = "\uffff";

    private final InputStream bytes;
    private final Charset charset;
    private final Iterator<Line> lines;
    private long lastBegun = 1;

    CsvFile(Path path, Options options, char separator) {
        if (!Files.isRegularFile(path)) {
            throw new Failure(ErrorCode.INVALID_ARGUMENT, "There is no file " + path + ".");
        }
        try {
            charset = charset(path, options.encoding());
            bytes = Files.newInputStream(path);
        } catch (IOException e) {
            throw unreadable(e);
        }
        Reader text = new InputStreamReader(
                new SequenceInputStream(bytes, new ByteArrayInputStream(("\n" + END).getBytes(charset))),
                charset.newDecoder()
                        .replaceWith(UNDECODABLE)
                        .onMalformedInput(CodingErrorAction.REPLACE)
                        .onUnmappableCharacter(CodingErrorAction.REPLACE));
        lines = CsvReader.builder()
                .fieldSeparator(separator)
                .skipEmptyLines(false)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .trimWhitespacesAroundQuotes(options.spaces() == Options.Spaces.TRIM && separator != '\t')
                .maxBufferSize(LONGEST_RECORD)
                .build(new Handler(), withoutMark(text))
                .iterator();
    }

    private static Charset charset(Path path, Charset otherwise) throws IOException {
        try (InputStream start = Files.newInputStream(path)) {
            return switch (HexFormat.of().formatHex(start.readNBytes(2))) {
                case "efbb" -> StandardCharsets.UTF_8;
                case "fffe" -> StandardCharsets.UTF_16LE;
                case "feff" -> StandardCharsets.UTF_16BE;
                default -> otherwise;
            };
        }
    }

    private Reader withoutMark(Reader text) {
        try {
            BufferedReader buffered = new BufferedReader(text);
            buffered.mark(1);
            if (buffered.read() != '\ufeff') {
                buffered.reset();
            }
            return buffered;
        } catch (IOException e) {
            close();
            throw unreadable(e);
        }
    }

    /** Null at the end, after which it must not be called again. */
    @Nullable
    Line next() {
        Line line = parse();
        if (line.fields().size() == 1 && line.fields().get(0).text().equals(END)) {
            return null;
        }
        for (Line.Field field : line.fields()) {
            if (field.quoted() && field.text().endsWith(END)) {
                throw line.failure("a quote is opened and never closed.");
            } else if (field.text().contains(UNDECODABLE)) {
                throw notText(line.number());
            } else if (field.text().indexOf('\0') >= 0) {
                throw line.failure(
                        "it holds a NUL character. If the file is UTF-16, choose that Encoding; save a spreadsheet as CSV first.");
            }
        }
        return line;
    }

    private Line parse() {
        try {
            if (!lines.hasNext()) {
                throw notText(lastBegun);
            }
            return lines.next();
        } catch (UncheckedIOException e) {
            throw unreadable(e);
        } catch (CsvParseException e) {
            throw e.getCause() instanceof Failure failure
                    ? failure
                    : String.valueOf(e.getCause()).contains("buffer size")
                            ? tooLong()
                            : Line.failure(
                                    lastBegun,
                                    "text follows a closing quote. Check the Separator; a quote inside quotes must be doubled.");
        }
    }

    private Failure notText(long line) {
        return Line.failure(
                line,
                "this is not " + charset + " text. Choose the file's Encoding, or save a spreadsheet as CSV first.");
    }

    private Failure tooLong() {
        return Line.failure(
                lastBegun,
                String.format(
                        Locale.ROOT,
                        "a row may have %,d fields and %,d characters. Is a quote not closed?",
                        MOST_FIELDS,
                        LONGEST_RECORD));
    }

    private static Failure unreadable(Exception e) {
        return new Failure(
                ErrorCode.INVALID_ARGUMENT,
                "The file cannot be read: "
                        + (e instanceof AccessDeniedException ? "permission denied" : e.getMessage()) + ".",
                e);
    }

    @Override
    public void close() {
        try {
            bytes.close();
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    /** Keeps which fields were in quotes, which the library's own records do not. */
    private final class Handler extends AbstractBaseCsvCallbackHandler<Line> {
        private List<Line.Field> fields = new ArrayList<>();
        private int characters;

        @Override
        protected void handleBegin(long number) {
            lastBegun = number;
            fields = new ArrayList<>(fields.size());
            characters = 0;
        }

        @Override
        protected void handleField(int index, char[] buffer, int offset, int length, boolean quoted) {
            characters += length;
            if (index >= MOST_FIELDS || characters > LONGEST_RECORD) {
                throw tooLong();
            }
            fields.add(new Line.Field(new String(buffer, offset, length), quoted));
        }

        @Override
        protected Line buildRecord() {
            return new Line(getStartingLineNumber(), fields);
        }
    }
}
