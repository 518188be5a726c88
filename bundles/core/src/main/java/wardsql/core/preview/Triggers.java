package wardsql.core.preview;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import wardsql.api.catalog.Catalog;
import wardsql.api.catalog.CatalogObject;
import wardsql.api.catalog.Definition;
import wardsql.api.catalog.Kinds;
import wardsql.api.catalog.ObjectName;
import wardsql.api.catalog.Scope;
import wardsql.sql.Lexer;
import wardsql.sql.Tokens;

/** Words the triggers that a write fires. */
final class Triggers {
    private Triggers() {}

    /**
     * Gives a sentence for each trigger of the tables that listens for the verb.
     *
     * @param certain the table, if any, in which rows are known to change; on the others a trigger only may fire
     * @param columns those that an UPDATE sets
     */
    static List<String> firing(
            Catalog catalog,
            Collection<ObjectName> tables,
            Optional<ObjectName> certain,
            String verb,
            Set<String> columns,
            boolean anyRows) {
        List<String> sentences = new ArrayList<>();
        for (CatalogObject trigger : Scope.of(tables).stream()
                .flatMap(scope -> catalog.children(scope).stream())
                .toList()) {
            if (!trigger.kind().equals(Kinds.TRIGGER) || trigger.detail().endsWith(", disabled")) {
                continue;
            }
            Tokens tokens = Lexer.lexReadable(source(catalog, trigger), catalog.lexicalRules());
            Tokens events = tokens.slice(0, tokens.find(0, token -> token.isWord("ON")));
            Tokens terms = tokens.slice(
                    0,
                    tokens.find(
                            events.size(), token -> token.isWord("BEGIN", "EXECUTE", "INSERT", "UPDATE", "DELETE")));
            Tokens watched = events.from(events.find(0, token -> token.isWord("OF")) + 1);
            boolean listens = Fragments.has(events, verb)
                    && (!verb.equals("UPDATE")
                            || watched.size() == 0
                            || watched.list().stream()
                                    .anyMatch(token -> columns.stream().anyMatch(token.value()::equalsIgnoreCase)));
            boolean perStatement = Fragments.has(terms, "STATEMENT");
            if (listens && (anyRows || perStatement)) {
                boolean before = !Fragments.has(events, "AFTER");
                sentences.add("The trigger " + catalog.written(trigger.name().name()) + " on "
                        + catalog.reference(trigger.parent().orElseThrow())
                        + (trigger.parent().equals(certain) && !Fragments.has(terms, "WHEN") ? " fires " : " may fire ")
                        + (before ? "before " : "after ") + verb
                        + (before && !perStatement && !verb.equals("DELETE") ? ", and can change the values." : "."));
            }
        }
        return sentences;
    }

    /** Its whole definition, unless its detail says as much. */
    private static String source(Catalog catalog, CatalogObject trigger) {
        return trigger.detail().contains(" FOR EACH ")
                ? trigger.detail()
                : catalog.definitions(Scope.of(trigger.name()).ofKinds(Set.of(Kinds.TRIGGER))).stream()
                        .map(Definition::text)
                        .filter(text -> text.matches("(?is)CREATE\\s+(\\w+\\s+)?TRIGGER\\b.*"))
                        .findFirst()
                        .orElse(trigger.detail());
    }
}
