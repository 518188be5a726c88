package wardsql.api.engine;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import wardsql.api.Risk;
import wardsql.api.catalog.ObjectName;

/**
 * What a request would do.
 *
 * @param effects everything that it would or might do besides reading
 * @param objects the tables and views that it may reach, also through views and routines
 */
public record Analysis(Kind kind, List<Effect> effects, Set<ObjectName> objects) {
    /** A look at the catalog, with no SQL from the caller. */
    public static final Analysis CATALOG = new Analysis(Kind.CATALOG, List.of(), Set.of());

    /** The form of the request. */
    public enum Kind {
        CATALOG,
        /** One statement that the database parses or plans, and does not run. */
        PLAN,
        /** One statement that returns rows. */
        QUERY,
        /** One statement or several, sent to be run as a write. */
        CHANGE,
        /** Any other text. */
        OTHER
    }

    public static Analysis query(List<Effect> effects, Set<ObjectName> objects) {
        return new Analysis(Kind.QUERY, effects, objects);
    }

    /** Whether it is one statement that does nothing but read. */
    public boolean onlyReads() {
        return kind != Kind.OTHER
                && kind != Kind.CHANGE
                && effects.stream().allMatch(effect -> effect.kind() == Effect.Kind.TABLE_DATA);
    }

    /** The same statement, when it is only parsed or planned; with what could show table data even then. */
    public Analysis unrun(Optional<Effect> revealing) {
        return kind != Kind.QUERY
                ? this
                : new Analysis(
                        Kind.PLAN,
                        Stream.concat(effects.stream(), revealing.stream()).toList(),
                        objects);
    }

    public static Analysis change(List<Effect> effects, Set<ObjectName> objects) {
        return new Analysis(Kind.CHANGE, effects, objects);
    }

    /** Those of a change, gravest first. It has none if it only reads. */
    public List<Risk> risks() {
        return effects.stream()
                .flatMap(effect -> effect.risk().stream())
                .flatMap(risk -> Stream.of(risk, Risk.WRITE))
                .distinct()
                .sorted(Comparator.reverseOrder())
                .toList();
    }

    public static Analysis other(Effect effect) {
        return new Analysis(Kind.OTHER, List.of(effect), Set.of());
    }
}
