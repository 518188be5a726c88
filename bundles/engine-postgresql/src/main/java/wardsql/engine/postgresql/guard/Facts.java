package wardsql.engine.postgresql.guard;

import java.util.Optional;
import java.util.Set;
import wardsql.api.catalog.ObjectName;
import wardsql.api.engine.Effect;
import wardsql.engine.postgresql.wire.Parameter;
import wardsql.engine.postgresql.wire.Results;
import wardsql.sql.Lexer;
import wardsql.sql.Tokens;
import wardsql.sql.UnreadableSqlException;

/** The catalog queries of the guard, and the nodes that their rows make. Each takes its keys as one array. */
final class Facts {
    static final String NAMES = """
            SELECT w, o.* FROM unnest($1::text[]) w, LATERAL (
              SELECT 'RELATION', oid, relnamespace, false FROM pg_class WHERE relname = w::name AND relkind <> ALL ('{i,I,c}')
              UNION ALL
              SELECT 'TYPE', oid, typnamespace, false FROM pg_type WHERE typname = w::name AND oid >= 16384
              UNION ALL
              SELECT 'FUNCTION', oid, pronamespace, pronargs > 0 AND pronargs - pronargdefaults <= 1
              FROM pg_proc WHERE proname = w::name AND (oid >= 16384 OR provolatile <> 'i')
              UNION ALL
              SELECT 'OPERATOR', oid, oprnamespace, false FROM pg_operator WHERE oprname = w::name AND oid >= 16384
            ) found (kind, oid, namespace, unary), LATERAL (
              SELECT kind, found.oid, nspname, nspname = ANY ($2::name[]), unary FROM pg_namespace WHERE oid = namespace) o""";

    /** Keywords such as IN and LIKE stand for these, and two literals of no type pick the system's own. */
    static final Set<String> COMPARISONS =
            Set.of("=", "<>", "<", "<=", ">", ">=", "~", "!~", "~~", "!~~", "~~*", "!~~*");

    private static final String USERS_COMPARISONS =
            "pg_operator WHERE oid >= 16384 AND oprname = ANY ('" + Parameter.array(COMPARISONS) + "')";

    /** Those that need no value of a user's type. The others are in {@link #TYPES}. */
    static final String CASTS_AND_OPERATORS = """
            SELECT part.* FROM pg_cast, LATERAL (VALUES ('FUNCTION', castfunc), ('TYPE', casttarget)) part
            WHERE oid >= 16384 AND castsource < 16384 AND (casttarget < 16384 OR castcontext = 'i')
            UNION ALL SELECT 'OPERATOR', oid FROM %s AND least(oprleft, oprright) < 16384""".formatted(USERS_COMPARISONS);

    static final String SETTINGS =
            "SELECT name FROM pg_settings WHERE name ~ '_(conninfo|command)$' AND setting ~* 'password *=|://[^/]*:[^/]*@'";

    static final String STATISTICS = """
            SELECT FROM pg_stats WHERE schemaname = 'pg_catalog'
              AND tablename IN ('pg_authid', 'pg_user_mapping', 'pg_subscription')
              AND attname IN ('rolpassword', 'umoptions', 'subconninfo')
              AND num_nonnulls(most_common_vals, histogram_bounds, most_common_elems) > 0""";

    /** The last column says whether {@link #RELATION_PARTS} has anything to add; for most tables it has not. */
    static final String RELATIONS = """
            SELECT c.oid, nspname, relname, relkind, reltype,
              relkind IN ('v', 'p') OR relispartition OR relrowsecurity OR relhassubclass OR relchecks > 0
                OR EXISTS (SELECT FROM pg_statistic_ext WHERE stxrelid = c.oid)
                OR EXISTS (SELECT FROM pg_index WHERE indrelid = c.oid
                  AND (indexprs IS NOT NULL OR indpred IS NOT NULL OR 16384 <= ANY (indclass)))
            FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace WHERE c.oid = ANY ($1::oid[])""";

    static final String RELATION_PARTS = """
            WITH RECURSIVE family (root, member) AS (
              SELECT r, r FROM unnest($1::oid[]) r
              UNION SELECT root, inhrelid FROM family JOIN pg_inherits ON inhparent = member)
            SELECT root, part.* FROM family, LATERAL (
              SELECT 'tree', ev_action::text FROM pg_rewrite JOIN pg_class c ON c.oid = ev_class
              WHERE ev_class = member AND ev_type = '1' AND relkind = 'v'
              UNION ALL
              SELECT 'tree', polqual::text FROM pg_policy JOIN pg_class c ON c.oid = polrelid
              WHERE polrelid = member AND member = root AND relrowsecurity AND polcmd IN ('r', '*')
              UNION ALL
              SELECT 'RELATION', oid::text FROM pg_class WHERE oid = member AND relkind = 'f'
              UNION ALL
              SELECT 'planned', concat(indexprs, indpred) FROM pg_index
              WHERE indrelid = member AND (indexprs IS NOT NULL OR indpred IS NOT NULL)
              UNION ALL
              SELECT 'planned', conbin::text FROM pg_constraint WHERE conrelid = member AND contype = 'c'
                            UNION ALL SELECT 'planned', partexprs::text FROM pg_partitioned_table
                WHERE partrelid = member OR partrelid IN (SELECT pg_partition_ancestors(member))
              UNION ALL SELECT 'planned', to_jsonb(s) ->> 'stxexprs' FROM pg_statistic_ext s WHERE stxrelid = member
              UNION ALL
              SELECT 'FUNCTION', p.oid::text FROM pg_index JOIN pg_opclass k ON k.oid = ANY (indclass)
                JOIN pg_amproc ON amprocfamily = opcfamily JOIN pg_proc p ON p.oid = amproc
              WHERE indrelid = member AND k.oid >= 16384 AND prolang > 13) part""";

    /** Columns that older servers lack are read through JSON. */
    static final String FUNCTIONS = """
            SELECT p.oid, nspname, proname, provolatile, pronargs, lanname, prokind,
              CASE WHEN p.oid >= 16384 THEN prosrc END,
              CASE WHEN p.oid >= 16384 THEN to_jsonb(p) ->> 'prosqlbody' END, proargdefaults,
              concat_ws(' ', prorettype, proargtypes, proallargtypes), proconfig,
              (SELECT extname FROM pg_depend JOIN pg_extension e ON e.oid = refobjid
               WHERE classid = p.tableoid AND objid = p.oid AND deptype = 'e'),
              (SELECT concat_ws(' ', aggtransfn::oid, aggfinalfn::oid, aggcombinefn::oid, aggserialfn::oid,
                 aggdeserialfn::oid, aggmtransfn::oid, aggminvtransfn::oid, aggmfinalfn::oid,
                 (SELECT oprcode::oid FROM pg_operator WHERE oid = aggsortop))
               FROM pg_aggregate WHERE aggfnoid = p.oid)
            FROM pg_proc p JOIN pg_namespace n ON n.oid = pronamespace JOIN pg_language l ON l.oid = prolang
            WHERE p.oid = ANY ($1::oid[])""";

    /** The planner may put an operator's commutator or negator in its place. */
    static final String OPERATORS =
            "SELECT oid, oprname, oprcode::oid, oprcom, oprnegate FROM pg_operator WHERE oid = ANY ($1::oid[])";

    /** Support functions in C (languages 12 and 13) are left out: like a type's input function, they are part of the type. */
    static final String TYPES = """
            SELECT t.oid, typname, typtype, typarray,
              concat_ws(' ', typbasetype, typelem,
                ARRAY(SELECT atttypid FROM pg_attribute WHERE attrelid = typrelid AND atttypid >= 16384),
                ARRAY(SELECT concat_ws(' ', rngtypid, rngsubtype) FROM pg_range r
                      WHERE t.oid IN (rngtypid, (to_jsonb(r) ->> 'rngmultitypid')::oid))),
              (SELECT string_agg(conbin, ' ') FROM pg_constraint WHERE contypid = t.oid),
              ARRAY(SELECT oid FROM pg_proc WHERE prolang > 13 AND oid = ANY (
                ARRAY(SELECT amproc::oid FROM pg_amproc WHERE oid >= 16384 AND amproclefttype = t.oid)
                || ARRAY(SELECT rngsubdiff::oid FROM pg_range WHERE rngtypid = t.oid))),
              ARRAY(SELECT castfunc FROM pg_cast WHERE oid >= 16384 AND (castsource IN (t.oid, typarray)
                OR (castsource < 16384 AND casttarget IN (t.oid, typarray)))),
              ARRAY(SELECT casttarget FROM pg_cast WHERE castsource IN (t.oid, typarray)),
              ARRAY(SELECT oid FROM %s AND ARRAY[oprleft, oprright] && ARRAY[t.oid, typarray])
            FROM pg_type t WHERE t.oid = ANY ($1::oid[])""".formatted(USERS_COMPARISONS);

    private Facts() {}

    static Node relation(Results.Row row) {
        ObjectName name = new ObjectName(row.text(1), row.text(2));
        String qualified = name.schema() + "." + name.name();
        String kind = row.text(3);
        Findings findings = new Findings();
        if (kind.equals("t")) {
            findings.add(Effect.Kind.CREDENTIALS, "the TOAST table " + qualified);
        } else if (kind.equals("f")) {
            findings.add(Effect.Kind.OUTSIDE, "the foreign table " + qualified);
        } else if (BuiltIns.includes(row.oid(0))) {
            BuiltIns.judgeRelation(name.name(), findings);
        }
        findings.link(Link.Kind.ORDERING, row.oid(4));
        boolean named = findings.effects().isEmpty();
        return new Node(
                named ? (kind.equals("v") ? "view " : "table ") + qualified : "", findings, Optional.of(name), false);
    }

    static void addPart(Results.Row part, Findings findings) {
        switch (part.text(1)) {
            case "tree" -> NodeTree.scan(part.text(2), findings);
            case "planned" -> NodeTree.scanPlanned(part.text(2), findings);
            default -> findings.link(Link.Kind.valueOf(part.text(1)), part.oid(2));
        }
    }

    static Node operator(Results.Row row) {
        Node node = new Node("operator " + row.text(1));
        node.findings().link(Link.Kind.FUNCTION, row.oid(2));
        node.findings().link(Link.Kind.OPERATOR, row.oid(3));
        node.findings().link(Link.Kind.OPERATOR, row.oid(4));
        return node;
    }

    static Node type(Results.Row row) {
        Node node = new Node((row.text(2).equals("d") ? "domain " : "type ") + row.text(1));
        link(node.findings(), Link.Kind.TYPE, row.text(4));
        NodeTree.scan(row.text(5), node.findings());
        node.findings().link(Link.Kind.ORDERING, row.oid(0));
        return node;
    }

    static Node ordering(Results.Row type) {
        Node node = new Node("the ordering of type " + type.text(1));
        link(node.findings(), Link.Kind.ORDERING, type.text(4));
        link(node.findings(), Link.Kind.FUNCTION, type.text(6));
        return node;
    }

    static Node unnamedUses(Results.Row type) {
        Node node = new Node("a cast or operator of type " + type.text(1));
        link(node.findings(), Link.Kind.FUNCTION, type.text(7));
        link(node.findings(), Link.Kind.TYPE, type.text(0) + " " + type.text(8));
        link(node.findings(), Link.Kind.OPERATOR, type.text(9));
        return node;
    }

    static Node function(Results.Row row) {
        String name = row.text(2);
        if (BuiltIns.includes(row.oid(0))) {
            Node node = new Node("");
            BuiltIns.judgeFunction(name, row.text(3).equals("v"), Integer.parseInt(row.text(4)), node.findings());
            return node;
        }
        String call = row.text(1) + "." + name + "()";
        String language = row.text(5);
        boolean aggregate = row.text(6).equals("a");
        boolean readable = aggregate || language.equals("sql") || language.equals("plpgsql");
        Node node = new Node(
                readable ? (aggregate ? "aggregate " : "function ") + call : "",
                new Findings(),
                Optional.empty(),
                readable && !row.text(3).equals("v"));
        Findings findings = node.findings();
        NodeTree.scan(row.text(8) + " " + row.text(9), findings);
        link(findings, Link.Kind.TYPE, row.text(10));
        link(findings, Link.Kind.FUNCTION, row.text(13));
        if (!readable) {
            boolean compiled = language.equals("c") || language.equals("internal");
            // The server writes the constructors of a range type itself.
            if (!compiled || !row.text(7).matches("(multi)?range_constructor\\d")) {
                BuiltIns.compiledEffect(
                                name, compiled ? row.text(12) : "", row.text(3).equals("i"))
                        .ifPresent(kind -> findings.add(kind, call + (compiled ? "" : " in " + language)));
            }
        } else if (row.text(11).matches("(?is).*standard_conforming_strings=(?!on|true).*")) {
            findings.add(Effect.Kind.UNKNOWN, "SET standard_conforming_strings");
        } else if (!aggregate) {
            body(row.text(7), language, findings);
        }
        return node;
    }

    static Node plannedCall(Results.Row function) {
        Node node = new Node("");
        if (function.text(5).equals("sql")) {
            node.findings().link(Link.Kind.FUNCTION, function.oid(0));
        } else {
            NodeTree.scan(function.text(9), node.findings());
        }
        return node;
    }

    private static void body(String source, String language, Findings findings) {
        try {
            Tokens tokens = Lexer.lex(source, Guard.RULES);
            if (language.equals("sql")) {
                tokens.statements().forEach(QueryScanner.forSqlRoutine(findings)::statement);
            } else {
                PlpgsqlScanner.scan(tokens, findings);
            }
        } catch (UnreadableSqlException e) {
            findings.effects().add(e.effect());
        }
    }

    private static void link(Findings findings, Link.Kind kind, String oids) {
        NodeTree.numbers(oids).forEach(oid -> findings.link(kind, oid));
    }
}
