package wardsql.sql;

import java.util.Set;

/**
 * A piece of SQL text. Comments and white space are not tokens.
 *
 * @param value for a name, what the catalog would hold; for anything else, the text as written
 * @param start the offset of its first character
 * @param end the offset after its last character
 */
public record Token(Type type, String value, int start, int end) {
    /** What lies beyond either end of a text. */
    public static final Token NOTHING = new Token(Type.PUNCTUATION, "", 0, 0);

    /** The classes of token. */
    public enum Type {
        /** A keyword or an unquoted name. */
        WORD,
        QUOTED_NAME,
        STRING,
        NUMBER,
        PARAMETER,
        OPERATOR,
        /** Any other single character. */
        PUNCTUATION
    }

    /** Whether this is the given keyword, which is spelled in the letter case that the dialect folds to. */
    public boolean is(String keyword) {
        return type == Type.WORD && value.equals(keyword);
    }

    /** Whether this is one of the keywords, which are in capitals, whatever case the dialect folds to. */
    public boolean isWord(String... keywords) {
        for (int i = 0; type == Type.WORD && i < keywords.length; i++) {
            if (value.equalsIgnoreCase(keywords[i])) {
                return true;
            }
        }
        return false;
    }

    public boolean isAny(Set<String> keywords) {
        return type == Type.WORD && keywords.contains(value);
    }

    /** Whether this is the given one-character operator or punctuation. */
    public boolean is(char symbol) {
        return (type == Type.PUNCTUATION || type == Type.OPERATOR) && value.length() == 1 && value.charAt(0) == symbol;
    }

    /** For a name, its letters as they were typed, before any folding. */
    public String spelling(String text) {
        return "\"`[".indexOf(text.charAt(start)) >= 0 || (end - start > 2 && text.charAt(start + 1) == '&')
                ? value
                : text.substring(start, end);
    }

    public boolean isName() {
        return type == Type.WORD || type == Type.QUOTED_NAME;
    }
}
