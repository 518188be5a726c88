package wardsql.sql.plan;

import static java.util.stream.Collectors.toSet;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import wardsql.api.catalog.Catalog;
import wardsql.api.catalog.CatalogObject;
import wardsql.api.catalog.Kinds;
import wardsql.api.catalog.ObjectName;
import wardsql.api.catalog.Scope;
import wardsql.api.diagnosis.Plan;
import wardsql.api.diagnosis.PlanNode;
import wardsql.sql.Mention;

/** Finds the tables that a plan reads in the catalog. */
final class PlanTables {
    private final Catalog catalog;
    private final List<Mention> mentions;
    private final Map<ObjectName, Optional<CatalogObject>> known = new HashMap<>();

    PlanTables(Plan plan, String sql, Catalog catalog) {
        this.catalog = catalog;
        mentions = Mention.tablesIn(sql, catalog.lexicalRules());
        List<ObjectName> exact = plan.root().steps().stream()
                .flatMap(step -> step.table().stream())
                .filter(name -> !name.schema().isEmpty())
                .toList();
        Scope.of(exact)
                .forEach(scope -> catalog.objects(scope.ofKinds(Kinds.WITH_COLUMNS))
                        .forEach(table -> known.put(table.name(), Optional.of(table))));
    }

    Optional<CatalogObject> of(PlanNode step) {
        return step.table().flatMap(this::named);
    }

    /** The table itself, or the one that it is a partition of. */
    CatalogObject root(CatalogObject table) {
        return table.parent().flatMap(this::named).map(this::root).orElse(table);
    }

    /** All that the statement and the plan call a step's table, in lower case. */
    Set<String> aliases(PlanNode step, CatalogObject table) {
        String name = table.name().name();
        List<String> own = mentions.stream()
                .filter(mention -> mention.name().equalsIgnoreCase(name))
                .map(Mention::alias)
                .toList();
        boolean planHasAlias = own.stream().anyMatch(step.alias()::equalsIgnoreCase);
        return Stream.concat(
                        Stream.of(step.alias()),
                        planHasAlias ? Stream.of() : Stream.concat(Stream.of(name), own.stream()))
                .map(alias -> alias.toLowerCase(Locale.ROOT))
                .collect(toSet());
    }

    private Optional<CatalogObject> named(ObjectName name) {
        return known.computeIfAbsent(
                name,
                unused -> catalog
                        .find(
                                name.schema().isEmpty()
                                        ? mentions.stream()
                                                .filter(mention ->
                                                        mention.alias().equalsIgnoreCase(name.name()))
                                                .map(Mention::reference)
                                                .findFirst()
                                                .orElseGet(() -> catalog.written(name.name()))
                                        : catalog.reference(name))
                        .stream()
                        .filter(object -> object.hasColumns() && !object.kind().equals(Kinds.VIEW))
                        .findFirst());
    }
}
