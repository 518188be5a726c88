package wardsql.ui.editor.internal.text;

import wardsql.sql.Tokens;

/** A part of a text, from the offset of its first character to that after its last. */
public record Span(int start, int end) {
    public static Span of(Tokens tokens) {
        return new Span(tokens.at(0).start(), tokens.at(tokens.size() - 1).end());
    }

    public String in(String text) {
        return text.substring(start, end);
    }

    public int length() {
        return end - start;
    }
}
