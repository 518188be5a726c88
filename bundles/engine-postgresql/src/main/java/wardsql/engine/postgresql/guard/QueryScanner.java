package wardsql.engine.postgresql.guard;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.Set;
import wardsql.api.engine.Effect;
import wardsql.sql.SingleStatement;
import wardsql.sql.Token;
import wardsql.sql.Tokens;

/** Reads the tokens of a query for its own effects, and for every name that might be a catalog object. */
final class QueryScanner {
    private static final String SETTING_READER = "current_setting";
    private static final Set<String> QUERY_WORDS = Set.of("select", "with", "values", "table");
    private static final Set<String> WRITE_WORDS = Set.of("insert", "update", "delete", "merge");
    private static final Set<String> EXPLAIN_WORDS = Set.of("analyze", "analyse", "verbose");
    private static final Set<String> LOCK_WORDS = Set.of("update", "share", "no", "key");
    private static final Set<String> FUNCTIONS_WITH_FOR = Set.of("substring", "overlay");
    private static final Set<String> BEFORE_CTE_BODY = Set.of("as", "materialized");

    /** The commonest reserved words, which name no object unless they follow a dot. */
    private static final Set<String> RESERVED = Set.of(
            "select", "from", "where", "and", "or", "not", "as", "on", "order", "group", "limit", "in", "null", "desc");

    private final Findings findings;
    private final String bareScope;
    private final boolean intoIsAssignment;

    private QueryScanner(Findings findings, String bareScope, boolean intoIsAssignment) {
        this.findings = findings;
        this.bareScope = bareScope;
        this.intoIsAssignment = intoIsAssignment;
    }

    static QueryScanner forCaller(Findings findings) {
        return new QueryScanner(findings, Link.ON_PATH, false);
    }

    static QueryScanner forSqlRoutine(Findings findings) {
        return new QueryScanner(findings, Link.ANYWHERE, false);
    }

    static QueryScanner forPlpgsql(Findings findings) {
        return new QueryScanner(findings, Link.ANYWHERE, true);
    }

    /** The statement without its EXPLAIN, if it has one: planning runs functions too. */
    static Tokens explained(Tokens statement) {
        if (!statement.at(0).is("explain")) {
            return statement;
        }
        int start = 1;
        if (statement.at(1).is('(')
                && !startsQuery(statement.from(1))
                && !statement.at(2).isAny(WRITE_WORDS)) {
            start = statement.find(2, token -> token.is(')')) + 1;
        }
        while (statement.at(start).isAny(EXPLAIN_WORDS)) {
            start++;
        }
        return statement.from(start);
    }

    /** The text without the literals that a scan does not look at. Texts of one shape have the same findings. */
    static String shape(String sql, Tokens tokens, int parameters) {
        StringBuilder shape =
                new StringBuilder(sql.length() + 8).append(parameters).append(' ');
        int from = 0;
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.at(i);
            if (token.type() == Token.Type.NUMBER
                    || (token.type() == Token.Type.STRING
                            && !tokens.at(i - 2).value().equals(SETTING_READER))) {
                shape.append(sql, from, token.start()).append('\0');
                from = token.end();
            }
        }
        return shape.append(sql, from, sql.length()).toString();
    }

    static boolean startsQuery(Tokens statement) {
        int first = 0;
        while (statement.at(first).is('(')) {
            first++;
        }
        return statement.at(first).isAny(QUERY_WORDS);
    }

    /** Scans a whole statement, and returns whether it has the form of a query. */
    boolean statement(Tokens statement) {
        if (statement.at(0).is("show")) {
            if (statement.at(1).is("all") || mayHoldPassword(statement.at(1).value())) {
                findings.links().add(Link.Implied.SETTINGS);
            }
            return true;
        }
        Tokens query = explained(statement);
        if (!startsQuery(query)) {
            findings.effects().add(SingleStatement.effectOf(query));
            return false;
        }
        expression(query);
        return true;
    }

    /** Scans a query, or any part of one. */
    void expression(Tokens tokens) {
        findings.links().add(Link.Implied.CASTS_AND_OPERATORS);
        Deque<Bracket> outer = new ArrayDeque<>();
        Bracket bracket = new Bracket(Token.NOTHING);
        boolean afterAs = false;
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.at(i);
            // After a dot or AS, even a reserved word is only a name.
            boolean keyword = token.type() == Token.Type.WORD
                    && !afterAs
                    && !tokens.at(i - 1).is('.');
            afterAs = keyword && token.is("as");
            if (token.is('(')) {
                outer.push(bracket);
                bracket = new Bracket(tokens.at(i - 1));
            } else if (token.is(')') && !outer.isEmpty()) {
                bracket = outer.pop();
            } else if (token.is('{')) {
                findings.add(Effect.Kind.UNREADABLE, "A brace outside quotes, as in a JDBC escape,");
            } else if (token.type() == Token.Type.OPERATOR) {
                String operator = token.value().equals("!=") ? "<>" : token.value();
                if (!Facts.COMPARISONS.contains(operator) || tokens.at(i - 1).is('.')) {
                    findings.links().add(new Link.Name(Link.Use.OPERATOR, Link.ANYWHERE, operator));
                }
            } else if (token.isName()) {
                if (keyword) {
                    keyword(tokens, i, bracket);
                }
                if (!keyword || !RESERVED.contains(token.value())) {
                    name(tokens, i);
                }
            }
        }
    }

    private void keyword(Tokens tokens, int at, Bracket bracket) {
        Token next = tokens.at(at + 1);
        Token word = tokens.at(at);
        switch (word.value()) {
            case "with" -> bracket.verbMayFollow |= at == 0 || tokens.at(at - 1).is('(');
            case "select", "table" -> bracket.verbMayFollow = false;
            case "insert", "merge" -> write(bracket.verbMayFollow && next.is("into"), word);
            case "delete" -> write(bracket.verbMayFollow && next.is("from"), word);
            case "update" -> bracket.updating |= bracket.verbMayFollow && !next.is("as") && next.isName();
            case "set" -> write(bracket.updating, new Token(Token.Type.WORD, "update", 0, 0));
            case "into" -> {
                if (!intoIsAssignment && findings.effects().isEmpty()) {
                    findings.add(Effect.Kind.WRITE, "SELECT INTO");
                }
            }
            case "for" -> {
                if (next.isAny(LOCK_WORDS) && !bracket.opener.isAny(FUNCTIONS_WITH_FOR)) {
                    boolean shared = next.is("share") || next.is("key");
                    findings.add(Effect.Kind.LOCK, shared ? "FOR SHARE" : "FOR UPDATE");
                }
            }
            default -> {}
        }
    }

    private void write(boolean found, Token verb) {
        if (found) {
            findings.add(Effect.Kind.WRITE, verb.value().toUpperCase(Locale.ROOT));
        }
    }

    private void name(Tokens tokens, int at) {
        Token token = tokens.at(at);
        boolean dotted = tokens.at(at - 1).is('.');
        String scope = bareScope;
        if (dotted) {
            String schema = tokens.at(at - 2).value();
            // The server cuts long names, has an alias for the temporary schema, and may fold letters beyond ASCII.
            boolean exact = schema.length() < 64 && !schema.equals("pg_temp") && isAscii(schema);
            scope = exact ? schema : Link.ANYWHERE;
        }
        link(tokens, at, token.value(), scope, dotted);
        if (token.type() == Token.Type.WORD && !isAscii(token.value())) {
            link(tokens, at, token.value().toLowerCase(Locale.ROOT), scope, dotted);
        }
    }

    private void link(Tokens tokens, int at, String name, String scope, boolean dotted) {
        Set<Link> links = findings.links();
        links.add(new Link.Name(Link.Use.OBJECT, scope, name));
        if (tokens.at(at + 1).is('(')) {
            links.add(new Link.Name(Link.Use.CALL, scope, name));
        } else if (dotted) {
            links.add(new Link.Name(Link.Use.FIELD, bareScope, name));
        }
        if (name.equals(SETTING_READER) && !namesHarmlessSetting(tokens, at + 2)) {
            links.add(Link.Implied.SETTINGS);
        }
    }

    private static boolean namesHarmlessSetting(Tokens tokens, int at) {
        Token after = tokens.at(at + 1);
        return tokens.at(at - 1).is('(')
                && tokens.at(at).value().matches("'[\\w.]+'")
                && !mayHoldPassword(tokens.at(at).value())
                && (after.is(')') || after.is(','));
    }

    private static boolean mayHoldPassword(String setting) {
        String name = setting.toLowerCase(Locale.ROOT);
        return name.contains("_conninfo") || name.contains("_command");
    }

    private static boolean isAscii(String name) {
        for (int i = 0; i < name.length(); i++) {
            if (name.charAt(i) >= 0x80) {
                return false;
            }
        }
        return true;
    }

    /** One level of round brackets. INSERT, UPDATE, DELETE and MERGE are not reserved, so their place decides. */
    private static final class Bracket {
        final Token opener;
        boolean verbMayFollow;
        boolean updating;

        Bracket(Token opener) {
            this.opener = opener;
            verbMayFollow = opener.isAny(BEFORE_CTE_BODY);
        }
    }
}
