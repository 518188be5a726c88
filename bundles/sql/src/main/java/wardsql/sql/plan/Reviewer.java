package wardsql.sql.plan;

import static wardsql.api.diagnosis.PlanNode.Measure.ACTUAL_ROWS;
import static wardsql.api.diagnosis.PlanNode.Measure.EXAMINED_ROWS;
import static wardsql.api.diagnosis.PlanNode.Measure.ROWS;
import static wardsql.api.diagnosis.PlanNode.Measure.RUNS;
import static wardsql.api.diagnosis.PlanNode.Measure.SCANNED_ROWS;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wardsql.api.catalog.Catalog;
import wardsql.api.catalog.CatalogObject;
import wardsql.api.catalog.ObjectName;
import wardsql.api.diagnosis.IndexCandidate;
import wardsql.api.diagnosis.Plan;
import wardsql.api.diagnosis.PlanNode;
import wardsql.sql.Lexer;
import wardsql.sql.Token;
import wardsql.sql.Tokens;
import wardsql.sql.plan.PlanReview.Hotspot;
import wardsql.sql.plan.PlanReview.Risk;

/** Walks one plan. The thresholds are orders of magnitude at which a step starts to take milliseconds, and seconds. */
final class Reviewer {
    private static final double LARGE_SCAN = 10_000;
    private static final double LARGE_COLUMN_SCAN = 1_000_000;
    private static final double COSTLY_PAIRS = 500_000;
    private static final double COSTLY_LOOKUPS = 100_000;
    private static final double TIMES_FOR_HIGH_RISK = 100;
    private static final double BAD_ESTIMATE_FACTOR = 10;
    private static final double BAD_ESTIMATE_ROWS = 1000;
    private static final double QUICK_MILLIS = 200;
    private static final double WORTH_AN_INDEX = 0.2;

    private final Plan plan;
    private final String sql;
    private final Catalog catalog;
    private final Tokens tokens;
    private final double skipped;
    private final PlanTables tables;
    private final List<Hotspot> hotspots = new ArrayList<>();
    private final Map<ObjectName, List<Scan>> scans = new LinkedHashMap<>();

    /** @param path the steps above it, nearest first */
    private record Scan(PlanNode step, CatalogObject table, List<PlanNode> path) {}

    Reviewer(Plan plan, String sql, Catalog catalog) {
        this.plan = plan;
        this.sql = sql;
        this.catalog = catalog;
        tables = new PlanTables(plan, sql, catalog);
        tokens = Lexer.lexReadable(sql, catalog.lexicalRules());
        int offset = tokens.find(0, token -> token.isWord("OFFSET"));
        int limit = tokens.find(0, token -> token.isWord("LIMIT"));
        Token rows = tokens.at((tokens.at(limit + 2).is(',') ? limit : offset) + 1);
        skipped = rows.type() == Token.Type.NUMBER ? Double.parseDouble(rows.value()) : 0;
    }

    PlanReview review() {
        visit(plan.root(), unlistedLimit());
        Set<IndexCandidate> candidates = new LinkedHashSet<>();
        List<String> unsized = new ArrayList<>();
        scans.forEach((name, all) -> reviewScans(name, all, candidates, unsized));
        hotspots.sort(Comparator.comparing(Hotspot::risk).reversed());
        return new PlanReview(hotspots, List.copyOf(candidates), unsized);
    }

    /** Some databases leave the statement's limit out of its plan, and its aggregates too. */
    private List<PlanNode> unlistedLimit() {
        boolean limited = tokens.find(0, token -> token.isWord("LIMIT", "FETCH")) < tokens.size()
                && tokens.list().stream().noneMatch(token -> token.isWord("COUNT", "SUM", "AVG", "MIN", "MAX", "OVER"))
                && plan.root().steps().stream().noneMatch(step -> step.kind() == PlanNode.Kind.LIMIT);
        return limited ? List.of(new PlanNode.Builder(PlanNode.Kind.LIMIT, "Limit").build()) : List.of();
    }

    private List<String> keysOf(PlanNode sort) {
        int order = tokens.find(0, token -> token.isWord("ORDER"));
        int end = tokens.find(order, token -> token.isWord("LIMIT", "FETCH", "OFFSET"));
        return !sort.conditions().isEmpty() || end <= order + 2
                ? sort.conditions()
                : List.of(sql.substring(
                        tokens.at(order + 2).start(), tokens.at(end - 1).end()));
    }

    /** Returns whether this step or one below has a bad estimate, which all above it then inherit. */
    private boolean visit(PlanNode step, List<PlanNode> path) {
        List<PlanNode> inner = Stream.concat(Stream.of(step), path.stream()).toList();
        boolean misjudged = false;
        for (PlanNode child : step.children()) {
            misjudged |= visit(child, inner);
            if (child.perRow() && !(stopsEarly(inner) && child.get(RUNS).isEmpty())) {
                reviewLoop(step, child);
            }
        }
        if (step.kind() == PlanNode.Kind.SCAN
                || (step.kind() == PlanNode.Kind.LOOKUP && size(step).orElse(0) >= LARGE_SCAN)) {
            tables.of(step)
                    .ifPresent(table -> scans.computeIfAbsent(tables.root(table).name(), name -> new ArrayList<>())
                            .add(new Scan(step, table, path)));
        }
        if (!step.spill().isEmpty()) {
            hotspots.add(new Hotspot(
                    step,
                    Risk.MEDIUM,
                    "Spill: " + step.operation() + " ran out of memory (" + step.spill() + ").",
                    "Sort or hash fewer rows and columns, or allow the query more working memory."));
        }
        return misjudged || reviewEstimate(step, path);
    }

    private boolean reviewEstimate(PlanNode step, List<PlanNode> path) {
        if (step.get(ROWS).isEmpty()
                || step.get(ACTUAL_ROWS).isEmpty()
                || step.get(RUNS).orElse(1) == 0) {
            return false;
        }
        double expected = Math.max(1, step.get(ROWS).getAsDouble());
        double actual = Math.max(1, step.get(ACTUAL_ROWS).getAsDouble());
        boolean tooMany = actual >= expected * BAD_ESTIMATE_FACTOR
                && actual * step.get(RUNS).orElse(1) >= BAD_ESTIMATE_ROWS;
        // A limit or a join may stop reading before the end.
        boolean tooFew = expected >= actual * BAD_ESTIMATE_FACTOR
                && expected >= BAD_ESTIMATE_ROWS
                && !step.perRow()
                && step.kind() != PlanNode.Kind.LIMIT
                && path.stream().noneMatch(above -> above.kind() == PlanNode.Kind.LIMIT);
        if (tooMany || tooFew) {
            hotspots.add(new Hotspot(
                    step,
                    Risk.MEDIUM,
                    "Bad estimate: " + step.operation() + " expected " + count(expected) + " rows and gave "
                            + count(step.get(ACTUAL_ROWS).getAsDouble()) + ".",
                    "If they are stale, refresh the statistics"
                            + tables.of(step)
                                    .map(table -> " of " + catalog.reference(table.name()))
                                    .orElse("")
                            + ". Otherwise filter on plain columns that do not depend on each other."));
        }
        return tooMany || tooFew;
    }

    private void reviewLoop(PlanNode parent, PlanNode inner) {
        PlanNode first = parent.children().get(0);
        OptionalDouble runs = or(inner.get(RUNS), () -> first.perRow() ? read(parent) : given(first));
        OptionalDouble each = inner.steps().stream()
                .filter(step -> step.kind() == PlanNode.Kind.SCAN)
                .flatMapToDouble(step -> size(step).stream())
                .max();
        boolean scans = inner.steps().stream().anyMatch(step -> step.kind() == PlanNode.Kind.SCAN);
        // What a scan feeds through a buffer is read once, and only the buffer again and again.
        double perRun = inner.kind() == PlanNode.Kind.COLLECT
                        && inner.children().stream()
                                .allMatch(step -> step.get(RUNS).orElse(1) <= 1)
                        && parent.kind() == PlanNode.Kind.JOIN
                ? given(inner).orElse(each.orElse(1))
                : each.orElse(given(inner).orElse(1));
        double work = runs.orElse(0) * Math.max(1, perRun) / (scans ? COSTLY_PAIRS : COSTLY_LOOKUPS);
        if (work >= 1
                || (scans
                        && (runs.isEmpty() || each.isEmpty())
                        && inner.kind() == PlanNode.Kind.SCAN
                        && tables.of(inner).isPresent())) {
            hotspots.add(new Hotspot(
                    inner,
                    risk(work),
                    "Costly nested loop: " + inner.operation()
                            + (runs.isPresent()
                                    ? " runs " + count(runs.getAsDouble()) + " times"
                                    : " runs once for each outer row")
                            + (perRun > 1 ? ", over " + count(perRun) + " rows each time." : "."),
                    scans
                            ? "Join on an equality of indexed columns, and turn a correlated subquery into a join."
                            : "Filter the outer rows earlier."));
        }
    }

    private void reviewScans(ObjectName table, List<Scan> all, Set<IndexCandidate> candidates, List<String> unsized) {
        List<Scan> whole = all.stream()
                .filter(scan -> scan.step().get(SCANNED_ROWS).isPresent()
                        || !stopsEarly(scan.path())
                        || skipped >= LARGE_SCAN
                        || (scan.step().kind() == PlanNode.Kind.SCAN
                                && !scan.step().conditions().isEmpty()))
                .toList();
        if (whole.isEmpty()) {
            return;
        }
        String reference = catalog.reference(table);
        boolean sized = whole.stream().anyMatch(scan -> size(scan.step()).isPresent());
        double rows = whole.stream()
                .mapToDouble(scan ->
                        scan.step().get(SCANNED_ROWS).orElse(size(scan.step()).orElse(0)))
                .sum();
        double large = plan.indexing() == Plan.Indexing.NOT_NEEDED ? LARGE_COLUMN_SCAN : LARGE_SCAN;
        if (sized && rows < large) {
            return;
        }
        Set<IndexCandidate> own = new LinkedHashSet<>();
        if (plan.indexing() != Plan.Indexing.NOT_NEEDED) {
            IndexAdvisor advisor = new IndexAdvisor(table, catalog);
            whole.forEach(scan -> own.addAll(candidates(scan, advisor)));
        }
        candidates.addAll(own);
        if (sized) {
            hotspots.add(new Hotspot(
                    whole.get(0).step(),
                    risk(rows / large),
                    "Large scan: " + (whole.get(0).step().get(SCANNED_ROWS).isPresent() ? "" : "up to about ")
                            + count(rows) + " rows of " + reference + " are read.",
                    skipped >= LARGE_SCAN
                            ? "The offset's rows are read and dropped. Go on from the last key with WHERE instead."
                            : own.isEmpty()
                                    ? "If not all of these rows of " + reference
                                            + " are needed, add a selective filter on a plain, indexed column."
                                    : ""));
        } else {
            unsized.add(reference);
        }
    }

    private List<IndexCandidate> candidates(Scan scan, IndexAdvisor advisor) {
        PlanNode step = scan.step();
        double size = size(step).orElse(0);
        List<PlanNode> path = scan.path();
        boolean repeated = step.perRow() || path.stream().anyMatch(PlanNode::perRow);
        // Some databases print no conditions, and guess how many rows one keeps.
        boolean printed = step.get(ROWS).isPresent()
                && plan.root().steps().stream()
                        .anyMatch(each -> !each.conditions().isEmpty() && each.kind() != PlanNode.Kind.SORT);
        boolean guessed = step.get(ACTUAL_ROWS).isEmpty() && plan.indexing() != Plan.Indexing.CAN_BE_TRIED;
        boolean selective = guessed
                || !printed
                || given(step).orElse(0) * (repeated ? 1 : step.get(RUNS).orElse(1)) <= size * WORTH_AN_INDEX;
        // An index on the join's column pays if the other side keeps few rows. Without figures, a filter suggests that.
        boolean filtered = tokens.list().stream().anyMatch(token -> token.isWord("WHERE"));
        List<String> joins = path.stream()
                .filter(above -> above.kind() == PlanNode.Kind.JOIN)
                .limit(1)
                .filter(join -> repeated
                        || or(join.get(ACTUAL_ROWS), () -> join.get(ROWS)).orElse(filtered ? 0 : size)
                                <= size * WORTH_AN_INDEX)
                .flatMap(join -> Stream.concat(join.conditions().stream(), Stream.of(sql)))
                .toList();
        List<String> sortKeys = IntStream.range(0, path.size())
                .filter(i -> path.get(i).kind() == PlanNode.Kind.SORT
                        && stopsEarly(path.subList(i + 1, path.size()))
                        && path.subList(0, i).stream().allMatch(between -> between.kind() == PlanNode.Kind.OTHER))
                .boxed()
                .flatMap(i -> keysOf(path.get(i)).stream())
                .toList();
        List<String> filters = !printed
                ? Stream.concat(step.conditions().stream(), Stream.of(sql)).toList()
                : selective ? step.conditions() : List.of();
        return advisor.candidates(tables.aliases(step, tables.root(scan.table())), filters, joins, sortKeys, repeated);
    }

    /** Takes how many times over its threshold a step is. A run that was quick has the last word. */
    private Risk risk(double times) {
        return times >= TIMES_FOR_HIGH_RISK && plan.millis().orElse(QUICK_MILLIS) >= QUICK_MILLIS
                ? Risk.HIGH
                : Risk.MEDIUM;
    }

    /** Whether a limit above can end a step before it has given all its rows. */
    private static boolean stopsEarly(List<PlanNode> path) {
        return path.stream()
                .takeWhile(above -> above.kind() != PlanNode.Kind.SORT && above.kind() != PlanNode.Kind.COLLECT)
                .anyMatch(above -> above.kind() == PlanNode.Kind.LIMIT);
    }

    /** The rows that one run of a scan or lookup reads. */
    private OptionalDouble size(PlanNode scan) {
        OptionalDouble listed = tables.of(scan).stream()
                .flatMapToLong(table -> table.rows().stream())
                .asDoubleStream()
                .findFirst();
        OptionalDouble seen = scan.get(SCANNED_ROWS).stream()
                .map(rows -> rows / Math.max(1, scan.get(RUNS).orElse(1)))
                .findFirst();
        OptionalDouble expected = or(scan.get(EXAMINED_ROWS), () -> scan.get(ROWS)).stream()
                .map(rows -> Math.min(rows, listed.orElse(rows)))
                .findFirst();
        return scan.kind() == PlanNode.Kind.LOOKUP
                ? or(seen, () -> expected)
                : Stream.of(listed, seen, scan.get(ROWS))
                        .flatMapToDouble(OptionalDouble::stream)
                        .max();
    }

    private OptionalDouble read(PlanNode step) {
        return step.kind() == PlanNode.Kind.SCAN ? size(step) : given(step);
    }

    /** The rows of one run. With no figure at all, a scan is taken to give its table, and a join its first input. */
    private OptionalDouble given(PlanNode step) {
        return or(
                step.get(ACTUAL_ROWS),
                () -> or(
                        step.get(ROWS),
                        () -> step.kind() == PlanNode.Kind.SCAN
                                ? size(step)
                                : step.children().isEmpty()
                                        ? OptionalDouble.of(1)
                                        : given(step.children().get(0))));
    }

    private static OptionalDouble or(OptionalDouble value, Supplier<OptionalDouble> otherwise) {
        return value.isPresent() ? value : otherwise.get();
    }

    private static String count(double rows) {
        return String.format(Locale.ROOT, "%,.0f", rows);
    }
}
