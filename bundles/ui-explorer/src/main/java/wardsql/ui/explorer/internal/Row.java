package wardsql.ui.explorer.internal;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import wardsql.api.catalog.CatalogObject;
import wardsql.api.owner.SavedConnection;
import wardsql.ui.Selected;

/**
 * One line of the tree, with those below it.
 *
 * @param key tells it from all other rows, and stays the same from one outline to the next
 * @param detail shown at the right
 * @param children a row that is closed has one stand-in, so that it can be opened
 */
record Row(
        List<Object> key,
        Kind kind,
        String label,
        String detail,
        String tip,
        Optional<Selected> selected,
        Optional<SavedConnection> connection,
        boolean open,
        List<Row> children) {
    enum Kind {
        FOLDER,
        CONNECTION,
        SCHEMA,
        GROUP,
        TABLE,
        VIEW,
        OBJECT,
        COLUMN,
        PRIMARY_KEY,
        FOREIGN_KEY,
        MORE,
        NOTE,
        FAILURE
    }

    static Row of(List<Object> key, Kind kind, String label) {
        return new Row(key, kind, label, "", "", Optional.empty(), Optional.empty(), false, List.of());
    }

    static Row of(SavedConnection saved) {
        String address = Stream.of("host", "database")
                .map(saved.fields()::get)
                .filter(Objects::nonNull)
                .collect(joining("/"));
        String tip = (saved.engine() + " " + address).strip() + "\nProfile: "
                + saved.profile().name() + "\n" + Access.explanation(saved.level());
        return new Row(
                connectionKey(saved.name()),
                Kind.CONNECTION,
                saved.name(),
                "agents: " + saved.level(),
                tip,
                Optional.of(Selected.of(saved.name())),
                Optional.of(saved),
                false,
                List.of());
    }

    static List<Object> connectionKey(String name) {
        return List.of(Kind.CONNECTION, name);
    }

    static List<Object> folderKey(String name) {
        return List.of(Kind.FOLDER, name);
    }

    /** A row to go below this one, about the same selection unless it is a schema. */
    Row child(Object id, Kind childKind, String childLabel) {
        Optional<Selected> about = childKind == Kind.SCHEMA
                ? selected.map(old -> new Selected(old.connection(), Optional.of(childLabel), Optional.empty()))
                : selected;
        return new Row(List.of(key, id), childKind, childLabel, "", "", about, Optional.empty(), false, List.of());
    }

    Row note(String text) {
        return child(Kind.NOTE, Kind.NOTE, text);
    }

    Row describedAs(String newDetail, String newTip) {
        return new Row(key, kind, label, newDetail, newTip, selected, connection, open, children);
    }

    Row about(CatalogObject object) {
        return new Row(
                key,
                kind,
                label,
                detail,
                tip,
                selected.map(old ->
                        new Selected(old.connection(), Optional.of(object.name().schema()), Optional.of(object))),
                connection,
                open,
                children);
    }

    /** Asks for the rows below only if it is open, which is what makes the tree lazy. */
    Row branch(boolean isOpen, Supplier<List<Row>> below) {
        return new Row(
                key,
                kind,
                label,
                detail,
                tip,
                selected,
                connection,
                isOpen,
                isOpen ? below.get() : List.of(note("Loading…")));
    }

    /** The names of the connections that it is or holds. */
    Stream<String> connections() {
        return connection
                .map(saved -> Stream.of(saved.name()))
                .orElseGet(() -> children.stream().flatMap(Row::connections));
    }

    boolean isColumn() {
        return kind == Kind.COLUMN || kind == Kind.PRIMARY_KEY || kind == Kind.FOREIGN_KEY;
    }
}
