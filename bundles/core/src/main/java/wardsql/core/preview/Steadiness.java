package wardsql.core.preview;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wardsql.api.catalog.Catalog;
import wardsql.api.catalog.Definition;
import wardsql.api.catalog.Kinds;
import wardsql.api.catalog.Scope;
import wardsql.api.engine.LexicalRule;
import wardsql.sql.Token;
import wardsql.sql.Tokens;

/** Whether an expression gives in a read what it will give in the write. */
final class Steadiness {
    private static final int DEEPEST = 8;

    /** Chance, counters, the state of the session, and a choice among equal rows. */
    private static final Pattern ERRATIC = Pattern.compile(
            "(?i)\\b(rand|\\w*random\\w*|\\w*uuid\\w+|uuid(?=\\W{0,2}\\(\\s*\\d*\\s*\\))|sys_guid|newid|(clock|statement)_timestamp|timeofday|sysdate"
                    + "|current_query\\w*|current_setting|getvariable|(next|curr|last)val|last_insert\\w+|identity_val_local|row_count|found_rows"
                    + "|(total_)?changes|connection_id|txid_\\w+|pg_\\w+|inet_client\\w+|is_(free|used)_lock"
                    + "|row_number|ntile|lag|lead|(first|last|nth|any)_value)[\"`]?\\s*\\("
                    + "|\\b(TABLESAMPLE|USING SAMPLE|LIMIT|OFFSET|FETCH|ROWNUM|DISTINCT ON|(NEXT|PREVIOUS) VALUE|pg_stat\\w+|pg_settings|pg_locks|processlist)\\b"
                    + "|(?<![<@] ?)@(?! ?[>@?]| @)");

    /** The time, and any other function that has nothing but its surroundings to go by. */
    private static final Pattern CLOCK = Pattern.compile(
            "(?i)\\b((current[_ ]|local|utc_)(date|time|timestamp)\\b|(now|curtime|age)\\s*\\()|'(now|today|tomorrow|yesterday)'"
                    + "|\\w\\s*\\(\\s*\\)|strftime\\s*\\([^,]*\\)");

    /** The names that stand for a view or routine which is erratic, or tells the time. */
    private final Set<String> erratic = new HashSet<>();

    private final Set<String> timed = new HashSet<>();
    private final boolean atIsOperator;

    Steadiness(Catalog catalog, Fragments fragments) {
        atIsOperator = catalog.lexicalRules().contains(LexicalRule.DOLLAR_QUOTES);
        Map<String, String> sources = new HashMap<>();
        Set<String> asked = new HashSet<>();
        Set<String> names = fragments.tokens.list().stream()
                .filter(Token::isName)
                .flatMap(token -> Stream.of(token.value(), fragments.name(token)))
                .collect(toSet());
        for (int depth = 0; asked.addAll(names); depth++) {
            if (depth > DEEPEST) {
                throw new NoPreview("Its views and functions are nested too deeply.");
            }
            Set<String> spellings = names.stream()
                    .flatMap(name -> Stream.of(name, folded(name)))
                    .collect(toSet());
            List<Definition> found = catalog.definitions(
                    new Scope(Optional.empty(), spellings, Set.of(Kinds.VIEW, Kinds.ROUTINE), false, ""));
            found.forEach(each -> sources.merge(
                    folded(each.object().name().name()), each.text(), (one, other) -> one + "\n" + other));
            names = found.stream()
                    .flatMap(each -> words(each.text()))
                    .filter(word -> !asked.contains(word))
                    .collect(toSet());
        }
        spread(sources, erratic, source -> erraticPart(source).isPresent());
        spread(sources, timed, source -> CLOCK.matcher(source).find());
    }

    private static void spread(Map<String, String> sources, Set<String> marked, Predicate<String> itself) {
        for (int before = -1; before < marked.size(); ) {
            before = marked.size();
            sources.forEach((name, source) -> {
                if (itself.test(source) || words(source).map(Steadiness::folded).anyMatch(marked::contains)) {
                    marked.add(name);
                }
            });
        }
    }

    /** What may choose other rows in the write than in a read just before it. */
    Optional<String> erraticPart(Tokens run) {
        return erraticPart(text(run))
                .or(() -> names(run).filter(erratic::contains).findFirst());
    }

    private Optional<String> erraticPart(String text) {
        return ERRATIC.matcher(text)
                .results()
                .map(MatchResult::group)
                .filter(part -> !part.equals("@") || !atIsOperator)
                .map(part -> part.equals("@")
                        ? "a variable"
                        : part.endsWith("(") ? part.replaceFirst("\\s*\\($", "()") : part.toUpperCase(Locale.ROOT))
                .findFirst();
    }

    /** Whether its value will still be the same once the owner has answered. */
    boolean isSteady(Tokens run) {
        return erraticPart(run).isEmpty()
                && !CLOCK.matcher(text(run)).find()
                && names(run).noneMatch(timed::contains);
    }

    private static String text(Tokens run) {
        return run.list().stream()
                .map(token -> token.type() != Token.Type.STRING
                                || token.value().matches("(?i)'(now|today|tomorrow|yesterday)'")
                        ? token.value()
                        : "''")
                .collect(joining(" "));
    }

    private static Stream<String> names(Tokens run) {
        return run.list().stream().filter(Token::isName).map(token -> folded(token.value()));
    }

    private static Stream<String> words(String source) {
        return Stream.of(source.split("[^\\p{L}\\p{N}_]+", -1)).filter(word -> !word.isEmpty());
    }

    private static String folded(String name) {
        return name.toLowerCase(Locale.ROOT);
    }
}
