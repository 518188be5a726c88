package wardsql.tools.catalog;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.catalog.Catalog;
import wardsql.api.catalog.Key;
import wardsql.api.catalog.ObjectName;

/** Tables and the foreign keys between them, which can be followed either way. */
final class JoinGraph {
    private static final int MOST_ROUTES = 4;
    private static final int MOST_PATHS_TRIED = 200;
    private static final int LONGEST_PATH = 60;

    private final Catalog catalog;
    private final Map<ObjectName, List<Edge>> edges = new HashMap<>();
    private boolean leftOut;

    /** @param up whether it leads from the table that has the key to the one that it refers to */
    record Edge(Key key, boolean up) {
        ObjectName to() {
            return up ? key.target().orElseThrow() : key.table();
        }
    }

    /** @param from the place in the route of the table that it starts at */
    record Step(int from, Edge edge) {}

    /** A table, and the steps that each add one more. */
    record Route(ObjectName start, List<Step> steps) {
        ObjectName table(int place) {
            return place == 0 ? start : steps.get(place - 1).edge().to();
        }

        List<ObjectName> tables() {
            return IntStream.rangeClosed(0, steps.size()).mapToObj(this::table).toList();
        }

        Route plus(Step step) {
            return new Route(
                    start, Stream.concat(steps.stream(), Stream.of(step)).toList());
        }

        /** Whether a step goes down from a table that was reached by going up: its two ends only share that parent. */
        boolean sharesParent(Step step) {
            return !step.edge().up()
                    && step.from() > 0
                    && steps.get(step.from() - 1).edge().up();
        }

        long sharedParents() {
            return steps.stream().filter(this::sharesParent).count();
        }
    }

    JoinGraph(List<Key> foreignKeys, Catalog catalog) {
        this.catalog = catalog;
        for (Key key : foreignKeys) {
            edges.computeIfAbsent(key.table(), table -> new ArrayList<>()).add(new Edge(key, true));
            edges.computeIfAbsent(key.target().orElseThrow(), table -> new ArrayList<>())
                    .add(new Edge(key, false));
        }
    }

    boolean hasLeftOut() {
        return leftOut;
    }

    /** The shortest routes, those that mean most first. Each table is joined to the nearest one that is there already. */
    List<Route> connect(List<ObjectName> tables) {
        List<Route> routes = List.of(new Route(tables.get(0), List.of()));
        for (int i = 1; i < tables.size(); i++) {
            ObjectName target = tables.get(i);
            boolean again = tables.subList(0, i).contains(target);
            Map<ObjectName, Integer> distances = distancesTo(target);
            List<Route> longer = new ArrayList<>();
            routes.forEach(route -> longer.addAll(again ? selfJoins(route, target) : extend(route, distances, 0)));
            if (longer.isEmpty()) {
                throw new Failure(
                        ErrorCode.INVALID_ARGUMENT,
                        "No foreign keys lead from " + catalog.reference(tables.get(again ? i : 0)) + " to "
                                + catalog.reference(target)
                                + ". Look for columns that match with describe or search_schema.");
            }
            routes = best(longer, routes, again ? Map.of() : distances);
        }
        return routes;
    }

    /** If all the shortest pass through a shared parent, one that is a join longer and does not is offered too. */
    private List<Route> best(List<Route> longer, List<Route> before, Map<ObjectName, Integer> distances) {
        Comparator<Route> order =
                Comparator.comparingInt((Route route) -> route.steps().size()).thenComparingLong(Route::sharedParents);
        Route first = Collections.min(longer, order);
        List<Route> shortest = longer.stream()
                .filter(route -> route.steps().size() == first.steps().size())
                .distinct()
                .sorted(order)
                .toList();
        leftOut |= shortest.size() > MOST_ROUTES;
        Stream<Route> detour = first.sharedParents() == 0
                ? Stream.of()
                : before.stream()
                        .flatMap(route -> extend(route, distances, 1).stream())
                        .filter(route -> route.sharedParents() < first.sharedParents())
                        .sorted(order)
                        .limit(1);
        return Stream.concat(shortest.stream().limit(MOST_ROUTES), detour).toList();
    }

    private List<Route> selfJoins(Route route, ObjectName table) {
        return edges.getOrDefault(table, List.of()).stream()
                .filter(edge -> edge.to().equals(table))
                .map(edge -> route.plus(new Step(route.tables().indexOf(table), edge)))
                .toList();
    }

    private List<Route> extend(Route route, Map<ObjectName, Integer> distances, int slack) {
        List<Route> found = new ArrayList<>();
        route.tables().stream()
                .map(distances::get)
                .filter(Objects::nonNull)
                .min(Integer::compare)
                .ifPresent(least -> {
                    for (int place = 0; place <= route.steps().size(); place++) {
                        walk(route, place, least + slack, distances, found);
                    }
                });
        return found;
    }

    private void walk(Route route, int place, int stepsLeft, Map<ObjectName, Integer> distances, List<Route> found) {
        int distance = distances.getOrDefault(route.table(place), Integer.MAX_VALUE);
        if (distance == 0) {
            found.add(route);
        } else if (distance <= stepsLeft) {
            List<ObjectName> visited = route.tables();
            for (Edge edge : edges.getOrDefault(route.table(place), List.of())) {
                if (found.size() < MOST_PATHS_TRIED
                        && distances.getOrDefault(edge.to(), stepsLeft) < stepsLeft
                        && !visited.contains(edge.to())) {
                    walk(route.plus(new Step(place, edge)), visited.size(), stepsLeft - 1, distances, found);
                }
            }
        }
    }

    private Map<ObjectName, Integer> distancesTo(ObjectName target) {
        Map<ObjectName, Integer> distances = new HashMap<>(Map.of(target, 0));
        List<ObjectName> level = List.of(target);
        for (int distance = 1; !level.isEmpty() && distance <= LONGEST_PATH; distance++) {
            int next = distance;
            level = level.stream()
                    .flatMap(table -> edges.getOrDefault(table, List.of()).stream())
                    .map(Edge::to)
                    .filter(table -> distances.putIfAbsent(table, next) == null)
                    .toList();
        }
        return distances;
    }
}
