package wardsql.engine.postgresql.guard;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wardsql.api.engine.Effect;

/**
 * Reads a parse tree as the server prints it, in which every name is resolved to an OID. Names within the tree have
 * their spaces escaped and constants are printed as numbers, so neither can pose as a field.
 */
final class NodeTree {
    private static final Map<String, Link.Kind> FIELDS = new HashMap<>();

    static {
        fields(Link.Kind.RELATION, "relid");
        fields(
                Link.Kind.FUNCTION,
                "funcid",
                "opfuncid",
                "aggfnoid",
                "winfnoid",
                "startInRangeFunc",
                "endInRangeFunc",
                "tsmhandler");
        fields(Link.Kind.OPERATOR, "opno", "opnos", "eqop", "sortop", "cycle_mark_neop");
        fields(
                Link.Kind.TYPE,
                "resulttype",
                "funcresulttype",
                "funccoltypes",
                "coltypes",
                "paramtype",
                "row_typeid",
                "typid");
        fields(Link.Kind.ORDERING, "consttype");
    }

    private static final Pattern FIELD = Pattern.compile(":(\\w++)\\s++(?:(\\d++|true)|\\([ob]([\\d\\s]*+)\\))");
    private static final Pattern CALL = Pattern.compile(":(?:op)?funcid (\\d+)");
    private static final Pattern NUMBER = Pattern.compile("\\d+");
    private static final String SELECT_COMMAND = "1";

    /** A set of columns is printed with this added to each number, to make room for the system columns. */
    private static final int COLUMN_OFFSET = 7;

    private NodeTree() {}

    private static void fields(Link.Kind kind, String... names) {
        Stream.of(names).forEach(name -> FIELDS.put(name, kind));
    }

    static void scan(String tree, Findings findings) {
        for (Matcher field = FIELD.matcher(tree); field.find(); ) {
            String value = field.group(2) != null ? field.group(2) : field.group(3);
            Link.Kind kind = FIELDS.get(field.group(1));
            if (kind != null) {
                numbers(value).forEach(oid -> findings.link(kind, oid));
            } else if (field.group(1).equals("hasForUpdate") && value.equals("true")) {
                findings.add(Effect.Kind.LOCK, "FOR UPDATE or FOR SHARE");
            } else if (field.group(1).equals("commandType") && !value.equals(SELECT_COMMAND)) {
                findings.add(Effect.Kind.WRITE, "INSERT, UPDATE, DELETE or MERGE");
            }
        }
    }

    /** Scans an index, constraint or partition key. The planner runs the calls in it that read no column. */
    static void scanPlanned(String tree, Findings findings) {
        CALL.matcher(tree)
                .results()
                .forEach(call -> findings.link(Link.Kind.PLANNED_CALL, Long.parseLong(call.group(1))));
        Deque<Integer> starts = new ArrayDeque<>();
        int lastColumn = -1;
        int at = 0;
        while (at < tree.length()) {
            char next = tree.charAt(at);
            if (next == '{') {
                lastColumn = tree.startsWith("{VAR ", at) ? at : lastColumn;
                starts.push(at);
            } else if (next == '}') {
                int start = starts.pop();
                if (lastColumn < start
                        && (tree.startsWith("{FUNCEXPR ", start) || tree.startsWith("{OPEXPR ", start))) {
                    scan(tree.substring(start, at), findings);
                }
            }
            at += next == '\\' ? 2 : 1;
        }
    }

    /** The numbers of the columns that the tree reads from a relation; 0 stands for the whole row. */
    static Set<Long> columnsRead(String tree, long relation) {
        Set<Long> columns = new HashSet<>();
        String current = "";
        for (Matcher field = FIELD.matcher(tree); field.find(); ) {
            if (field.group(1).equals("relid")) {
                current = field.group(2);
            } else if (field.group(1).equals("selectedCols") && current.equals(Long.toString(relation))) {
                numbers(field.group(3)).forEach(column -> columns.add(column - COLUMN_OFFSET));
            }
        }
        return columns;
    }

    static Stream<Long> numbers(String text) {
        return NUMBER.matcher(text).results().map(number -> Long.valueOf(number.group()));
    }
}
