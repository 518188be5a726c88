package wardsql.core.preview;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wardsql.api.Failure;
import wardsql.api.catalog.Catalog;
import wardsql.api.catalog.ObjectName;
import wardsql.api.catalog.TableColumn;
import wardsql.api.policy.Preview;

/** Derives the preview of one statement from reads alone. */
public final class Previews {
    private static final int MOST_CONSEQUENCES = 40;

    private final Reads reads;
    private final Fragments fragments;
    private final RowWrite write;
    private final Reader reader;
    private final Target target;
    private final Samples samples;

    private Previews(Reads reads, String sql, List<@Nullable Object> parameters) {
        this.reads = reads;
        fragments = new Fragments(sql, parameters, reads.withCatalog(Catalog::lexicalRules));
        write = RowWrite.parse(fragments.tokens);
        reader = new Reader(reads, fragments);
        target = reads.withCatalog(catalog -> Target.of(write, fragments, catalog));
        samples = new Samples(target, reader);
    }

    public static Previewed of(Reads reads, String sql, List<@Nullable Object> parameters) {
        try {
            return new Previews(reads, sql, parameters).derive();
        } catch (NoPreview e) {
            return Previewed.absent(String.valueOf(e.getMessage()));
        } catch (Failure e) {
            return Previewed.absent(
                    switch (e.code()) {
                        case CANCELLED -> throw e;
                        case TIMEOUT -> "Finding its rows took too long.";
                        case NOT_ALLOWED -> e.getMessage();
                        default ->
                            "Reading its rows failed: "
                                    + e.getMessage().lines().findFirst().orElse("");
                    });
        }
    }

    private Previewed derive() {
        if (!write.isInsert()) {
            Held.Keys keys = reader.keys(
                    "SELECT " + (target.key().isEmpty() ? "1" : target.list(target.key())) + " " + rows(), true);
            return held(Optional.of(keys), samples.ofChange(rows(), keys.found().count()));
        } else if (write.query().size() == 0) {
            return held(Optional.empty(), samples.ofValues());
        }
        UnaryOperator<String> select = selectFromQuery();
        String key = target.values().get(0).stream()
                .filter(value ->
                        target.key().contains(value.column()) && value.piece().isPresent())
                .map(value -> ", " + Target.alias(target.given().indexOf(value.column())))
                .collect(joining());
        return held(Optional.of(reader.keys(select.apply("1" + key), false)), samples.ofQuery(select));
    }

    private String rows() {
        return "FROM " + fragments.piece(write.source())
                + (write.condition().size() == 0 ? "" : " WHERE " + fragments.piece(write.condition()));
    }

    /** Each database has at least one of two ways to name a query's columns. */
    private UnaryOperator<String> selectFromQuery() {
        String named = "wardsql_rows "
                + IntStream.range(0, target.given().size())
                        .mapToObj(Target::alias)
                        .collect(joining(", ", "(", ")"));
        String query = "(" + fragments.piece(write.query()) + ")";
        UnaryOperator<String> with =
                list -> "WITH " + named + " AS " + query + " SELECT " + list + " FROM wardsql_rows";
        return reader.tryFirst(with.apply("1") + " WHERE 1 = 0", 1).isPresent()
                ? with
                : list -> "SELECT " + list + " FROM " + query + " " + named;
    }

    private Held held(Optional<Held.Keys> keys, Samples.Sample sample) {
        long count = keys.map(found -> found.found().count())
                .orElse((long) write.rows().size());
        ObjectName table = target.table().object().name();
        Set<String> columns = target.table().columns().stream()
                .filter(column -> target.given().contains(column) || Target.followsUpdates(column))
                .map(TableColumn::name)
                .collect(toSet());
        Relations relations = reads.withCatalog(catalog -> new Relations(catalog, !write.isInsert() && count > 0));
        Cascades cascades = new Cascades(relations, reader, table);
        cascades.follow(write.verb(), columns, rows());
        Set<String> consequences = new LinkedHashSet<>(cascades.sentences());
        consequences.addAll(reads.withCatalog(catalog -> {
            List<String> triggers = new ArrayList<>(Triggers.firing(
                    catalog, relations.family(table), Optional.of(table), write.verb(), columns, count > 0));
            for (Cascades.Reach reach :
                    catalog.cascadesFireTriggers() ? cascades.reached() : Set.<Cascades.Reach>of()) {
                triggers.addAll(Triggers.firing(
                        catalog,
                        relations.family(reach.table()),
                        Optional.of(reach.table()),
                        reach.verb(),
                        reach.columns(),
                        true));
            }
            return triggers;
        }));
        return new Held(
                new Preview.Rows(
                        write.verb(),
                        target.table().reference(),
                        count,
                        sample.columns().stream().map(TableColumn::name).toList(),
                        sample.rows(),
                        shortened(consequences)),
                keys,
                cascades.reached().stream()
                        .anyMatch(reach ->
                                reach.table().equals(table) && reach.verb().equals("DELETE")));
    }

    private static List<String> shortened(Set<String> sentences) {
        int more = sentences.size() - MOST_CONSEQUENCES;
        return Stream.concat(
                        sentences.stream().limit(MOST_CONSEQUENCES),
                        more > 0 ? Stream.of(more + " more cascades and triggers are not listed.") : Stream.empty())
                .toList();
    }
}
