package wardsql.api.engine;

import java.util.Set;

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
    USER_OPERATORS,
    /** A name may be quoted with backticks. */
    BACKTICK_NAMES,
    /** A name may be quoted with square brackets. */
    BRACKET_NAMES,
    /** Double quotes hold a string, not a name. */
    DOUBLE_QUOTED_STRINGS,
    /** In any string a backslash escapes the next character. */
    BACKSLASH_STRINGS,
    /** A name may start with digits or hold {@code $}, as in MySQL. */
    LOOSE_NAMES,
    /** Only a line feed ends a line comment; otherwise a carriage return does too. */
    LINE_FEED_COMMENTS,
    /** {@code #} starts a comment and {@code --} does only before a space. A comment that the server runs is unreadable. */
    MYSQL_COMMENTS,
    /** {@code $}, {@code :}, {@code @} and {@code #} start a parameter, which is unreadable if brackets follow. */
    SQLITE_PARAMETERS,
    /** A space beyond ASCII is unreadable outside quotes, since the database may not take it as a letter. */
    PLAIN_SPACES;

    /** The rules of PostgreSQL, from which several other dialects descend. */
    public static final Set<LexicalRule> POSTGRESQL = Set.of(
            NESTED_COMMENTS,
            LOWER_CASE_NAMES,
            DOLLAR_QUOTES,
            ESCAPE_STRINGS,
            UNICODE_ESCAPES,
            CONTINUED_STRINGS,
            USER_OPERATORS);
}
