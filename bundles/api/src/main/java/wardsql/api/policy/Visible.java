package wardsql.api.policy;

import java.util.HexFormat;

/**
 * Shows untrusted text so that none of it can hide. What has no shape, and padding, is named between {@link #OPEN} and
 * {@link #CLOSE}. The marks themselves are named too, so a text cannot imitate them.
 */
public final class Visible {
    public static final char OPEN = '⟨';
    public static final char CLOSE = '⟩';

    /** Starts a line that goes on from the one before it. */
    public static final char CONTINUED = '↪';

    private static final int MOST_SPACES = 40;
    private static final int MOST_BLANK_LINES = 2;
    private static final int TAB_WIDTH = 4;

    private Visible() {}

    /** Keeps line breaks and indentation. A line feed is the only control character in the result. */
    public static String text(String text) {
        StringBuilder shown = new StringBuilder(text.length());
        int blanks = 0;
        for (String line : text.split("\r?\n", -1)) {
            if (line.chars().allMatch(c -> c == ' ' || c == '\t')) {
                blanks++;
                continue;
            }
            appendBlanks(shown, blanks);
            blanks = 0;
            int tabs = 0;
            while (line.charAt(tabs) == '\t') {
                tabs++;
            }
            shown.append(line(" ".repeat(tabs * TAB_WIDTH) + line.substring(tabs)))
                    .append('\n');
        }
        appendBlanks(shown, blanks);
        return shown.toString().stripTrailing();
    }

    private static void appendBlanks(StringBuilder shown, int count) {
        shown.append(count > MOST_BLANK_LINES ? mark(count + " blank lines") + "\n" : "\n".repeat(count));
    }

    /** As one line, with no control character. */
    public static String line(String text) {
        StringBuilder shown = new StringBuilder(text.length());
        for (int at = 0; at < text.length(); ) {
            int c = text.codePointAt(at);
            int run = 0;
            for (; at < text.length() && text.codePointAt(at) == c; at += Character.charCount(c)) {
                run++;
            }
            if (c == ' ' ? run > MOST_SPACES : needsName(c)) {
                shown.append(mark(name(c) + (run > 1 ? " ×" + run : "")));
            } else {
                for (; run > 0; run--) {
                    shown.appendCodePoint(c);
                }
            }
        }
        return shown.toString();
    }

    /** Breaks the lines of a {@link #text} to a width in columns, at a space where one is near. */
    public static String wrapped(String shown, int columns) {
        StringBuilder wrapped = new StringBuilder(shown.length());
        int start = 0;
        int width = 0;
        int afterSpace = 0;
        for (int at = 0; at < shown.length(); ) {
            int c = shown.codePointAt(at);
            // What may be wide is taken to be.
            width += c < 0x1100 ? 1 : 2;
            if (c != '\n' && width > columns && at > start) {
                at = afterSpace > (start + at) / 2 ? afterSpace : at;
                wrapped.append(shown, start, at).append('\n').append(CONTINUED).append(' ');
                start = at;
                width = 2;
                continue;
            }
            at += Character.charCount(c);
            if (c == '\n') {
                wrapped.append(shown, start, at);
                start = at;
                width = 0;
            } else if (c == ' ') {
                afterSpace = at;
            }
        }
        return wrapped.append(shown, start, shown.length()).toString();
    }

    private static String mark(String name) {
        return OPEN + name + CLOSE;
    }

    private static String name(int c) {
        return switch (c) {
            case ' ' -> "space";
            case '\t' -> "tab";
            case '\n' -> "newline";
            default -> "U+" + HexFormat.of().withUpperCase().toHexDigits(c).substring(c > 0xffff ? 2 : 4);
        };
    }

    private static boolean needsName(int c) {
        return switch (Character.getType(c)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.PRIVATE_USE,
                    Character.UNASSIGNED,
                    Character.SPACE_SEPARATOR,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR -> true;
            default -> c == OPEN || c == CLOSE || c == CONTINUED || isBlankGlyph(c);
        };
    }

    /** Fillers, joiners, variation selectors and the empty Braille cell, which count as letters, marks or symbols. */
    private static boolean isBlankGlyph(int c) {
        return c == 0x034f
                || c == 0x115f
                || c == 0x1160
                || c == 0x17b4
                || c == 0x17b5
                || (c >= 0x180b && c <= 0x180f)
                || c == 0x2800
                || c == 0x3164
                || (c >= 0xfe00 && c <= 0xfe0f)
                || c == 0xffa0
                || (c >= 0xe0100 && c <= 0xe01ef);
    }
}
