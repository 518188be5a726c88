package wardsql.sql.plan;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import wardsql.api.catalog.Catalog;
import wardsql.api.catalog.Key;
import wardsql.api.catalog.ObjectName;
import wardsql.api.catalog.Scope;
import wardsql.api.diagnosis.IndexCandidate;
import wardsql.api.diagnosis.IndexCandidate.Fold;
import wardsql.api.diagnosis.IndexCandidate.Part;
import wardsql.api.engine.LexicalRule;
import wardsql.sql.Lexer;
import wardsql.sql.Token;
import wardsql.sql.Tokens;

/** Derives indexes for one table from the conditions on it: equalities first, then one range or the order. */
final class IndexAdvisor {
    private static final int MOST_PARTS = 3;

    private final ObjectName table;
    private final Set<LexicalRule> rules;
    private final Map<String, String> columns = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final List<List<String>> indexed = new ArrayList<>();

    /** @param withColumn whether the other side is a column too */
    private record Use(Part part, boolean isEquality, boolean withColumn) {}

    IndexAdvisor(ObjectName table, Catalog catalog) {
        this.table = table;
        rules = catalog.lexicalRules();
        Scope scope = Scope.of(table);
        catalog.columns(scope).forEach(column -> columns.put(column.name(), column.name()));
        catalog.keys(scope).stream()
                .filter(key -> key.kind() != Key.Kind.FOREIGN)
                .forEach(key -> indexed.add(key.columns()));
        catalog.indexes(scope).stream()
                .filter(index -> index.detail().isEmpty())
                .forEach(index -> indexed.add(index.columns()));
    }

    /** @param repeated whether the table is read for each row of another, whose columns are then as good as values */
    List<IndexCandidate> candidates(
            Set<String> aliases, List<String> filters, List<String> joins, List<String> sortKeys, boolean repeated) {
        List<Use> uses = filters.stream()
                .flatMap(filter -> uses(filter, aliases).stream())
                .filter(use -> (repeated || !use.withColumn()) && (use.isEquality() || !exists(List.of(use.part()))))
                .toList();
        List<List<Part>> keys = new ArrayList<>();
        if (filters.stream()
                .anyMatch(filter ->
                        Lexer.lexReadable(filter, rules).list().stream().anyMatch(token -> token.isWord("OR")))) {
            uses.forEach(use -> keys.add(List.of(use.part())));
        } else {
            Stream<Part> last = Stream.concat(
                            order(sortKeys, aliases).stream(),
                            uses.stream().filter(use -> !use.isEquality()).map(Use::part))
                    .limit(1);
            keys.add(Stream.concat(uses.stream().filter(Use::isEquality).map(Use::part), last)
                    .distinct()
                    .limit(MOST_PARTS)
                    .toList());
        }
        if (keys.stream().allMatch(List::isEmpty)) {
            joins.stream()
                    .flatMap(join -> uses(join, aliases).stream())
                    .filter(use -> use.isEquality() && use.withColumn())
                    .map(use -> List.of(use.part()))
                    .filter(parts -> !exists(parts))
                    .findFirst()
                    .ifPresent(keys::add);
        }
        return keys.stream()
                .filter(parts -> !parts.isEmpty() && !exists(parts))
                .map(parts -> new IndexCandidate(table, parts))
                .toList();
    }

    private boolean exists(List<Part> parts) {
        Set<String> wanted = parts.stream()
                .map(part -> part.fold() == Fold.NONE ? part.column() : "")
                .collect(toSet());
        return indexed.stream()
                .anyMatch(index ->
                        wanted.equals(new HashSet<>(index.subList(0, Math.min(index.size(), parts.size())))));
    }

    private List<Part> order(List<String> sortKeys, Set<String> aliases) {
        return sortKeys.stream()
                .limit(1)
                .flatMap(key -> {
                    Tokens tokens = Lexer.lexReadable(key, rules);
                    int at = tokens.at(1).is('.') ? 2 : 0;
                    boolean alone = at + 1 == tokens.size()
                            || tokens.at(at + 1).isWord("ASC", "DESC")
                            || tokens.at(at + 1).is(',');
                    return column(tokens, at, aliases).filter(name -> alone).stream();
                })
                .map(name -> new Part(name, Fold.NONE))
                .toList();
    }

    private Optional<String> column(Tokens tokens, int at, Set<String> aliases) {
        boolean own = !tokens.at(at - 1).is('.')
                || aliases.contains(tokens.at(at - 2).value().toLowerCase(Locale.ROOT));
        boolean plain = tokens.at(at).isName()
                && !tokens.at(at - 1).is(':')
                && !tokens.at(at + 1).is('.')
                && !tokens.at(at + 1).is('(');
        return own && plain ? Optional.ofNullable(columns.get(tokens.at(at).value())) : Optional.empty();
    }

    private List<Use> uses(String condition, Set<String> aliases) {
        Tokens tokens = Lexer.lexReadable(condition, rules);
        List<Use> uses = new ArrayList<>();
        boolean inSelectList = false;
        for (int i = 0; i < tokens.size(); i++) {
            inSelectList = tokens.at(i).isWord("SELECT", "HAVING")
                    || (inSelectList && !tokens.at(i).isWord("FROM"));
            Optional<String> column = column(tokens, i, aliases);
            if (column.isPresent() && !inSelectList) {
                use(tokens, i, column.get()).ifPresent(uses::add);
            }
        }
        return uses;
    }

    /** Widens the column to its operand, through brackets, casts to text and a change of case; then looks at the operator. */
    private static Optional<Use> use(Tokens tokens, int at, String column) {
        int before = at - 1;
        while (tokens.at(before).is('.')) {
            before -= 2;
        }
        int after = at + 1;
        Fold fold = Fold.NONE;
        while (true) {
            if (tokens.at(after).is(':') && tokens.at(after + 2).isWord("TEXT", "BPCHAR")) {
                after += 3;
            } else if (tokens.at(before).is('(') && tokens.at(after).is(')')) {
                Token function = tokens.at(--before);
                after++;
                if (function.isWord("LOWER", "LCASE", "UPPER", "UCASE")) {
                    fold = function.isWord("LOWER", "LCASE") ? Fold.LOWER : Fold.UPPER;
                    before--;
                } else if (!startsOperand(function) && function.type() != Token.Type.OPERATOR) {
                    return Optional.empty();
                }
            } else {
                break;
            }
        }
        Part part = new Part(column, fold);
        Token next = tokens.at(after);
        if (startsOperand(tokens.at(before))) {
            int other =
                    next.type() == Token.Type.OPERATOR && tokens.at(after + 1).is('=') ? after + 2 : after + 1;
            boolean equality = next.is('=')
                    || next.isWord("IN")
                    || (next.isWord("IS") && tokens.at(after + 1).isWord("NULL"));
            boolean range = (next.value().matches("[<>]=?")
                            && !tokens.at(after + 1).is('>'))
                    || next.isWord("BETWEEN")
                    || (next.isWord("LIKE") && tokens.at(after + 1).value().matches("(?s)'[^%_].*"));
            return equality || range ? Optional.of(new Use(part, equality, isColumn(tokens, other))) : Optional.empty();
        }
        boolean reversed = tokens.at(before).is('=')
                && tokens.at(before - 1).type() != Token.Type.OPERATOR
                && next.type() != Token.Type.OPERATOR
                && !next.is(':');
        return reversed
                ? Optional.of(new Use(
                        part,
                        true,
                        tokens.at(before - 1).isName() && !tokens.at(before - 2).is(':')))
                : Optional.empty();
    }

    private static boolean startsOperand(Token before) {
        return before.equals(Token.NOTHING) || before.is('(') || before.isWord("WHERE", "AND", "OR", "ON");
    }

    private static boolean isColumn(Tokens tokens, int at) {
        Token after = tokens.at(at + 1);
        return tokens.at(at).isName()
                && !after.is('(')
                && after.type() != Token.Type.STRING
                && !tokens.at(at).isWord("NULL", "TRUE", "FALSE", "CURRENT_DATE", "CURRENT_TIMESTAMP", "ANY");
    }
}
