package wardsql.engine.postgresql.guard;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import wardsql.api.catalog.ObjectName;
import wardsql.api.engine.Effect;

/** Everything that can be reached from some links, and the effects found on the way, nearest first. */
final class Walk {

    private final CatalogGraph graph;
    private final Map<Link, Link> cameFrom = new HashMap<>(64);
    private final List<Effect> effects = new ArrayList<>(0);
    private final Set<ObjectName> relations = new HashSet<>(4);

    private final Queue<Link.Id> typesInUse = new ArrayDeque<>(4);

    private Walk(CatalogGraph graph) {
        this.graph = graph;
    }

    static Walk from(CatalogGraph graph, Collection<Link> roots) {
        Walk walk = new Walk(graph);
        walk.spread(roots);
        return walk;
    }

    private void spread(Collection<Link> roots) {
        roots.forEach(root -> cameFrom.put(root, root));
        for (Collection<Link> level = roots; !level.isEmpty(); ) {
            graph.load(level);
            List<Link> next = new ArrayList<>();
            level.forEach(link -> visit(link, next));
            level = next.isEmpty() ? unnamedUses() : next;
        }
    }

    /** Only a text has any: in a parse tree every cast and operator is named by its OID. */
    private List<Link> unnamedUses() {
        List<Link> uses = new ArrayList<>();
        while (!typesInUse.isEmpty() && cameFrom.containsKey(Link.Implied.CASTS_AND_OPERATORS)) {
            Link.Id type = typesInUse.remove();
            Link use = new Link.Id(Link.Kind.UNNAMED_USES, type.oid());
            cameFrom.put(use, use);
            uses.add(use);
        }
        return uses;
    }

    List<Effect> effects() {
        return effects;
    }

    Set<ObjectName> relations() {
        return relations;
    }

    Set<Link> reached() {
        return cameFrom.keySet();
    }

    private void visit(Link link, List<Link> next) {
        Node node = graph.node(link);
        node.relation().ifPresent(relations::add);
        if (link instanceof Link.Id id && id.kind() == Link.Kind.ORDERING) {
            typesInUse.add(id);
        }
        for (Effect effect : node.findings().effects()) {
            // One of each kind is enough to decide by, and none may be missing.
            if (effects.stream().noneMatch(known -> known.kind() == effect.kind())) {
                effects.add(effect.reachedVia(route(link)));
            }
        }
        for (Link onward : node.findings().links()) {
            if (cameFrom.putIfAbsent(onward, link) == null) {
                next.add(onward);
            }
        }
    }

    private List<String> route(Link end) {
        Deque<String> labels = new ArrayDeque<>();
        for (Link link = end, last = null; !link.equals(last); last = link, link = requireNonNull(cameFrom.get(link))) {
            String label = graph.node(link).label();
            if (!label.isEmpty()) {
                labels.push(label);
            }
        }
        return List.copyOf(labels);
    }
}
