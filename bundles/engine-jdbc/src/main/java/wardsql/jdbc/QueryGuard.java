package wardsql.jdbc;

import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.catalog.ObjectName;
import wardsql.api.engine.Analysis;
import wardsql.api.engine.Effect;
import wardsql.api.engine.LexicalRule;
import wardsql.sql.Lexer;
import wardsql.sql.SingleStatement;
import wardsql.sql.Token;
import wardsql.sql.Tokens;
import wardsql.sql.UnreadableSqlException;

/**
 * The frame of a guard that works on tokens, for a dialect whose keywords the lexer folds to capitals. It finds each
 * name that may be a table or a call; the engine says what they are, and has it {@link #follow} their definitions. An
 * instance analyses one statement.
 */
public abstract class QueryGuard {
    private static final Set<String> BEFORE_TABLES = Set.of("FROM", "JOIN");
    private static final Set<String> AFTER_TABLES = Set.of("SELECT", "WHERE", "HAVING");
    private static final Set<String> AFTER_TABLES_WITH_BY = Set.of("GROUP", "ORDER");
    private static final Set<String> WRITE_WORDS = Set.of("INSERT", "UPDATE", "DELETE");
    private static final Set<String> ROW_WRITES = Set.of("INSERT", "UPDATE", "DELETE", "REPLACE", "MERGE");
    private static final Set<String> DEFINING =
            words("create alter drop rename truncate comment analyze optimize repair lock");
    private static final Set<Effect.Kind> ONLY_WHEN_RUN =
            Set.of(Effect.Kind.WRITE, Effect.Kind.LOCK, Effect.Kind.SEQUENCE);
    private static final int MOST_EFFECTS = 8;

    private final Set<LexicalRule> rules;
    private final List<Effect> effects = new ArrayList<>();
    private final Set<ObjectName> reached = new HashSet<>();
    private final Set<List<Object>> seen = new HashSet<>();
    private boolean amongTables;
    private boolean namesOnly;
    private boolean writing;
    private Optional<Effect> revealedByParsing = Optional.empty();
    private Optional<Effect> revealedByPlanning = Optional.empty();

    protected QueryGuard(Set<LexicalRule> rules) {
        this.rules = rules;
    }

    /** Looks at the caller's one statement, usually with {@link #query}, and returns whether it has the form of a read. */
    protected abstract boolean statement(Source source) throws SQLException;

    /** The effect of the construct that starts at a token, if it has one. */
    protected abstract Optional<Effect> effectAt(Tokens tokens, int at);

    /** Takes the names that stand where a table can, and have not come before. Some are aliases or columns. */
    protected abstract void tables(Set<ObjectName> names, Source source) throws SQLException;

    /** Takes a name that stands before a bracket. It may be a keyword. */
    protected abstract void call(ObjectName name, Source source, int at) throws SQLException;

    /** Whether tables may be named from this word on, up to the next clause. */
    protected boolean startsTables(Token word) {
        return word.isAny(BEFORE_TABLES);
    }

    /** The name that a token stands for in the catalog, or nothing if it is not one. */
    protected Optional<String> name(Source source, int at) {
        return source.at(at).isName() ? Optional.of(source.at(at).value()) : Optional.empty();
    }

    public final Analysis analyse(String sql) {
        return SingleStatement.analyse(sql, rules, statement -> {
            try {
                return statement(new Source(sql, statement, "", List.of()))
                        ? Analysis.query(effects, reached)
                        : Analysis.other(effects.isEmpty() ? SingleStatement.effectOf(statement) : effects.get(0));
            } catch (SQLException e) {
                throw JdbcSession.failure(e);
            }
        });
    }

    /** For a query that is planned and not run. */
    public final Analysis analysePlan(String sql) {
        return analyse(sql).unrun(revealedByParsing.or(() -> revealedByPlanning));
    }

    /** For a query or a write of rows that is only prepared, which changes nothing by itself. */
    public final Analysis analyseNames(String sql) {
        namesOnly = true;
        if (!SingleStatement.isOnRows(Lexer.lexReadable(sql, rules))) {
            throw new Failure(
                    ErrorCode.INVALID_ARGUMENT, "This engine checks only queries and statements that change rows.");
        }
        return analyse(sql).unrun(revealedByParsing);
    }

    /** For any statement that is to run as a write: what it reaches, besides what its own verbs do. */
    public Analysis analyseWrite(String sql) {
        writing = true;
        try {
            statement(new Source(sql, Lexer.lexReadable(sql, rules), "", List.of()));
        } catch (SQLException e) {
            throw JdbcSession.failure(e);
        }
        return Analysis.change(effects, reached);
    }

    /** Takes each qualified name of a statement that defines objects, other than in its query. It may not exist yet. */
    protected void defines(ObjectName name, Source source) throws SQLException {}

    /** Notes a construct that can show table data as soon as the database prepares the statement. */
    protected final void revealsWhenParsed(String construct) {
        revealedByParsing = revealedByParsing.or(() -> Optional.of(new Effect(Effect.Kind.TABLE_DATA, construct)));
    }

    /** Notes a construct that can show table data through the statement's plan. */
    protected final void revealsWhenPlanned(String construct) {
        revealedByPlanning = revealedByPlanning.or(() -> Optional.of(new Effect(Effect.Kind.TABLE_DATA, construct)));
    }

    /** Scans the source if it starts with one of these words, and returns whether it does. */
    protected final boolean query(Source source, Set<String> firstWords) throws SQLException {
        if (!writing
                && !source.firstWord().isAny(firstWords)
                && !(namesOnly && source.firstWord().isAny(ROW_WRITES))) {
            effects.add(SingleStatement.effectOf(source.tokens()));
            return false;
        }
        scan(source);
        return true;
    }

    protected final void scan(Source source) throws SQLException {
        Deque<Boolean> outer = new ArrayDeque<>();
        Set<ObjectName> tables = new LinkedHashSet<>();
        boolean among = false;
        boolean own = writing && source.via().isEmpty();
        boolean writes = own || namesOnly;
        int definitionEnd = own ? definitionEnd(source) : 0;
        for (int i = 0; i < source.tokens().size() && (writing || effects.size() < MOST_EFFECTS); i++) {
            Token token = source.at(i);
            if (token.is('(') || token.is('[') || token.is('{')) {
                outer.push(among);
            } else if ((token.is(')') || token.is(']') || token.is('}')) && !outer.isEmpty()) {
                among = outer.pop() || (token.is('}') && among);
            }
            among = startsTables(token)
                    || (writes && (token.isAny(ROW_WRITES) || token.is("USING")))
                    || (among && !endsTables(source, i));
            effectAt(source.tokens(), i)
                    .filter(effect -> !(namesOnly && ONLY_WHEN_RUN.contains(effect.kind()))
                            && !(own && effect.kind() == Effect.Kind.WRITE))
                    .ifPresent(effect -> effects.add(effect.reachedVia(source.via())));
            Optional<String> bare = name(source, i);
            if (bare.isPresent()) {
                ObjectName name = new ObjectName(
                        source.at(i - 1).is('.') ? name(source, i - 2).orElse(source.schema()) : source.schema(),
                        bare.get());
                if ((among || i < definitionEnd) && isFirstTime("table", name)) {
                    tables.add(name);
                }
                if (i < definitionEnd && source.at(i - 1).is('.')) {
                    defines(name, source);
                }
                if (source.at(i + 1).is('(') && i >= definitionEnd && !(writes && isTarget(source, i))) {
                    amongTables = among;
                    call(name, source, i);
                }
            }
        }
        if (!tables.isEmpty() && (writing || effects.isEmpty())) {
            tables(tables, source);
        }
    }

    /** Up to its query, if it has one, a definition has brackets after names that are no calls. */
    private static int definitionEnd(Source source) {
        if (!source.firstWord().isAny(DEFINING)) {
            return 0;
        }
        return IntStream.range(0, source.tokens().size())
                .filter(at -> source.at(at).is("SELECT")
                        || (source.at(at - 1).is("AS") && source.at(at).isWord("WITH", "VALUES", "FROM", "TABLE"))
                        || (source.at(at).is("VALUES") && source.at(at + 1).is("ROW")))
                .findFirst()
                .orElse(source.tokens().size());
    }

    /** Whether a name is the table of an INSERT, which its columns may follow. */
    private static boolean isTarget(Source source, int at) {
        int before = source.at(at - 1).is('.') ? at - 3 : at - 1;
        return source.at(before).is("INTO") || (before == 0 && source.at(0).isAny(ROW_WRITES));
    }

    /** After a dot, {@code @} or {@code AS} a keyword is a name, and after {@code FOR} it is part of an index hint. */
    private static boolean endsTables(Source source, int at) {
        Token before = source.at(at - 1);
        boolean keyword = !before.is('.')
                && !before.is('@')
                && !before.is("AS")
                && !before.is("FOR")
                && !source.at(at + 1).is(':');
        return keyword
                && (source.at(at).isAny(AFTER_TABLES)
                        || (source.at(at).isAny(AFTER_TABLES_WITH_BY)
                                && source.at(at + 1).is("BY")));
    }

    /** Within {@link #call}, whether it stands where a table can. */
    protected final boolean isAmongTables() {
        return amongTables;
    }

    /** The effect of the standard's constructs that write, lock or move a sequence, where their words are reserved. */
    protected static Optional<Effect> standardEffectAt(Tokens tokens, int at) {
        Token token = tokens.at(at);
        Token next = tokens.at(at + 1);
        if (tokens.at(at - 1).is('.')
                || (tokens.at(at - 1).is("AS")
                        && !tokens.at(at - 2).is('.')
                        && !tokens.at(at - 2).is("AS"))) {
            return Optional.empty();
        } else if (token.is("FOR") && (next.is("UPDATE") || next.is("SHARE"))) {
            return Optional.of(new Effect(Effect.Kind.LOCK, "FOR " + next.value()));
        } else if (token.is("NEXT") && next.is("VALUE")) {
            return Optional.of(new Effect(Effect.Kind.SEQUENCE, "NEXT VALUE FOR"));
        } else if (token.is("INTO") || (token.isAny(WRITE_WORDS) && !(token.is("INSERT") && next.is('(')))) {
            return Optional.of(new Effect(Effect.Kind.WRITE, token.value()));
        }
        return Optional.empty();
    }

    /** Scans the definition of an object that the source reaches. An empty one is taken to be hidden. */
    protected final void follow(Source from, String object, String definition, String schema) throws SQLException {
        Optional<Source> source = lex(from, object, definition, schema, rules);
        if (source.isPresent()) {
            scan(source.get());
        }
    }

    /** Gives nothing, and notes why, if the definition is hidden or cannot be read. */
    protected final Optional<Source> lex(
            Source from, String object, String definition, String schema, Set<LexicalRule> ownRules) {
        List<String> via = Stream.concat(from.via().stream(), Stream.of(object)).toList();
        try {
            if (!definition.isBlank()) {
                return Optional.of(new Source(definition, Lexer.lex(definition, ownRules), schema, via));
            }
            found(Effect.Kind.UNKNOWN, "The " + object + ", whose definition this login cannot read,", from);
        } catch (UnreadableSqlException e) {
            effects.add(e.effect().reachedVia(via));
        }
        return Optional.empty();
    }

    protected final void found(Effect.Kind kind, String construct, Source source) {
        effects.add(new Effect(kind, construct, source.via()));
    }

    protected final void reaches(ObjectName table) {
        reached.add(table);
    }

    /** Keeps a guard from going round in circles. */
    protected final boolean isFirstTime(String kind, ObjectName name) {
        return seen.add(List.of(kind, name));
    }

    protected static String label(ObjectName name) {
        return name.schema().isEmpty() ? name.name() : name.schema() + "." + name.name();
    }

    /** The words of a text, such as a list of functions. */
    protected static Set<String> words(String text) {
        return Set.copyOf(List.of(text.strip().toUpperCase(Locale.ROOT).split("\\s+", -1)));
    }
}
