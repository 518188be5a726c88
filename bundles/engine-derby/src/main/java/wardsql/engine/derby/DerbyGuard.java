package wardsql.engine.derby;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wardsql.api.catalog.ObjectName;
import wardsql.api.engine.Analysis;
import wardsql.api.engine.Effect;
import wardsql.jdbc.JdbcCatalog;
import wardsql.jdbc.JdbcSession;
import wardsql.sql.Lexer;
import wardsql.sql.LexicalRule;
import wardsql.sql.QualifiedName;
import wardsql.sql.SingleStatement;
import wardsql.sql.Token;
import wardsql.sql.Tokens;
import wardsql.sql.UnreadableSqlException;

/** Finds what a statement would do, through views, synonyms and the Java methods behind functions. */
final class DerbyGuard {
    static final Set<LexicalRule> RULES = Set.of(LexicalRule.NESTED_COMMENTS);

    private static final Set<String> QUERY_WORDS = Set.of("SELECT", "VALUES");

    /** All of these are reserved. A table can be named only between one of the first and one of the second. */
    private static final Set<String> BEFORE_TABLES = Set.of("FROM", "JOIN");

    private static final Set<String> AFTER_TABLES = Set.of("SELECT", "WHERE", "GROUP", "HAVING", "ORDER");
    private static final Set<String> LOCKING_ISOLATION = Set.of("RR", "RS");
    private static final Set<String> FILE_READERS = Set.of("ERROR_LOG_READER", "STATEMENT_DURATION");

    /** A function is a Java method, which cannot be read; these are the ones known to be pure. */
    private static final Pattern PURE_METHODS = Pattern.compile(
            String.join(
                    "|",
                    "java\\.lang\\.(Strict)?Math\\.\\w+",
                    "java\\.lang\\.(Integer|Long|Short|Byte|Double|Float|Boolean|Character|String)\\.(?!get)\\w+",
                    "java\\.lang\\.System\\.(currentTimeMillis|nanoTime|lineSeparator)",
                    "java\\.util\\.regex\\.Pattern\\.(matches|quote)",
                    "org\\.apache\\.derby\\.catalog\\.SystemProcedures\\.SYSCS_(PEEK_AT_(SEQUENCE|IDENTITY)|GET_DATABASE_NAME)"));

    private static final String TABLE = """
            SELECT tabletype, viewdefinition, (SELECT schemaname FROM sys.sysschemas WHERE schemaid = compilationschemaid)
            FROM sys.systables t JOIN sys.sysschemas s ON s.schemaid = t.schemaid LEFT JOIN sys.sysviews v ON v.tableid = t.tableid
            WHERE schemaname = ? AND tablename = ?""";

    private static final String ALIAS = """
            SELECT aliastype, javaclassname, aliasinfo
            FROM sys.sysaliases a JOIN sys.sysschemas s ON s.schemaid = a.schemaid WHERE schemaname = ? AND alias = ?""";

    private final Connection connection;
    private final List<Effect> effects = new ArrayList<>();
    private final Set<ObjectName> tables = new HashSet<>();
    private final Set<List<Object>> seen = new HashSet<>();

    private DerbyGuard(Connection connection) {
        this.connection = connection;
    }

    static Analysis analyse(String sql, Connection connection) {
        return SingleStatement.analyse(sql, RULES, statement -> {
            if (!statement.list().stream()
                    .dropWhile(token -> token.is('('))
                    .findFirst()
                    .orElse(Token.NOTHING)
                    .isAny(QUERY_WORDS)) {
                return Analysis.other(SingleStatement.effectOf(statement));
            }
            try {
                DerbyGuard guard = new DerbyGuard(connection);
                guard.scan(statement, connection.getSchema(), List.of());
                return Analysis.query(guard.effects, guard.tables);
            } catch (SQLException e) {
                throw JdbcSession.failure(e);
            }
        });
    }

    private void scan(Tokens tokens, String defaultSchema, List<String> via) throws SQLException {
        Deque<Boolean> outer = new ArrayDeque<>();
        boolean amongTables = false;
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.at(i);
            if (token.is('(')) {
                outer.push(amongTables);
            } else if (token.is(')') && !outer.isEmpty()) {
                amongTables = outer.pop();
            } else if (token.isAny(BEFORE_TABLES) || token.isAny(AFTER_TABLES)) {
                amongTables = token.isAny(BEFORE_TABLES);
            }
            ownEffect(tokens, i).ifPresent(effect -> effects.add(effect.reachedVia(via)));
            if (token.isName()) {
                ObjectName name = new ObjectName(
                        tokens.at(i - 1).is('.') ? tokens.at(i - 2).value() : defaultSchema, token.value());
                if (amongTables) {
                    table(name, via);
                }
                if (tokens.at(i + 1).is('(')) {
                    function(name, via);
                }
            }
        }
    }

    private static Optional<Effect> ownEffect(Tokens tokens, int at) {
        Token token = tokens.at(at);
        Token next = tokens.at(at + 1);
        if (token.is("NEXT") && next.is("VALUE")) {
            return Optional.of(new Effect(Effect.Kind.SEQUENCE, "NEXT VALUE FOR"));
        } else if ((token.is("FOR") && next.is("UPDATE")) || (token.is("WITH") && next.isAny(LOCKING_ISOLATION))) {
            return Optional.of(new Effect(Effect.Kind.LOCK, token.value() + " " + next.value()));
        } else if (token.is("XMLPARSE")) {
            return Optional.of(new Effect(Effect.Kind.OUTSIDE, "XMLPARSE"));
        } else if ((token.is("NEW")
                        && next.isName()
                        && (tokens.at(at + 2).is('.') || tokens.at(at + 2).is('(')))
                || (token.is(':') && next.is(':'))) {
            return Optional.of(new Effect(Effect.Kind.UNKNOWN, "A direct call of Java"));
        }
        return Optional.empty();
    }

    private void table(ObjectName name, List<String> via) throws SQLException {
        if (!seen.add(List.of("table", name))) {
            return;
        } else if (name.equals(new ObjectName("SYS", "SYSUSERS"))) {
            effects.add(new Effect(Effect.Kind.CREDENTIALS, label(name), via));
        } else if (name.schema().equals("SYSCS_DIAG") && FILE_READERS.contains(name.name())) {
            effects.add(new Effect(Effect.Kind.OUTSIDE, label(name), via));
        }
        for (List<String> table : lookUp(TABLE, name)) {
            tables.add(name);
            if (table.get(0).equals("V")) {
                view(
                        table.get(1),
                        table.get(2).isEmpty() ? name.schema() : table.get(2),
                        through(via, "view " + label(name)));
            } else if (table.get(0).equals("A")) {
                synonym(name, through(via, "synonym " + label(name)));
            }
        }
    }

    private void view(String definition, String schema, List<String> via) throws SQLException {
        try {
            scan(Lexer.lex(definition, RULES), schema, via);
        } catch (UnreadableSqlException e) {
            effects.add(e.effect().reachedVia(via));
        }
    }

    private void synonym(ObjectName name, List<String> via) throws SQLException {
        for (List<String> alias : lookUp(ALIAS, name)) {
            List<String> target = QualifiedName.parse(alias.get(2), RULES);
            if (alias.get(0).equals("S") && target.size() == 2) {
                table(new ObjectName(target.get(0), target.get(1)), via);
            } else if (alias.get(0).equals("S")) {
                effects.add(new Effect(Effect.Kind.UNKNOWN, label(name), via));
            }
        }
    }

    private void function(ObjectName name, List<String> via) throws SQLException {
        if (!seen.add(List.of("function", name))) {
            return;
        }
        for (List<String> alias : lookUp(ALIAS, name)) {
            String method = alias.get(1) + "." + alias.get(2).replaceFirst("(?s)\\(.*", "");
            boolean callable = alias.get(0).equals("F") || alias.get(0).equals("G");
            if (callable && method.endsWith(".SYSCS_GET_DATABASE_PROPERTY")) {
                effects.add(new Effect(Effect.Kind.CREDENTIALS, label(name) + "()", via));
            } else if (callable && !PURE_METHODS.matcher(method).matches()) {
                effects.add(new Effect(
                        Effect.Kind.UNKNOWN, label(name) + "(), which is the Java method " + method + ",", via));
            }
        }
    }

    private List<List<String>> lookUp(String query, ObjectName name) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(query)) {
            statement.setString(1, name.schema());
            statement.setString(2, name.name());
            return JdbcCatalog.all(
                    statement.executeQuery(),
                    row -> Stream.of(row.getString(1), row.getString(2), row.getString(3))
                            .map(text -> Objects.requireNonNullElse(text, ""))
                            .toList());
        }
    }

    private static List<String> through(List<String> via, String step) {
        return Stream.concat(via.stream(), Stream.of(step)).toList();
    }

    private static String label(ObjectName name) {
        return name.schema() + "." + name.name();
    }
}
