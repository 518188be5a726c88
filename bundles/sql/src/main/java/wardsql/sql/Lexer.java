package wardsql.sql;

import static wardsql.api.engine.LexicalRule.BACKSLASH_STRINGS;
import static wardsql.api.engine.LexicalRule.BACKTICK_NAMES;
import static wardsql.api.engine.LexicalRule.BRACKET_NAMES;
import static wardsql.api.engine.LexicalRule.CONTINUED_STRINGS;
import static wardsql.api.engine.LexicalRule.DOLLAR_QUOTES;
import static wardsql.api.engine.LexicalRule.DOUBLE_QUOTED_STRINGS;
import static wardsql.api.engine.LexicalRule.ESCAPE_STRINGS;
import static wardsql.api.engine.LexicalRule.LINE_FEED_COMMENTS;
import static wardsql.api.engine.LexicalRule.LOOSE_NAMES;
import static wardsql.api.engine.LexicalRule.LOWER_CASE_NAMES;
import static wardsql.api.engine.LexicalRule.MYSQL_COMMENTS;
import static wardsql.api.engine.LexicalRule.NESTED_COMMENTS;
import static wardsql.api.engine.LexicalRule.PLAIN_SPACES;
import static wardsql.api.engine.LexicalRule.SQLITE_PARAMETERS;
import static wardsql.api.engine.LexicalRule.UNICODE_ESCAPES;
import static wardsql.api.engine.LexicalRule.USER_OPERATORS;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import wardsql.api.engine.LexicalRule;

/** Turns text into tokens, in time that is linear in its length. */
public final class Lexer {
    private static final String OPERATOR_CHARACTERS = "+-*/<>=~!@#%^&|`?";
    private static final String NON_STANDARD_OPERATOR_CHARACTERS = "~!@#%^&|`?";

    /** Also a hint that changes a limit, or whose quotes could carry it past the end of the comment. */
    private static final Pattern LIVE_COMMENT =
            Pattern.compile("(?is)/\\*(M?!|\\+.*(['\"`]|SET_VAR|MAX_EXECUTION_TIME|RESOURCE_GROUP))");

    private final String text;
    private final Set<LexicalRule> rules;
    private final List<Token> tokens = new ArrayList<>(32);
    private int at;

    private Lexer(String text, Set<LexicalRule> rules) {
        this.text = text;
        this.rules = rules;
    }

    public static Tokens lex(String text, Set<LexicalRule> rules) throws UnreadableSqlException {
        int nul = text.indexOf(0);
        if (nul >= 0) {
            throw new UnreadableSqlException("A NUL character", nul);
        }
        Lexer lexer = new Lexer(text, rules);
        while (lexer.skipBlanks()) {
            lexer.token();
        }
        return new Tokens(lexer.tokens);
    }

    /** The tokens before the first that cannot be read. Never for a guard. */
    public static Tokens lexReadable(String text, Set<LexicalRule> rules) {
        Lexer lexer = new Lexer(text, rules);
        try {
            while (lexer.skipBlanks()) {
                lexer.token();
            }
        } catch (UnreadableSqlException e) {
            // What has been read stands.
        }
        return new Tokens(lexer.tokens);
    }

    /** The tokens of the whole text, with each part that cannot be read as a string. Never for a guard. */
    public static Tokens lexWhole(String text, Set<LexicalRule> rules) {
        List<Token> all = new ArrayList<>();
        scanWhole(text, rules, all::add);
        return new Tokens(all);
    }

    /** The tokens of {@link #lexWhole} one by one, in constant memory. */
    public static void scanWhole(String text, Set<LexicalRule> rules, Consumer<Token> each) {
        Lexer lexer = new Lexer(text, rules);
        int given = 0;
        while (lexer.at < text.length()) {
            int start = text.length();
            try {
                if (lexer.skipBlanks()) {
                    start = lexer.at;
                    lexer.token();
                }
            } catch (UnreadableSqlException e) {
                start = Math.min(start, e.offset());
                lexer.at = e.isUnclosed() ? text.length() : Math.min(text.length(), Math.max(lexer.at, start + 1));
                lexer.add(Token.Type.STRING, start);
            }
            lexer.tokens.subList(given, lexer.tokens.size()).forEach(each);
            // The next token may depend on the last.
            given = Math.min(1, lexer.tokens.size());
            lexer.tokens.subList(0, lexer.tokens.size() - given).clear();
        }
    }

    private void token() throws UnreadableSqlException {
        int start = at;
        char first = text.charAt(at);
        if (first == '\'' || (first == '"' && rules.contains(DOUBLE_QUOTED_STRINGS))) {
            string(start, rules.contains(BACKSLASH_STRINGS));
        } else if (first == '"'
                || (first == '`' && rules.contains(BACKTICK_NAMES))
                || (first == '[' && rules.contains(BRACKET_NAMES))) {
            String name = quotedName();
            tokens.add(new Token(Token.Type.QUOTED_NAME, name, start, at));
        } else if ((first == 'e' || first == 'E') && peek(1) == '\'' && rules.contains(ESCAPE_STRINGS)) {
            at++;
            string(start, true);
        } else if ((first == 'u' || first == 'U')
                && peek(1) == '&'
                && (peek(2) == '"' || peek(2) == '\'')
                && rules.contains(UNICODE_ESCAPES)) {
            unicodeEscaped();
        } else if (startsName(first) || (rules.contains(LOOSE_NAMES) && startsLooseName())) {
            word();
        } else if (rules.contains(SQLITE_PARAMETERS) && "$:@#".indexOf(first) >= 0) {
            sqliteParameter();
        } else if (isDigit(first)
                || (first == '.' && isDigit(peek(1)) && !(rules.contains(LOOSE_NAMES) && follows(Token::isName)))) {
            number();
        } else if (first == '$' && rules.contains(DOLLAR_QUOTES)) {
            dollar();
        } else if (OPERATOR_CHARACTERS.indexOf(first) >= 0) {
            operator();
        } else {
            at++;
            add(Token.Type.PUNCTUATION, start);
        }
    }

    /** Skips white space and comments, and returns whether a token follows. */
    private boolean skipBlanks() throws UnreadableSqlException {
        while (at < text.length()) {
            char next = text.charAt(at);
            if (isSpace(next)) {
                at++;
            } else if (rules.contains(MYSQL_COMMENTS)
                    ? next == '#' || (next == '-' && peek(1) == '-' && (peek(2) <= ' ' || peek(2) == 0x7f))
                    : next == '-' && peek(1) == '-') {
                at = endOfLine(at);
            } else if (next == '/' && peek(1) == '*') {
                blockComment();
            } else {
                return true;
            }
        }
        return false;
    }

    private int endOfLine(int from) {
        int end = from;
        boolean returnEnds = !rules.contains(LINE_FEED_COMMENTS);
        while (end < text.length() && text.charAt(end) != '\n' && !(returnEnds && text.charAt(end) == '\r')) {
            end++;
        }
        return end;
    }

    private void blockComment() throws UnreadableSqlException {
        int start = at;
        at += 2;
        for (int depth = 1; depth > 0; ) {
            if (at >= text.length()) {
                throw new UnreadableSqlException("An unclosed comment", start);
            } else if (text.startsWith("*/", at)) {
                depth--;
                at += 2;
            } else if (text.startsWith("/*", at) && rules.contains(NESTED_COMMENTS)) {
                depth++;
                at += 2;
            } else {
                at++;
            }
        }
        if (rules.contains(MYSQL_COMMENTS)
                && LIVE_COMMENT.matcher(text).region(start, at).lookingAt()) {
            throw new UnreadableSqlException(
                    text.charAt(start + 2) == '+'
                            ? "A hint that changes a limit or holds quotes"
                            : "A /*! comment, whose SQL must be written plainly or left out,",
                    start);
        }
    }

    private void string(int start, boolean backslashEscapes) throws UnreadableSqlException {
        do {
            skipQuoted(start, backslashEscapes);
        } while (rules.contains(CONTINUED_STRINGS) && skipToContinuation());
        add(Token.Type.STRING, start);
    }

    private void skipQuoted(int start, boolean backslashEscapes) throws UnreadableSqlException {
        char quote = text.charAt(at++);
        while (at < text.length()) {
            char next = text.charAt(at++);
            if ((next == '\\' && backslashEscapes) || (next == quote && peek(0) == quote)) {
                at++;
            } else if (next == quote) {
                return;
            }
        }
        throw new UnreadableSqlException("An unclosed quote", start);
    }

    /** Line comments may stand between the parts of a string, but block comments may not. */
    private boolean skipToContinuation() {
        boolean lineBroke = false;
        int ahead = at;
        while (ahead < text.length()) {
            char next = text.charAt(ahead);
            if (isSpace(next)) {
                lineBroke |= isLineBreak(next);
                ahead++;
            } else if (text.startsWith("--", ahead)) {
                ahead = endOfLine(ahead);
            } else if (next == '\'' && lineBroke) {
                at = ahead;
                return true;
            } else {
                break;
            }
        }
        return false;
    }

    private String quotedName() throws UnreadableSqlException {
        int start = at;
        if (peek(0) == '[') {
            at = text.indexOf(']', start) + 1;
            if (at == 0 || peek(0) == ']') {
                throw new UnreadableSqlException("An unclosed or doubled square bracket", start);
            }
            return text.substring(start + 1, at - 1);
        }
        String quote = text.substring(start, start + 1);
        skipQuoted(start, false);
        return text.substring(start + 1, at - 1).replace(quote + quote, quote);
    }

    private void unicodeEscaped() throws UnreadableSqlException {
        int start = at;
        at += 2;
        if (peek(0) == '\'') {
            string(start, false);
            return;
        }
        String escaped = quotedName();
        char escape = escapeClause();
        String name = UnicodeEscapes.decode(escaped, escape)
                .orElseThrow(() -> new UnreadableSqlException("A wrong Unicode escape", start));
        tokens.add(new Token(Token.Type.QUOTED_NAME, name, start, at));
    }

    /** Takes a {@code UESCAPE} clause if one follows, and returns the escape character in force. */
    private char escapeClause() throws UnreadableSqlException {
        String keyword = "uescape";
        int nameEnd = at;
        skipBlanks();
        int clause = at;
        if (!text.regionMatches(true, at, keyword, 0, keyword.length()) || continuesName(peek(keyword.length()))) {
            at = nameEnd;
            return '\\';
        }
        at += keyword.length();
        skipBlanks();
        char escape = peek(1);
        if (peek(0) != '\'' || escape == '\'' || peek(2) != '\'' || peek(3) == '\'') {
            throw new UnreadableSqlException("A UESCAPE clause without one plainly quoted character", clause);
        }
        at += 3;
        return escape;
    }

    /** Digits start a name after a name and a dot, or if letters follow that are no exponent. */
    private boolean startsLooseName() {
        int digits = 0;
        while (isDigit(peek(digits))) {
            digits++;
        }
        int sign = peek(digits + 1) == '+' || peek(digits + 1) == '-' ? 1 : 0;
        boolean exponent = (peek(digits) == 'e' || peek(digits) == 'E') && isDigit(peek(digits + 1 + sign));
        return (digits > 0 && follows(token -> token.is('.'))) || (continuesName(peek(digits)) && !exponent);
    }

    /** Whether the last token matches, and ends right here. */
    private boolean follows(Predicate<Token> wanted) {
        Token last = tokens.isEmpty() ? Token.NOTHING : tokens.get(tokens.size() - 1);
        return last.end() == at && wanted.test(last);
    }

    private void sqliteParameter() throws UnreadableSqlException {
        int start = at++;
        while (continuesName(peek(0)) || peek(0) == ':') {
            at++;
        }
        if (peek(0) == '(') {
            throw new UnreadableSqlException("A parameter with brackets in its name", start);
        }
        add(Token.Type.PARAMETER, start);
    }

    private void word() throws UnreadableSqlException {
        int start = at;
        boolean ascii = true;
        for (char next = peek(0); continuesName(next); next = peek(0)) {
            ascii &= next < 0x80;
            if (!ascii
                    && rules.contains(PLAIN_SPACES)
                    && (Character.isSpaceChar(next) || Character.getType(next) == Character.FORMAT)) {
                throw new UnreadableSqlException("A space that is not a plain one", at);
            }
            at++;
        }
        String written = text.substring(start, at);
        if (rules.contains(LOWER_CASE_NAMES)) {
            tokens.add(new Token(
                    Token.Type.WORD, ascii ? written.toLowerCase(Locale.ROOT) : lowerAscii(written), start, at));
        } else {
            // A word beyond ASCII is never a keyword, even if its capitals spell one, as those of the long s can.
            tokens.add(new Token(
                    ascii ? Token.Type.WORD : Token.Type.QUOTED_NAME, written.toUpperCase(Locale.ROOT), start, at));
        }
    }

    private static String lowerAscii(String word) {
        char[] letters = word.toCharArray();
        for (int i = 0; i < letters.length; i++) {
            letters[i] = letters[i] < 0x80 ? Character.toLowerCase(letters[i]) : letters[i];
        }
        return new String(letters);
    }

    /** Letters right after the digits become a token of their own, since some databases read them as one. */
    private void number() {
        int start = at;
        skipDigits();
        if (peek(0) == '.' && peek(1) != '.') {
            at++;
            skipDigits();
        }
        int sign = peek(1) == '+' || peek(1) == '-' ? 1 : 0;
        if ((peek(0) == 'e' || peek(0) == 'E') && isDigit(peek(1 + sign))) {
            at += 1 + sign;
            skipDigits();
        }
        add(Token.Type.NUMBER, start);
    }

    private void skipDigits() {
        while (isDigit(peek(0))) {
            at++;
        }
    }

    private void dollar() throws UnreadableSqlException {
        int start = at++;
        if (isDigit(peek(0))) {
            skipDigits();
            add(Token.Type.PARAMETER, start);
            return;
        }
        int tagLength = 0;
        while (startsName(peek(tagLength)) || isDigit(peek(tagLength))) {
            tagLength++;
        }
        if (peek(tagLength) != '$') {
            add(Token.Type.PUNCTUATION, start);
            return;
        }
        String delimiter = text.substring(start, at + tagLength + 1);
        int close = text.indexOf(delimiter, start + delimiter.length());
        if (close < 0) {
            throw new UnreadableSqlException("An unclosed dollar quote", start);
        }
        at = close + delimiter.length();
        add(Token.Type.STRING, start);
    }

    private void operator() {
        int start = at++;
        if (!rules.contains(USER_OPERATORS)) {
            add(Token.Type.OPERATOR, start);
            return;
        }
        boolean standard = NON_STANDARD_OPERATOR_CHARACTERS.indexOf(text.charAt(start)) < 0;
        while (OPERATOR_CHARACTERS.indexOf(peek(0)) >= 0 && !text.startsWith("--", at) && !text.startsWith("/*", at)) {
            standard &= NON_STANDARD_OPERATOR_CHARACTERS.indexOf(text.charAt(at++)) < 0;
        }
        // Signs at the end of a standard operator stand alone, so that "=-1" is a comparison.
        int end = at;
        while (standard && at - start > 1 && (peek(-1) == '+' || peek(-1) == '-')) {
            at--;
        }
        add(Token.Type.OPERATOR, start);
        while (at < end) {
            add(Token.Type.OPERATOR, at++);
        }
    }

    private void add(Token.Type type, int start) {
        tokens.add(new Token(type, text.substring(start, at), start, at));
    }

    private char peek(int ahead) {
        return at + ahead < text.length() ? text.charAt(at + ahead) : 0;
    }

    /** Beyond ASCII, a database takes a character either as a letter or as an error. */
    private static boolean startsName(char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c >= 0x80;
    }

    private boolean continuesName(char c) {
        return startsName(c)
                || isDigit(c)
                || (c == '$'
                        && (rules.contains(DOLLAR_QUOTES)
                                || rules.contains(LOOSE_NAMES)
                                || rules.contains(SQLITE_PARAMETERS)));
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    private static boolean isSpace(char c) {
        return c == ' ' || (c >= '\t' && c <= '\r');
    }

    private static boolean isLineBreak(char c) {
        return c == '\n' || c == '\r';
    }
}
