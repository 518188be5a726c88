package wardsql.engine.mysql;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wardsql.api.catalog.ObjectName;
import wardsql.api.engine.Effect;
import wardsql.jdbc.QueryGuard;
import wardsql.jdbc.Rows;
import wardsql.jdbc.Source;
import wardsql.sql.Token;
import wardsql.sql.Tokens;

/** Follows views, functions and procedures. It relies on no read-only mode: some servers that speak the protocol have none. */
final class MysqlGuard extends QueryGuard {
    private static final Set<String> QUERY_WORDS = Set.of("SELECT", "WITH", "VALUES", "TABLE");
    private static final Set<String> EXPLAIN_WORDS = Set.of("EXPLAIN", "DESCRIBE", "DESC");
    private static final Set<String> EXPLAIN_OPTIONS = Set.of("ANALYZE", "EXTENDED", "PARTITIONS");
    private static final Pattern HARMLESS_SHOW = Pattern.compile(
            "((FULL|EXTENDED|GLOBAL|SESSION|STORAGE|OPEN) )*(TABLES?|COLUMNS|FIELDS|INDEX(ES)?|KEYS|VARIABLES|STATUS|DATABASES|SCHEMAS|TRIGGERS|EVENTS"
                    + "|PROCESSLIST|ENGINES?|PLUGINS|WARNINGS|ERRORS|COLLATION|CHARSET|CHARACTER SET|PRIVILEGES|(FUNCTION|PROCEDURE|MASTER|SLAVE|REPLICA|BINARY LOG) STATUS"
                    + "|CREATE (TABLE|VIEW|FUNCTION|PROCEDURE|TRIGGER|EVENT|SEQUENCE|DATABASE)) .*",
            Pattern.DOTALL);
    static final Set<String> OPEN_SCHEMAS = Set.of("information_schema", "performance_schema", "sys");
    private static final Pattern OPEN_SYSTEM_TABLES = Pattern.compile("time_zone.*|help_.*|\\w+_stats|proc");
    private static final Pattern REMOTE_ENGINES = Pattern.compile("(?i)" + MysqlCatalog.REMOTE_ENGINES);
    private static final Pattern UNUSUAL_ENGINES =
            Pattern.compile("(?i)['\"]?(" + MysqlCatalog.REMOTE_ENGINES + "|BLACKHOLE|MERGE|MRG_MYISAM)['\"]?");
    private static final int NAMES_AT_A_TIME = 100;

    private final Connection connection;
    private final String database;
    private final Map<String, Set<String>> functionsBySchema = new HashMap<>();
    private boolean inRoutine;

    MysqlGuard(Connection connection, String database, String sqlMode) {
        super(Dialect.rules(sqlMode));
        this.connection = connection;
        this.database = database;
    }

    @Override
    protected boolean statement(Source whole) throws SQLException {
        Source source = whole.in(database);
        if (source.at(0).is("SHOW")) {
            String words = source.tokens().from(1).list().stream()
                    .limit(4)
                    .map(token -> token.value() + " ")
                    .collect(joining());
            if (!HARMLESS_SHOW.matcher(words).matches()) {
                found(Effect.Kind.CREDENTIALS, "SHOW " + source.at(1).value(), source);
            }
            // Only a WHERE clause can run anything. The definition of a remote table holds its password.
            scan(source.from(source.tokens()
                    .find(
                            0,
                            token -> token.is("WHERE")
                                    || (token.is("TABLE") && source.at(1).is("CREATE")))));
            return true;
        }
        boolean explains = source.at(0).isAny(EXPLAIN_WORDS);
        int start = explains || source.at(0).is("ANALYZE") ? 1 : 0;
        while (start > 0
                && (source.at(start).isAny(EXPLAIN_OPTIONS)
                        || (source.at(start).is("FORMAT")
                                && source.at(start + 1).is('=')))) {
            start += source.at(start).is("FORMAT") ? 3 : 1;
        }
        if (explains && start == 1 && describesTable(source)) {
            return true;
        }
        // ANALYZE TABLE writes statistics.
        return query(
                source.at(0).is("ANALYZE") && source.at(start).is("TABLE") ? source : source.from(start), QUERY_WORDS);
    }

    /** {@code DESCRIBE table} or {@code DESCRIBE database.table}, with at most a column's name after it. */
    private static boolean describesTable(Source source) {
        int end = source.at(2).is('.') ? 4 : 2;
        return source.at(1).isName()
                && !source.at(1).isAny(QUERY_WORDS)
                && source.tokens().size() <= end + 1;
    }

    @Override
    protected Optional<Effect> effectAt(Tokens tokens, int at) {
        Token token = tokens.at(at);
        Token next = tokens.at(at + 1);
        if (token.is('(') && next.isAny(QUERY_WORDS)) {
            subquery(tokens, at);
        }
        if (token.is('\\') || token.is('{')) {
            return Optional.of(new Effect(Effect.Kind.UNREADABLE, "A backslash or brace outside quotes"));
        } else if (token.is(':') && next.is('=') && (!inRoutine || namesVariable(tokens, at - 1))) {
            return Optional.of(new Effect(Effect.Kind.SESSION, ":="));
        } else if (token.is("INTO") && (next.is("OUTFILE") || next.is("DUMPFILE"))) {
            return Optional.of(new Effect(Effect.Kind.OUTSIDE, "INTO " + next.value()));
        } else if (token.is("INTO") && (inRoutine || next.is('@'))) {
            return intoVariable(tokens, at + 1)
                    ? Optional.of(new Effect(Effect.Kind.SESSION, "INTO a variable"))
                    : Optional.empty();
        } else if (at > 0 && token.is("SCHEMA") && tokens.at(at - 1).isWord("CREATE", "ALTER", "DROP", "REPLACE")) {
            return Optional.of(new Effect(Effect.Kind.SERVER, "A SCHEMA, which is a database,"));
        } else if (token.is("ENGINE")
                && tokens.at(0).isWord("CREATE", "ALTER")
                && UNUSUAL_ENGINES
                        .matcher(tokens.at(next.is('=') ? at + 2 : at + 1).value())
                        .matches()) {
            return Optional.of(new Effect(Effect.Kind.OUTSIDE, "That storage engine"));
        } else if (token.is("LOCK") && next.is("IN")) {
            return Optional.of(new Effect(Effect.Kind.LOCK, "LOCK IN SHARE MODE"));
        } else if (token.isName()
                && token.value().equalsIgnoreCase("NEXTVAL")
                && tokens.at(at - 1).is('.')) {
            return Optional.of(new Effect(Effect.Kind.SEQUENCE, "NEXTVAL"));
        }
        return standardEffectAt(tokens, at);
    }

    /** The optimiser runs a subquery in an expression if that looks cheap, and plans by the answer. */
    private void subquery(Tokens tokens, int bracket) {
        int at = bracket;
        while (tokens.at(at).is('(')) {
            at--;
        }
        Token before = tokens.at(at);
        if (at >= 0
                && !before.isWord("JOIN", "AS", "UNION")
                && !(before.is("ALL") && tokens.at(at - 1).is("UNION"))
                && !(before.is("FROM") && isClause(tokens, at))) {
            revealsWhenPlanned("A subquery");
        }
    }

    /** FROM is also part of {@code SUBSTRING(… FROM …)} and the like, whose brackets hold no SELECT of their own. */
    private static boolean isClause(Tokens tokens, int from) {
        int depth = 0;
        for (int at = from - 1; at >= 0 && depth >= 0; at--) {
            depth += tokens.at(at).is(')') ? 1 : tokens.at(at).is('(') ? -1 : 0;
            if (depth == 0 && tokens.at(at).is("SELECT")) {
                return true;
            }
        }
        return false;
    }

    private static boolean namesVariable(Tokens tokens, int last) {
        return tokens.at(last - 1).is('@')
                || tokens.at(last - 1).is('.')
                || tokens.at(last).is('@');
    }

    private static boolean intoVariable(Tokens tokens, int first) {
        int at = first;
        while (tokens.at(at).isName() && tokens.at(at + 1).is(',')) {
            at += 2;
        }
        return tokens.at(at).is('@');
    }

    @Override
    protected boolean startsTables(Token word) {
        return super.startsTables(word) || word.is("STRAIGHT_JOIN") || word.is("TABLE");
    }

    @Override
    protected Optional<String> name(Source source, int at) {
        return source.at(at).isName() ? Optional.of(source.at(at).spelling(source.text())) : Optional.empty();
    }

    /** A stored function can have a built-in's name, and is then the one called if the name is quoted or qualified. */
    @Override
    protected void call(ObjectName name, Source source, int at) throws SQLException {
        String capitals = name.name().toUpperCase(Locale.ROOT);
        boolean qualified = source.at(at - 1).is('.');
        if (capitals.equals("SLEEP") || capitals.equals("BENCHMARK")) {
            revealsWhenPlanned(capitals + "()");
        }
        if (source.at(at - 1).is("CALL") || (qualified && source.at(at - 3).is("CALL")) || source.declaresColumns(at)) {
            return;
        } else if (!qualified && BuiltIns.EFFECTS.containsKey(capitals)) {
            found(BuiltIns.EFFECTS.get(capitals), capitals + "()", source);
        } else if (!qualified && capitals.equals("LAST_INSERT_ID")) {
            if (!source.at(at + 2).is(')')) {
                found(Effect.Kind.SESSION, "LAST_INSERT_ID() with an argument", source);
            }
        } else if (storedFunctions(name.schema()).contains(capitals)) {
            routine("FUNCTION", name, source);
        } else if (qualified || !BuiltIns.isHarmless(capitals)) {
            found(Effect.Kind.UNKNOWN, name.name() + "(), which is no known function,", source);
        }
    }

    private Set<String> storedFunctions(String schema) throws SQLException {
        Set<String> names = functionsBySchema.get(schema);
        if (names == null) {
            names = Rows.of(
                            connection,
                            "SELECT routine_name FROM information_schema.routines WHERE routine_type = 'FUNCTION' AND routine_schema = ?",
                            schema)
                    .stream()
                    .map(row -> row.get(0).toUpperCase(Locale.ROOT))
                    .collect(toSet());
            functionsBySchema.put(schema, names);
        }
        return names;
    }

    /** The information schema's copy of a body has lost the escapes in its strings, so the original is asked for. */
    private void routine(String kind, ObjectName name, Source caller) throws SQLException {
        if (!isFirstTime(kind, name) || isElsewhere(name, caller)) {
            return;
        }
        String label = kind.toLowerCase(Locale.ROOT) + " " + label(name) + "()";
        revealsWhenParsed("The " + label);
        List<String> shown = Rows.of(connection, "SHOW CREATE " + kind + " " + MysqlCatalog.quoted(name))
                .get(0);
        // Oracle's syntax calls routines without brackets.
        Optional<Source> whole = lex(
                caller,
                label,
                shown.get(1).contains("ORACLE") ? "" : shown.get(2),
                name.schema(),
                Dialect.rules(shown.get(1)));
        if (whole.isEmpty()) {
            return;
        }
        Source body = whole.get().from(whole.get().tokens().find(0, token -> token.is('(')));
        RoutineBody.firstEffect(body.tokens()).ifPresent(effect -> found(effect.kind(), effect.construct(), body));
        boolean outer = inRoutine;
        inRoutine = true;
        scan(body);
        for (int i = 0; i < body.tokens().size(); i++) {
            if (body.at(i).is("LANGUAGE") && body.at(i + 1).is("JAVASCRIPT")) {
                found(Effect.Kind.UNKNOWN, "JavaScript", body);
            } else if (body.at(i).is("CALL")) {
                boolean qualified = body.at(i + 2).is('.');
                routine(
                        "PROCEDURE",
                        new ObjectName(
                                qualified ? name(body, i + 1).orElse("") : name.schema(),
                                name(body, qualified ? i + 3 : i + 1).orElse("")),
                        body);
            }
        }
        inRoutine = outer;
    }

    @Override
    protected void tables(Set<ObjectName> names, Source source) throws SQLException {
        Map<String, List<String>> bySchema = names.stream()
                .collect(Collectors.groupingBy(
                        ObjectName::schema, Collectors.mapping(ObjectName::name, Collectors.toList())));
        for (Map.Entry<String, List<String>> schema : bySchema.entrySet()) {
            List<String> all = schema.getValue();
            for (int from = 0;
                    from < all.size() && !schema.getKey().equalsIgnoreCase("information_schema");
                    from += NAMES_AT_A_TIME) {
                List<String> some = all.subList(from, Math.min(all.size(), from + NAMES_AT_A_TIME));
                String query =
                        "SELECT table_schema, table_name, table_type, engine FROM information_schema.tables WHERE table_schema = ? AND table_name IN (?"
                                + ",?".repeat(some.size() - 1) + ")";
                for (List<String> row : Rows.of(
                        connection,
                        query,
                        Stream.concat(Stream.of(schema.getKey()), some.stream()).toArray(String[]::new))) {
                    table(new ObjectName(row.get(0), row.get(1)), row.get(2), row.get(3), source);
                }
            }
        }
    }

    /** A qualifier may also be a table's, or a trigger's NEW. */
    @Override
    protected void defines(ObjectName name, Source source) throws SQLException {
        if (isFirstTime("schema", new ObjectName(name.schema(), ""))
                && !Rows.of(
                                connection,
                                "SELECT 1 FROM information_schema.schemata WHERE schema_name = ?",
                                name.schema())
                        .isEmpty()) {
            isElsewhere(name, source);
        }
    }

    private void table(ObjectName name, String type, String engine, Source source) throws SQLException {
        reaches(name);
        if (name.schema().equals("mysql")
                && !OPEN_SYSTEM_TABLES.matcher(name.name()).matches()) {
            found(Effect.Kind.CREDENTIALS, label(name), source);
        } else if (REMOTE_ENGINES.matcher(engine).matches()) {
            found(Effect.Kind.OUTSIDE, "The " + engine + " table " + label(name), source);
        } else if (!isElsewhere(name, source)
                && type.equals("VIEW")
                && !name.schema().equals("sys")) {
            List<List<String>> view = Rows.of(
                    connection,
                    "SELECT view_definition FROM information_schema.views WHERE table_schema = ? AND table_name = ?",
                    name.schema(),
                    name.name());
            Optional<Source> definition = lex(
                    source,
                    "view " + label(name),
                    view.isEmpty() ? "" : view.get(0).get(0),
                    name.schema(),
                    Dialect.PRINTED);
            if (definition.isPresent()) {
                scan(definition.get());
            }
        }
    }

    /** What the database's own views and routines reach is their author's choice. */
    private boolean isElsewhere(ObjectName name, Source source) {
        boolean elsewhere =
                source.via().isEmpty() && !name.schema().equals(database) && !OPEN_SCHEMAS.contains(name.schema());
        if (elsewhere) {
            found(Effect.Kind.OTHER_DATABASE, label(name), source);
        }
        return elsewhere;
    }
}
