package wardsql.api.rows;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A growing buffer of UTF-8 JSON, for the cells and long texts that are too slow through a {@code Writer}. */
public final class JsonBuffer {
    private static final byte[] LARGEST_EXACT_INTEGER = "9007199254740991".getBytes(US_ASCII);
    private static final byte[] NULL = "null".getBytes(US_ASCII);
    private static final int LONGEST_ESCAPE = 6;
    private static final int CHUNK = 4096;

    /** For each byte, the letter that follows the backslash in its escape, or 0 if it needs none. */
    private static final byte[] ESCAPES = new byte[256];

    static {
        Arrays.fill(ESCAPES, 0, ' ', (byte) 'u');
        ESCAPES['\n'] = 'n';
        ESCAPES['\r'] = 'r';
        ESCAPES['\t'] = 't';
        ESCAPES['"'] = '"';
        ESCAPES['\\'] = '\\';
    }

    private byte[] bytes;
    private int size;

    public JsonBuffer(int capacity) {
        bytes = new byte[capacity];
    }

    /** Appends one ASCII character as it is. */
    public JsonBuffer raw(char ascii) {
        reserve(1);
        bytes[size++] = (byte) ascii;
        return this;
    }

    /** Appends text that is JSON already. */
    public JsonBuffer raw(String json) {
        byte[] utf8 = json.getBytes(UTF_8);
        return raw(utf8, 0, utf8.length);
    }

    public JsonBuffer raw(byte[] json, int offset, int length) {
        reserve(length);
        System.arraycopy(json, offset, bytes, size, length);
        size += length;
        return this;
    }

    public JsonBuffer string(String text) {
        byte[] utf8 = text.getBytes(UTF_8);
        return string(utf8, 0, utf8.length);
    }

    /** Appends UTF-8 text as a quoted string. */
    public JsonBuffer string(byte[] utf8, int offset, int length) {
        raw('"');
        for (int done = 0; done < length; done += CHUNK) {
            escape(utf8, offset + done, offset + Math.min(length, done + CHUNK));
        }
        return raw('"');
    }

    public JsonBuffer strings(List<String> texts) {
        raw('[');
        for (int i = 0; i < texts.size(); i++) {
            (i == 0 ? this : raw(',')).string(texts.get(i));
        }
        return raw(']');
    }

    /** Appends the members {@code columns} and {@code types}, and opens the array {@code rows}. */
    public JsonBuffer openRows(List<Column> columns) {
        List<String> names = new ArrayList<>(columns.size());
        List<String> types = new ArrayList<>(columns.size());
        for (Column column : columns) {
            names.add(column.name());
            types.add(column.type());
        }
        return raw("\"columns\":")
                .strings(names)
                .raw(",\"types\":")
                .strings(types)
                .raw(",\"rows\":[");
    }

    /** Appends a cell: bare where every JSON reader gets the same value from that, otherwise as a string. */
    public JsonBuffer cell(ValueKind kind, byte[] utf8, int offset, int length) {
        boolean bare = kind == ValueKind.BOOLEAN
                || (kind == ValueKind.INTEGER && fitsDouble(utf8, offset, length))
                || (kind == ValueKind.FLOAT && utf8[offset + length - 1] <= '9');
        return bare ? raw(utf8, offset, length) : string(utf8, offset, length);
    }

    public JsonBuffer nullCell() {
        return raw(NULL, 0, NULL.length);
    }

    public int size() {
        return size;
    }

    /** The backing array, whose first {@link #size} bytes are the content. Valid until the next append. */
    public byte[] array() {
        return bytes;
    }

    /** Forgets everything after the first {@code length} bytes. */
    public void truncate(int length) {
        size = length;
    }

    @Override
    public String toString() {
        return new String(bytes, 0, size, UTF_8);
    }

    private void escape(byte[] utf8, int from, int to) {
        reserve((to - from) * LONGEST_ESCAPE);
        byte[] out = bytes;
        byte[] escapes = ESCAPES;
        int at = size;
        for (int i = from; i < to; i++) {
            byte next = utf8[i];
            byte escape = escapes[next & 0xff];
            if (escape == 0) {
                out[at++] = next;
                continue;
            }
            out[at++] = '\\';
            out[at++] = escape;
            if (escape == 'u') {
                out[at++] = '0';
                out[at++] = '0';
                out[at++] = (byte) Character.forDigit(next >> 4, 16);
                out[at++] = (byte) Character.forDigit(next & 0xf, 16);
            }
        }
        size = at;
    }

    private static boolean fitsDouble(byte[] digits, int offset, int length) {
        int end = offset + length;
        int first = digits[offset] == '-' ? offset + 1 : offset;
        int limit = LARGEST_EXACT_INTEGER.length;
        return end - first < limit
                || (end - first == limit && Arrays.compare(digits, first, end, LARGEST_EXACT_INTEGER, 0, limit) <= 0);
    }

    private void reserve(int more) {
        if (more > bytes.length - size) {
            bytes = Arrays.copyOf(bytes, Math.max(Math.addExact(size, more), bytes.length * 2));
        }
    }
}
