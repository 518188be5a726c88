package wardsql.sql;

/** A way in which a dialect's text differs from the plainest SQL. */
public enum LexicalRule {
    /** A block comment may hold further block comments. */
    NESTED_COMMENTS,
    /** Unquoted names fold to lower case, in ASCII only; otherwise they fold to upper case. */
    LOWER_CASE_NAMES,

    /** {@code $tag$...$tag$} is a string, {@code $1} is a parameter, and a name may hold {@code $}. */
    DOLLAR_QUOTES,
    /** In {@code E'...'} a backslash escapes the next character. */
    ESCAPE_STRINGS,
    /** {@code U&"..."} and {@code U&'...'} hold Unicode escapes, with an optional {@code UESCAPE} clause. */
    UNICODE_ESCAPES,
    /** A string goes on, by its own rules, after a line break and another quote. */
    CONTINUED_STRINGS,
    /** A run of operator characters is one operator, as in PostgreSQL; otherwise each stands alone. */
    USER_OPERATORS
}
