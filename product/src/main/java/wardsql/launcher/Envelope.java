package wardsql.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

/**
 * The id and method of a JSON-RPC message, each as it was written. A relay needs no more, and loads no JSON library.
 *
 * @param method with its quotes, or empty
 */
record Envelope(String id, String method) {
    static Envelope of(byte[] json, int offset, int length) {
        return new Envelope(
                member(json, offset, offset + length, 1, "id"), member(json, offset, offset + length, 1, "method"));
    }

    /** The text of the first scalar member with this name that lies so many brackets deep, or the empty text. */
    static String member(byte[] json, int from, int to, int wantedDepth, String name) {
        int depth = 0;
        int at = from;
        while (at < to) {
            byte next = json[at];
            int end = next == '"' ? endOfString(json, at, to) : at + 1;
            if (next == '{' || next == '[') {
                depth++;
            } else if (next == '}' || next == ']') {
                depth--;
            } else if (next == '"'
                    && depth == wantedDepth
                    && end - at == name.length() + 2
                    && text(json, at + 1, end - 1).equals(name)) {
                int colon = skipSpace(json, end, to);
                if (colon < to && json[colon] == ':') {
                    return scalar(json, skipSpace(json, colon + 1, to), to);
                }
            }
            at = end;
        }
        return "";
    }

    private static String scalar(byte[] json, int from, int to) {
        if (from < to && json[from] == '"') {
            return text(json, from, endOfString(json, from, to));
        }
        int end = from;
        while (end < to && "-+.eE0123456789".indexOf(json[end]) >= 0) {
            end++;
        }
        return text(json, from, end);
    }

    private static int endOfString(byte[] json, int start, int to) {
        int at = start + 1;
        while (at < to && json[at] != '"') {
            at += json[at] == '\\' ? 2 : 1;
        }
        return Math.min(at + 1, to);
    }

    private static int skipSpace(byte[] json, int from, int to) {
        int at = from;
        while (at < to && Character.isWhitespace(json[at])) {
            at++;
        }
        return at;
    }

    private static String text(byte[] json, int from, int to) {
        return new String(json, from, to - from, UTF_8);
    }
}
