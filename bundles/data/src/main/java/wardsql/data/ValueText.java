package wardsql.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import wardsql.api.rows.ValueKind;

/**
 * A value laid out for reading.
 *
 * @param form such as {@code JSON}
 * @param summary its size, and whether the text is only its start
 */
public record ValueText(String form, String text, String summary) {
    /** The most characters that are shown or edited. */
    public static final int LONGEST = 1_000_000;

    private static final int MOST_BYTES = 128 * 1024;
    private static final int BYTES_IN_LINE = 16;
    private static final int DEEPEST = 100;

    /** The forms that a value can be read in, the best first. It takes time. */
    public static List<ValueText> of(Cell cell) {
        if (!cell.hasValue()) {
            return List.of(new ValueText("Text", "", cell.preview(0)));
        } else if (cell.kind() == ValueKind.BINARY) {
            int size = (cell.length - 2) / 2;
            byte[] bytes = HexFormat.of()
                    .parseHex(new String(cell.bytes, cell.offset + 2, 2 * Math.min(size, MOST_BYTES), UTF_8));
            String summary = summary(size, "byte", MOST_BYTES);
            return List.of(
                    new ValueText("Hex", dump(bytes), summary),
                    new ValueText("Text", new String(bytes, UTF_8), summary));
        }
        String text = cell.text();
        ValueText plain = new ValueText(
                "Text",
                text.substring(0, Math.min(text.length(), LONGEST)),
                summary(text.codePointCount(0, text.length()), "character", LONGEST));
        return text.length() > LONGEST
                ? List.of(plain)
                : indented(text)
                        .map(json -> List.of(new ValueText("JSON", json, plain.summary), plain))
                        .orElse(List.of(plain));
    }

    /** Breaks each line that has more than so many characters. */
    public static String breakLines(String text, int longest) {
        StringBuilder broken = new StringBuilder(text.length());
        int inLine = 0;
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            inLine = next == '\n' ? 0 : inLine + 1;
            if (inLine > longest && !Character.isLowSurrogate(next)) {
                broken.append('\n');
                inLine = 1;
            }
            broken.append(next);
        }
        return broken.toString();
    }

    private static String summary(int size, String unit, int most) {
        return String.format(Locale.ROOT, "%,d %s%s", size, unit, size == 1 ? "" : "s")
                + (size > most ? String.format(Locale.ROOT, ", of which the first %,d are shown", most) : "");
    }

    private static String dump(byte[] bytes) {
        StringBuilder dump = new StringBuilder();
        for (int start = 0; start < bytes.length; start += BYTES_IN_LINE) {
            int end = Math.min(bytes.length, start + BYTES_IN_LINE);
            dump.append(String.format(
                    Locale.ROOT,
                    "%08x  %-47s  ",
                    start,
                    HexFormat.ofDelimiter(" ").formatHex(bytes, start, end)));
            for (int i = start; i < end; i++) {
                dump.append(bytes[i] >= ' ' && bytes[i] <= '~' ? (char) bytes[i] : '.');
            }
            dump.append('\n');
        }
        return dump.toString();
    }

    /** Copies token by token, since a tree would drop repeated members. */
    private static Optional<String> indented(String text) {
        if (!text.stripLeading().startsWith("{") && !text.stripLeading().startsWith("[")) {
            return Optional.empty();
        }
        StringWriter indented = new StringWriter();
        JsonReader in = new JsonReader(new StringReader(text));
        in.setStrictness(Strictness.STRICT);
        in.setNestingLimit(DEEPEST);
        JsonWriter out = new JsonWriter(indented);
        out.setIndent("  ");
        try {
            while (in.peek() != JsonToken.END_DOCUMENT) {
                copyToken(in, out);
            }
            return Optional.of(indented.toString());
        } catch (IOException notJson) {
            return Optional.empty();
        }
    }

    private static void copyToken(JsonReader in, JsonWriter out) throws IOException {
        switch (in.peek()) {
            case BEGIN_ARRAY -> {
                in.beginArray();
                out.beginArray();
            }
            case END_ARRAY -> {
                in.endArray();
                out.endArray();
            }
            case BEGIN_OBJECT -> {
                in.beginObject();
                out.beginObject();
            }
            case END_OBJECT -> {
                in.endObject();
                out.endObject();
            }
            case NAME -> out.name(in.nextName());
            case STRING -> out.value(in.nextString());
            case NUMBER -> out.jsonValue(in.nextString());
            case BOOLEAN -> out.value(in.nextBoolean());
            case NULL, END_DOCUMENT -> {
                in.nextNull();
                out.nullValue();
            }
        }
    }
}
