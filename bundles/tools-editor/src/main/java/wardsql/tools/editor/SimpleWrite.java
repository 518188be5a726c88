package wardsql.tools.editor;

import java.util.Optional;
import wardsql.sql.Token;
import wardsql.sql.Tokens;

/** Recognises a write that can involve nothing but one table and the values in its text. */
final class SimpleWrite {
    private SimpleWrite() {}

    /** The table as it is written, of an INSERT, UPDATE or DELETE with no query, join, call or variable. */
    static Optional<String> tableOf(Tokens tokens, String sql) {
        boolean withPreposition = (tokens.at(0).isWord("INSERT") && tokens.at(1).isWord("INTO"))
                || (tokens.at(0).isWord("DELETE") && tokens.at(1).isWord("FROM"));
        int first = withPreposition ? 2 : 1;
        int last = tokens.at(first + 1).is('.') ? first + 2 : first;
        Token after = tokens.at(last + 1);
        if (!tokens.at(first).isName()
                || !tokens.at(last).isName()
                || !(withPreposition
                        ? last + 1 == tokens.size() || after.is('(') || after.isWord("VALUES", "WHERE")
                        : tokens.at(0).isWord("UPDATE") && after.isWord("SET"))) {
            return Optional.empty();
        }
        for (int i = last + 1; i < tokens.size(); i++) {
            Token token = tokens.at(i);
            boolean calls = token.isName()
                    && tokens.at(i + 1).is('(')
                    && !token.isWord("VALUES", "IN", "WHERE", "AND", "OR", "NOT");
            if (calls
                    || token.is('.')
                    || token.is(';')
                    || token.isWord("SELECT", "TABLE", "FROM", "USING", "JOIN")
                    || (token.type() != Token.Type.STRING && token.value().contains("@"))) {
                return Optional.empty();
            }
        }
        return Optional.of(
                sql.substring(tokens.at(first).start(), tokens.at(last).end()));
    }
}
