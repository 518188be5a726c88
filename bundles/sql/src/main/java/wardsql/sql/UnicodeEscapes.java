package wardsql.sql;

import java.util.HexFormat;
import java.util.Optional;

/** The escapes of {@code U&"..."}: four hexadecimal digits, or a plus sign and six. */
final class UnicodeEscapes {
    private UnicodeEscapes() {}

    /** Gives nothing if an escape is malformed. */
    static Optional<String> decode(String escaped, char escape) {
        StringBuilder plain = new StringBuilder();
        int at = 0;
        while (at < escaped.length()) {
            char next = escaped.charAt(at++);
            if (next != escape) {
                plain.append(next);
            } else if (escaped.startsWith(String.valueOf(escape), at)) {
                plain.append(escape);
                at++;
            } else {
                boolean wide = escaped.startsWith("+", at);
                int from = wide ? at + 1 : at;
                at = from + (wide ? 6 : 4);
                try {
                    plain.appendCodePoint(HexFormat.fromHexDigits(escaped, from, at));
                } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
                    return Optional.empty();
                }
            }
        }
        return plain.indexOf("\0") < 0 ? Optional.of(plain.toString()) : Optional.empty();
    }
}
