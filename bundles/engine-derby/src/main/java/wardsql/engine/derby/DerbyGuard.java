package wardsql.engine.derby;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.catalog.ObjectName;
import wardsql.api.engine.Effect;
import wardsql.api.engine.LexicalRule;
import wardsql.jdbc.QueryGuard;
import wardsql.jdbc.Rows;
import wardsql.jdbc.Source;
import wardsql.sql.Token;
import wardsql.sql.Tokens;

/** Finds what a statement would do, through views, synonyms and the Java methods behind functions. */
final class DerbyGuard extends QueryGuard {
    static final Set<LexicalRule> RULES = Set.of(LexicalRule.NESTED_COMMENTS);

    private static final Set<String> QUERY_WORDS = Set.of("SELECT", "VALUES");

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

    DerbyGuard(Connection connection) {
        super(RULES);
        this.connection = connection;
    }

    @Override
    protected boolean statement(Source source) throws SQLException {
        if (source.at(0).is("WITH")
                && IntStream.range(0, source.tokens().size())
                        .allMatch(at -> standardEffectAt(source.tokens(), at).isEmpty())) {
            throw new Failure(ErrorCode.SQL_ERROR, "Derby has no WITH clause. Write each part as a subquery in FROM.");
        }
        return query(source.in(connection.getSchema()), QUERY_WORDS);
    }

    @Override
    protected Optional<Effect> effectAt(Tokens tokens, int at) {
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

    @Override
    protected void tables(Set<ObjectName> names, Source source) throws SQLException {
        for (ObjectName name : names) {
            if (name.equals(new ObjectName("SYS", "SYSUSERS"))) {
                found(Effect.Kind.CREDENTIALS, label(name), source);
            } else if (name.schema().equals("SYSCS_DIAG") && FILE_READERS.contains(name.name())) {
                found(Effect.Kind.OUTSIDE, label(name), source);
            }
            for (List<String> table : Rows.of(connection, TABLE, name.schema(), name.name())) {
                reaches(name);
                if (table.get(0).equals("V")) {
                    follow(
                            source,
                            "view " + label(name),
                            table.get(1),
                            table.get(2).isEmpty() ? name.schema() : table.get(2));
                } else if (table.get(0).equals("A")) {
                    for (List<String> alias : Rows.of(connection, ALIAS, name.schema(), name.name())) {
                        follow(source, "synonym " + label(name), "FROM " + alias.get(2), name.schema());
                    }
                }
            }
        }
    }

    @Override
    protected void call(ObjectName name, Source source, int at) throws SQLException {
        if (!isFirstTime("function", name)) {
            return;
        }
        for (List<String> alias : Rows.of(connection, ALIAS, name.schema(), name.name())) {
            String method = alias.get(1) + "." + alias.get(2).replaceFirst("(?s)\\(.*", "");
            boolean callable = alias.get(0).equals("F") || alias.get(0).equals("G");
            if (callable && method.endsWith(".SYSCS_GET_DATABASE_PROPERTY")) {
                found(Effect.Kind.CREDENTIALS, label(name) + "()", source);
            } else if (callable && !PURE_METHODS.matcher(method).matches()) {
                found(Effect.Kind.UNKNOWN, label(name) + "(), which is the Java method " + method + ",", source);
            }
        }
    }
}
