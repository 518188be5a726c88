package wardsql.policy;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import wardsql.api.Caller;
import wardsql.api.Level;
import wardsql.api.Profile;
import wardsql.api.Risk;
import wardsql.api.SharedConnection;
import wardsql.api.Variables;
import wardsql.api.engine.Analysis;
import wardsql.api.engine.Effect;
import wardsql.api.policy.Decision;

class LevelPolicyTest {
    private static Decision decide(Analysis analysis, Level level, Level ceiling, Set<String> limit) {
        return new LevelPolicy()
                .decide(
                        analysis,
                        new Caller("id", "agent", limit, ceiling, Variables.NONE),
                        new SharedConnection("shop", "engine", level, Profile.DEVELOPMENT));
    }

    @Provide
    Arbitrary<Analysis> analyses() {
        Arbitrary<Effect> effects = Combinators.combine(
                        Arbitraries.of(Effect.Kind.class),
                        Arbitraries.strings().alpha().ofMinLength(1),
                        Arbitraries.strings().alpha().list().ofMaxSize(8))
                .as(Effect::new);
        return Combinators.combine(
                        Arbitraries.of(Analysis.Kind.class), effects.list().ofMaxSize(2))
                .as((kind, found) -> new Analysis(kind, found, Set.of()));
    }

    @Property(seed = "1")
    void anEffectIsRefusedByName(@ForAll("analyses") Analysis analysis) {
        Assume.that(analysis.kind() != Analysis.Kind.CHANGE
                && !analysis.effects().isEmpty()
                && analysis.effects().get(0).kind() != Effect.Kind.TABLE_DATA);
        assertThat(decide(analysis, Level.READ, Level.READ, Set.of()))
                .isInstanceOfSatisfying(
                        Decision.Refuse.class,
                        refusal -> assertThat(refusal.reason())
                                .contains(analysis.effects().get(0).construct()));
    }

    @Property(seed = "2")
    void theLowerOfLevelAndCeilingDecides(
            @ForAll("analyses") Analysis analysis, @ForAll Level level, @ForAll Level ceiling) {
        assertThat(decide(analysis, level, ceiling, Set.of("shop")))
                .isEqualTo(decide(analysis, Collections.min(List.of(level, ceiling)), Level.WRITE, Set.of()));
    }

    @Property(seed = "3")
    void aCallerLimitedToOtherConnectionsGetsNothing(@ForAll("analyses") Analysis analysis, @ForAll Level level) {
        assertThat(decide(analysis, level, Level.READ, Set.of("other"))).isInstanceOf(Decision.Refuse.class);
    }

    @Test
    void eachLevelAllowsWhatItSays() {
        assertThat(Stream.of(Level.values())
                        .map(level -> Stream.of(Analysis.Kind.values())
                                .filter(kind -> decide(
                                                new Analysis(kind, List.of(), Set.of()), level, Level.READ, Set.of())
                                        .equals(Decision.ALLOW))
                                .toList()))
                .containsExactly(
                        List.of(),
                        List.of(Analysis.Kind.CATALOG, Analysis.Kind.PLAN),
                        List.of(Analysis.Kind.CATALOG, Analysis.Kind.PLAN, Analysis.Kind.QUERY),
                        List.of(Analysis.Kind.CATALOG, Analysis.Kind.PLAN, Analysis.Kind.QUERY),
                        List.of(Analysis.Kind.CATALOG, Analysis.Kind.PLAN, Analysis.Kind.QUERY));
    }

    private static Decision change(
            List<Effect.Kind> kinds, Caller caller, Level level, boolean readOnly, Set<Risk> confirms) {
        return new LevelPolicy()
                .decide(
                        Analysis.change(
                                kinds.stream()
                                        .map(kind -> new Effect(kind, "X"))
                                        .toList(),
                                Set.of()),
                        caller,
                        new SharedConnection(
                                "shop",
                                "engine",
                                level,
                                new Profile(
                                        "own",
                                        "#000000",
                                        Duration.ofSeconds(1),
                                        Duration.ofSeconds(1),
                                        readOnly,
                                        confirms)));
    }

    @Property(seed = "5")
    void anAgentWritesUnaskedOnlyAtWriteAndWithinTheProfile(
            @ForAll @Size(max = 2) List<Effect.Kind> further,
            @ForAll Level level,
            @ForAll boolean readOnly,
            @ForAll @Size(max = 2) Set<Risk> confirms) {
        List<Effect.Kind> kinds =
                Stream.concat(Stream.of(Effect.Kind.WRITE), further.stream()).toList();
        Decision decision = change(
                kinds, new Caller("id", "agent", Set.of(), Level.WRITE, Variables.NONE), level, readOnly, confirms);
        boolean never = kinds.stream()
                .anyMatch(
                        Set.of(Effect.Kind.CREDENTIALS, Effect.Kind.OTHER_DATABASE, Effect.Kind.UNREADABLE)::contains);
        boolean asks = level == Level.CONFIRM
                || kinds.stream()
                        .flatMap(kind -> new Effect(kind, "X").risk().stream())
                        .anyMatch(risk -> confirms.contains(risk) || risk == Risk.OUTSIDE || risk == Risk.UNKNOWN);
        assertThat(decision)
                .isInstanceOf(
                        never || readOnly || !level.includes(Level.CONFIRM)
                                ? Decision.Refuse.class
                                : asks ? Decision.Ask.class : Decision.Allow.class);
    }

    @Property(seed = "6")
    void theProfileBindsTheOwnerAtAnyLevel(@ForAll Level level) {
        assertThat(change(List.of(Effect.Kind.DROP), Caller.OWNER, level, false, Set.of(Risk.DROP)))
                .isEqualTo(Decision.ASK);
        assertThat(change(List.of(Effect.Kind.DROP), Caller.OWNER, level, false, Set.of(Risk.WRITE)))
                .isEqualTo(Decision.ASK);
        assertThat(change(List.of(Effect.Kind.SERVER), Caller.OWNER, level, false, Set.of(Risk.DROP)))
                .isEqualTo(Decision.ALLOW);
        assertThat(change(List.of(Effect.Kind.WRITE), Caller.OWNER, level, true, Set.of()))
                .isInstanceOf(Decision.Refuse.class);
        assertThat(change(List.of(), Caller.OWNER, level, true, Set.of(Risk.WRITE)))
                .isEqualTo(Decision.ALLOW);
    }

    @Property(seed = "4")
    void aPlanThatShowsTableDataNeedsReadAndExcusesNothingElse(@ForAll("analyses") Analysis analysis) {
        Analysis revealing = analysis.unrun(Optional.of(new Effect(Effect.Kind.TABLE_DATA, "f()")));
        Assume.that(analysis.kind() == Analysis.Kind.QUERY);
        assertThat(decide(revealing, Level.SCHEMA, Level.READ, Set.of())).isInstanceOf(Decision.Refuse.class);
        assertThat(decide(revealing, Level.READ, Level.READ, Set.of()))
                .isEqualTo(decide(analysis, Level.READ, Level.READ, Set.of()));
    }
}
