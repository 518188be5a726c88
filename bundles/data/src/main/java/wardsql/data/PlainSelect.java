package wardsql.data;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.engine.LexicalRule;
import wardsql.sql.Lexer;
import wardsql.sql.Token;
import wardsql.sql.Tokens;
import wardsql.sql.UnreadableSqlException;

/**
 * A query whose text shows that each of its rows is one row of one table, and each column one of the table's.
 *
 * @param table its name, as the query spells it
 */
record PlainSelect(String table, List<Item> items) {
    private static final String[] AFTER_TABLE = {"WHERE", "ORDER", "LIMIT", "OFFSET", "FETCH"};

    /** Words that look like a column and are a value. */
    private static final Pattern VALUE_WORD = Pattern.compile(
            "(?i)NULL|TRUE|FALSE|(SESSION_|SYSTEM_)?USER|LOCALTIME(STAMP)?|UTC_(DATE|TIME|TIMESTAMP)|SYSDATE|CURRENT_(DATE|TIME|TIMESTAMP|USER|ROLE|SCHEMA|CATALOG|PATH)");

    /**
     * One entry of the select list.
     *
     * @param column as the query spells it, or {@code *}
     * @param label the name that the result must give it
     */
    record Item(String column, String label) {}

    /** Fails with the reason, as a sentence, if the query is not one. */
    static PlainSelect parse(String sql, Set<LexicalRule> rules) {
        Tokens tokens = statement(sql, rules);
        int from = tokens.find(0, token -> token.isWord("FROM"));
        require(
                tokens.at(0).isWord("SELECT") && from < tokens.size(),
                "The statement is not a plain SELECT from a table.");
        require(
                !tokens.at(1).isWord("DISTINCT")
                        && tokens.find(
                                        0,
                                        token -> token.isWord(
                                                "GROUP", "HAVING", "UNION", "INTERSECT", "EXCEPT", "MINUS"))
                                == tokens.size(),
                "The query groups or combines rows.");
        int last = from + 1;
        while (tokens.at(last + 1).is('.') && tokens.at(last + 2).isName()) {
            last += 2;
        }
        int alias = tokens.at(last + 1).isWord("AS") ? last + 2 : last + 1;
        int known = tokens.at(alias).isName() && !tokens.at(alias).isWord(AFTER_TABLE) ? alias : last;
        require(
                tokens.at(from + 1).isName()
                        && (known + 1 == tokens.size() || tokens.at(known + 1).isWord(AFTER_TABLE)),
                "The query does not read from just one table.");
        Tokens list = tokens.slice(1, from);
        List<Item> items = new ArrayList<>();
        for (int start = 0, end; start < list.size(); start = end + 1) {
            end = list.find(start, token -> token.is(','));
            items.add(item(sql, list.slice(start, end), tokens.at(known)));
        }
        return new PlainSelect(
                sql.substring(tokens.at(from + 1).start(), tokens.at(last).end()), items);
    }

    private static Tokens statement(String sql, Set<LexicalRule> rules) {
        try {
            List<Tokens> statements = Lexer.lex(sql, rules).statements();
            require(statements.size() == 1, "The text is not one statement.");
            return statements.get(0);
        } catch (UnreadableSqlException e) {
            throw new Failure(ErrorCode.NOT_ALLOWED, "The query cannot be read with certainty.", e);
        }
    }

    private static Item item(String sql, Tokens given, Token table) {
        boolean qualified = given.at(1).is('.') && given.at(0).value().equalsIgnoreCase(table.value());
        Tokens item = qualified ? given.from(2) : given;
        Token column = item.at(0);
        if (item.size() == 1 && column.is('*')) {
            return new Item("*", "");
        }
        Token label = item.at(item.size() - 1);
        boolean isValue = !qualified
                && column.type() == Token.Type.WORD
                && VALUE_WORD.matcher(column.value()).matches();
        require(
                column.isName()
                        && !isValue
                        && label.isName()
                        && (item.size() <= 2 || (item.size() == 3 && item.at(1).isWord("AS"))),
                "The query selects something other than plain columns.");
        return new Item(sql.substring(column.start(), column.end()), label.value());
    }

    static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new Failure(ErrorCode.NOT_ALLOWED, otherwise);
        }
    }
}
