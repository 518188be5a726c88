package wardsql.engine.postgresql.guard;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import wardsql.api.engine.Effect;

/** What a text or an object does itself, and what it leads to. */
record Findings(List<Effect> effects, Set<Link> links) {
    Findings() {
        this(new ArrayList<>(0), new LinkedHashSet<>());
    }

    void add(Effect.Kind kind, String construct) {
        effects.add(new Effect(kind, construct));
    }

    void link(Link.Kind kind, long oid) {
        boolean mayMatter =
                (kind == Link.Kind.RELATION || kind == Link.Kind.FUNCTION) ? oid != 0 : !BuiltIns.includes(oid);
        if (mayMatter) {
            links.add(new Link.Id(kind, oid));
        }
    }
}
