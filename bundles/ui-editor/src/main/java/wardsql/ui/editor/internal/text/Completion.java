package wardsql.ui.editor.internal.text;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wardsql.api.catalog.Catalog;
import wardsql.api.catalog.Key;
import wardsql.api.catalog.ObjectName;
import wardsql.api.catalog.Table;
import wardsql.api.engine.LexicalRule;
import wardsql.api.tool.GatedDatabase;
import wardsql.sql.Lexer;
import wardsql.sql.Mention;
import wardsql.sql.Script;
import wardsql.sql.Token;
import wardsql.sql.Tokens;
import wardsql.ui.Icon;
import wardsql.ui.Keywords;

/** What could stand at the caret, going by the statement's tables, their aliases and the keys between them. */
public final class Completion {
    private static final int MOST = 100;

    private final Catalog catalog;
    private final KnownSchema schema;
    private final List<Aliased> mentioned = new ArrayList<>();

    private record Aliased(Table table, String alias, String written) {}

    private Completion(Catalog catalog, KnownSchema schema) {
        this.catalog = catalog;
        this.schema = schema;
    }

    /** Where the word that ends at the caret starts. */
    public static int wordStart(String text, int caret) {
        int start = caret;
        while (start > 0 && (Character.isLetterOrDigit(text.charAt(start - 1)) || text.charAt(start - 1) == '_')) {
            start--;
        }
        return start;
    }

    /** The best first. There are none inside a string or comment. */
    public static List<Proposal> at(
            String text, int caret, Set<LexicalRule> rules, KnownSchema schema, GatedDatabase database) {
        int start = wordStart(text, caret);
        // A letter stands in for the word, which may be empty or a keyword so far.
        String probe = text.substring(0, start) + "x" + text.substring(caret);
        for (Tokens statement : Script.split(Lexer.lexWhole(probe, rules))) {
            int index = (int) statement.list().stream()
                    .takeWhile(token -> token.start() < start)
                    .count();
            if (statement.at(index).start() == start && statement.at(index).isName()) {
                List<Proposal> all = database.withCatalog(catalog -> {
                    synchronized (schema) {
                        schema.dropIfOld();
                        return new Completion(catalog, schema).proposals(probe, statement, index);
                    }
                });
                return best(all, text.substring(start, caret));
            }
        }
        return List.of();
    }

    private static List<Proposal> best(List<Proposal> all, String typed) {
        String word = typed.toLowerCase(Locale.ROOT);
        boolean lowerCase = !typed.isEmpty() && typed.equals(word);
        return Stream.concat(
                        all.stream()
                                .filter(proposal ->
                                        proposal.name().toLowerCase(Locale.ROOT).startsWith(word)),
                        all.stream()
                                .filter(proposal -> !proposal.detail().isEmpty()
                                        && proposal.name()
                                                .toLowerCase(Locale.ROOT)
                                                .contains(word)))
                .map(proposal -> lowerCase && proposal.detail().isEmpty()
                        ? new Proposal(proposal.name(), proposal.text().toLowerCase(Locale.ROOT), "", proposal.icon())
                        : proposal)
                .distinct()
                .limit(MOST)
                .toList();
    }

    private List<Proposal> proposals(String text, Tokens statement, int index) {
        Token before = statement.at(index - 1);
        String own = statement.at(index).spelling(text);
        List<Mention> mentions = Mention.tablesIn(Span.of(statement).in(text), catalog.lexicalRules());
        String head =
                text.substring(statement.at(0).start(), statement.at(index).start());
        boolean isTable = Mention.in(head + own, catalog.lexicalRules()).size()
                > Mention.in(head, catalog.lexicalRules()).size();
        for (Mention mention : mentions) {
            schema.table(catalog, mention.reference())
                    .ifPresent(table -> mentioned.add(new Aliased(
                            table,
                            mention.alias(),
                            mention.alias().equals(mention.name())
                                    ? mention.reference()
                                    : mention.alias().matches("\\w+")
                                            ? mention.alias()
                                            : catalog.written(mention.alias()))));
        }
        if (before.is('.')) {
            return members(statement.at(index - 2).spelling(text)).toList();
        } else if (isTable) {
            Stream<Proposal> tables = schema.tables(catalog).stream().map(named -> table(named, named.reference()));
            return Stream.concat(before.isWord("JOIN") ? joins() : Stream.of(), tables)
                    .toList();
        }
        Stream<Proposal> conditions =
                before.isWord("ON") ? conditions(Mention.tablesIn(head, catalog.lexicalRules())) : Stream.of();
        Stream<Proposal> columns =
                mentioned.stream().flatMap(each -> columns(each, mentioned.size() > 1 ? each.written() + "." : ""));
        Stream<Proposal> keywords = Keywords.ALL.stream().map(word -> new Proposal(word, word, "", Icon.CODE));
        return Stream.of(conditions, columns, keywords).flatMap(each -> each).toList();
    }

    /** The columns of an alias or a table, or else the tables of a schema. */
    private Stream<Proposal> members(String qualifier) {
        return mentioned.stream()
                .filter(each -> each.alias().equalsIgnoreCase(qualifier))
                .findFirst()
                .map(each -> columns(each, ""))
                .orElseGet(() -> schema.tables(catalog).stream()
                        .filter(named -> named.object().name().schema().equalsIgnoreCase(qualifier))
                        .map(named -> table(
                                named, catalog.written(named.object().name().name()))));
    }

    private static Proposal table(KnownSchema.Named named, String text) {
        return new Proposal(named.object().name().name(), text, named.object().kind(), Icon.TABLE);
    }

    private Stream<Proposal> columns(Aliased of, String qualifier) {
        List<String> key = of.table().primaryKey();
        return of.table().columns().stream()
                .map(column -> new Proposal(
                        column.name(),
                        qualifier + catalog.written(column.name()),
                        column.type().isEmpty() ? "column" : column.type(),
                        key.contains(column.name()) ? Icon.KEY : Icon.COLUMN));
    }

    /** Each table that a foreign key links with a mentioned one, with an alias and its condition. */
    private Stream<Proposal> joins() {
        List<Proposal> joins = new ArrayList<>();
        for (Aliased known : mentioned) {
            ObjectName name = known.table().object().name();
            for (Key key : schema.foreignKeys(catalog)) {
                ObjectName target = key.target().orElseThrow();
                boolean outgoing = key.table().equals(name);
                if (outgoing || target.equals(name)) {
                    ObjectName other = outgoing ? target : key.table();
                    String alias = freeAlias(other.name());
                    String condition =
                            outgoing ? condition(key, known.written(), alias) : condition(key, alias, known.written());
                    joins.add(new Proposal(
                            other.name(),
                            catalog.reference(other) + " " + alias + " ON " + condition,
                            "join",
                            Icon.LINK));
                }
            }
        }
        return joins.stream();
    }

    /** The conditions between the table that was named last and the others. */
    private Stream<Proposal> conditions(List<Mention> earlier) {
        String last = earlier.isEmpty() ? "" : earlier.get(earlier.size() - 1).alias();
        return mentioned.stream()
                .flatMap(from -> from.table().keys().stream()
                        .flatMap(key -> mentioned.stream()
                                .filter(to -> !to.equals(from)
                                        && key.target()
                                                .equals(Optional.of(
                                                        to.table().object().name())))
                                .filter(to ->
                                        from.alias().equals(last) || to.alias().equals(last))
                                .map(to -> condition(key, from.written(), to.written()))
                                .map(condition -> new Proposal(condition, condition, "foreign key", Icon.LINK))));
    }

    private String condition(Key key, String from, String to) {
        return IntStream.range(0, key.columns().size())
                .mapToObj(i -> from + "." + catalog.written(key.columns().get(i)) + " = " + to + "."
                        + catalog.written(key.targetColumns().get(i)))
                .collect(joining(" AND "));
    }

    private String freeAlias(String table) {
        String initials = Stream.of(table.toLowerCase(Locale.ROOT).split("[^a-z]+", -1))
                .filter(part -> !part.isEmpty())
                .limit(2)
                .map(part -> part.substring(0, 1))
                .collect(joining());
        String stem = initials.isEmpty() ? "t" : initials;
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> number == 1 ? stem : stem + number)
                .filter(alias -> !Keywords.has(alias)
                        && mentioned.stream().noneMatch(each -> each.alias().equalsIgnoreCase(alias)))
                .findFirst()
                .orElseThrow();
    }
}
