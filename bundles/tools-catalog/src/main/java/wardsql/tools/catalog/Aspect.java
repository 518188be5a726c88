package wardsql.tools.catalog;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;

/** What {@code describe} can include. */
enum Aspect {
    COMMENTS,
    CONSTRAINTS,
    INDEXES,
    ENUM_VALUES,
    STATISTICS,
    DEPENDENCIES,
    DDL,
    SAMPLE;

    static final Set<Aspect> USUAL = Set.of(COMMENTS, CONSTRAINTS, INDEXES, ENUM_VALUES);

    /** The first three letters tell them apart, however the rest is spelled. */
    static Aspect named(String word) {
        return Stream.of(values())
                .filter(aspect -> word.strip().regionMatches(true, 0, aspect.name(), 0, 3))
                .findFirst()
                .orElseThrow(() -> new Failure(
                        ErrorCode.INVALID_ARGUMENT,
                        "include takes "
                                + Stream.of(values())
                                        .map(aspect -> aspect.name().toLowerCase(Locale.ROOT))
                                        .collect(joining(", "))
                                + "."));
    }
}
