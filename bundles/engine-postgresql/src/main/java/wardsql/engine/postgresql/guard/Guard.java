package wardsql.engine.postgresql.guard;

import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.catalog.ObjectName;
import wardsql.api.engine.Analysis;
import wardsql.api.engine.Effect;
import wardsql.api.engine.LexicalRule;
import wardsql.engine.postgresql.wire.Parameter;
import wardsql.engine.postgresql.wire.Request;
import wardsql.engine.postgresql.wire.Wire;
import wardsql.sql.Lexer;
import wardsql.sql.SingleStatement;
import wardsql.sql.SqlLimits;
import wardsql.sql.Token;
import wardsql.sql.Tokens;
import wardsql.sql.UnreadableSqlException;

/**
 * Analyses a statement in two passes. The first takes every name in the text to mean every object that has it. That
 * is quick, and clears nearly all reads. If it finds an effect, the name may still mean something else, such as a
 * column or a harmless overload, so the second pass has the server parse the text and follows the OIDs that it chose.
 */
public final class Guard {
    public static final Set<LexicalRule> RULES = EnumSet.copyOf(LexicalRule.POSTGRESQL);

    private static final ObjectName STATISTICS_VIEW = new ObjectName("pg_catalog", "pg_stats");

    /** The whole row, most_common_vals, histogram_bounds and most_common_elems. */
    private static final Set<Long> SAMPLED_VALUE_COLUMNS = Set.of(0L, 8L, 10L, 12L);

    private static final int MOST_SHAPES = 256;
    private static final int LONGEST_SHAPE = 4096;

    private final Wire wire;
    private final CatalogGraph graph;
    /** The statements that the first pass has cleared since the catalog last changed, by their shape. */
    private final Map<String, Analysis> clearedShapes = new HashMap<>();

    public Guard(Wire wire) {
        this.wire = wire;
        graph = new CatalogGraph(wire);
    }

    /** Says at the start of each transaction where the catalog stands, beginning with the search path. */
    public void catalogIsAt(List<String> state) {
        if (graph.moveTo(state) || clearedShapes.size() >= MOST_SHAPES) {
            clearedShapes.clear();
        }
    }

    /** The name of a type that the last statement can reach. */
    public String typeName(long oid) {
        return graph.typeName(oid).orElse("unknown");
    }

    public Analysis analyse(String sql, List<Parameter> parameters) {
        return SingleStatement.analyse(sql, RULES, statement -> analyse(sql, statement, parameters));
    }

    /** By names alone, since a statement of a script may name what does not exist yet. */
    public Analysis analyseWrite(String sql) {
        Walk byName = byName(Lexer.lexReadable(sql, RULES));
        return Analysis.change(byName.effects(), byName.relations());
    }

    /** For any statement that the server only parses. */
    public Analysis analyseNames(String sql) {
        try {
            Tokens statement = Lexer.lex(sql, RULES);
            SqlLimits.checkNesting(statement);
            Walk byName = byName(statement);
            Walk run = runByParser(statement, List.of(), byName);
            return Analysis.query(run.effects(), byName.relations()).unrun(revealing("A domain's check", run));
        } catch (UnreadableSqlException e) {
            return Analysis.other(e.effect());
        }
    }

    /** The planner runs a function that is not volatile, to fold a constant or to estimate; and the parser a domain's check. */
    public Optional<Effect> revealedByPlanning(String sql) {
        Tokens statement = Lexer.lexReadable(sql, RULES);
        Walk byName = byName(statement);
        return revealing("A domain's check", runByParser(statement, List.of(Parameter.of("{}")), byName))
                .or(() -> byName.reached().stream()
                        .filter(link -> graph.node(link).runsInPlanning())
                        .sorted(Comparator.comparing(link -> graph.node(link).label()))
                        .flatMap(link ->
                                revealing("The " + graph.node(link).label(), Walk.from(graph, List.of(link))).stream())
                        .findFirst());
    }

    private Walk byName(Tokens statement) {
        Findings written = new Findings();
        QueryScanner.forCaller(written).expression(statement);
        return Walk.from(graph, written.links());
    }

    private static Optional<Effect> revealing(String code, Walk walk) {
        return walk.relations().stream()
                .map(name -> name.schema() + "." + name.name())
                .sorted()
                .findFirst()
                .map(table -> new Effect(Effect.Kind.TABLE_DATA, code + ", which reads " + table + ","));
    }

    /** The analysis of an earlier read that differed only in its literals. It takes no round trip. */
    public Optional<Analysis> remembered(String sql, List<Parameter> parameters) {
        try {
            Tokens tokens = Lexer.lex(sql, RULES);
            return Optional.ofNullable(clearedShapes.get(QueryScanner.shape(sql, tokens, parameters.size())));
        } catch (UnreadableSqlException e) {
            return Optional.empty();
        }
    }

    private Analysis analyse(String sql, Tokens statement, List<Parameter> parameters) {
        Findings written = new Findings();
        if (!QueryScanner.forCaller(written).statement(statement)) {
            return Analysis.other(written.effects().get(0));
        } else if (!written.effects().isEmpty()) {
            return Analysis.query(written.effects(), Set.of());
        }
        Walk byName = Walk.from(graph, written.links());
        Analysis found = Analysis.query(byName.effects(), byName.relations());
        if (byName.effects().isEmpty()) {
            checkParameters(statement, parameters);
            String shape = QueryScanner.shape(sql, statement, parameters.size());
            if (shape.length() <= LONGEST_SHAPE && !byName.reached().contains(Link.Implied.SETTINGS)) {
                clearedShapes.put(shape, found);
            }
            return found;
        } else if (statement.at(0).is("show")
                || !runByParser(statement, parameters, byName).effects().isEmpty()) {
            return found;
        }
        Tokens query = QueryScanner.explained(statement);
        return parseTree(sql.substring(query.at(0).start()), parameters)
                .map(tree -> byOid(tree, written))
                .orElse(found);
    }

    private Analysis byOid(String tree, Findings written) {
        Findings resolved = new Findings();
        NodeTree.scan(tree, resolved);
        if (written.links().contains(Link.Implied.SETTINGS)) {
            resolved.links().add(Link.Implied.SETTINGS);
        }
        graph.load(resolved.links());
        resolved.links()
                .removeIf(link -> link instanceof Link.Id id
                        && graph.node(id)
                                .relation()
                                .filter(STATISTICS_VIEW::equals)
                                .isPresent()
                        && Collections.disjoint(NodeTree.columnsRead(tree, id.oid()), SAMPLED_VALUE_COLUMNS));
        Walk walk = Walk.from(graph, resolved.links());
        resolved.effects().addAll(walk.effects());
        return Analysis.query(resolved.effects(), walk.relations());
    }

    /** The parser builds literals of arrays, rows and ranges, and so runs the checks of the domains within them. */
    private Walk runByParser(Tokens statement, List<Parameter> parameters, Walk byName) {
        boolean containers = !parameters.isEmpty()
                || statement.list().stream()
                        .anyMatch(token -> token.type() == Token.Type.STRING
                                && token.value().matches("(?s)([^']|.*[{(\\[]).*"));
        List<Link> types = byName.reached().stream()
                .filter(link -> containers && link instanceof Link.Id id && id.kind() == Link.Kind.TYPE)
                .toList();
        return Walk.from(graph, types);
    }

    /** Gives nothing if the server cannot parse the text, or prints no whole tree. */
    private Optional<String> parseTree(String sql, List<Parameter> parameters) {
        Request request = new Request()
                .savepoint()
                .execute("SET LOCAL client_min_messages=log")
                .execute("SET LOCAL debug_pretty_print=off")
                .execute("SET LOCAL debug_print_parse=on")
                .parse(sql, parameters)
                .undo();
        try {
            // The first tree is the statement's; the ROLLBACK prints one too.
            return wire.exchange(request).notices().stream()
                    .map(notice -> notice.detail().strip())
                    .filter(detail -> detail.startsWith("{QUERY"))
                    .findFirst()
                    .filter(tree -> tree.endsWith("}"));
        } catch (Failure e) {
            if (e.code() != ErrorCode.SQL_ERROR) {
                throw e;
            }
            return Optional.empty();
        }
    }

    private static void checkParameters(Tokens statement, List<Parameter> parameters) {
        int given = parameters.size();
        Set<String> used = new HashSet<>();
        for (Token token : statement.list()) {
            if (token.type() == Token.Type.PARAMETER) {
                used.add(token.value().replaceFirst("^\\$0*", ""));
            }
        }
        if (used.size() != given) {
            throw new Failure(
                    ErrorCode.INVALID_ARGUMENT,
                    "The SQL has " + used.size() + " parameters, but params has " + given
                            + ". In PostgreSQL they are written $1, $2 and so on.");
        }
    }
}
