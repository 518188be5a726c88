package wardsql.ui.explorer.internal;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import wardsql.api.owner.SavedConnection;
import wardsql.ui.Widgets;

/** What the tree shows, from the connections, their folders and what the user has opened. For one thread. */
final class Outline {
    private final Supplier<Map<String, List<String>>> folders;
    private final Function<String, Fetches> connect;
    private final Map<String, Opened> opened = new HashMap<>();
    private final Unfolding plain = new Unfolding();

    /** A search unfolds rows its own way, and leaves the tree as it found it. */
    private Unfolding unfolding = plain;

    private Filter filter = Filter.NONE;

    private record Opened(SavedConnection connection, Fetches fetches) {}

    Outline(Supplier<Map<String, List<String>>> folders, Function<String, Fetches> connect) {
        this.folders = folders;
        this.connect = connect;
    }

    void filter(String text) {
        filter = Filter.of(text);
        unfolding = filter.isOn() ? new Unfolding() : plain;
    }

    void setOpen(Row row, boolean open) {
        unfolding.set(row, open);
        row.connection().ifPresent(connection -> {
            if (open) {
                opened.computeIfAbsent(connection.name(), name -> new Opened(connection, connect.apply(name)));
            } else if (!filter.isOn()) {
                close(connection.name());
            }
        });
    }

    void showMore(Row parent) {
        unfolding.showMore(parent);
    }

    void refresh(String connection) {
        Optional.ofNullable(opened.get(connection))
                .ifPresent(open -> open.fetches().expire());
    }

    void closeAll() {
        List.copyOf(opened.keySet()).forEach(this::close);
    }

    private void close(String connection) {
        refresh(connection);
        opened.remove(connection);
    }

    List<Row> rows(List<SavedConnection> connections) {
        closeChanged(connections);
        Map<String, List<String>> members = folders.get();
        List<Row> rows = new ArrayList<>();
        members.forEach((folder, names) -> folder(
                        folder,
                        connections.stream()
                                .filter(saved -> names.contains(saved.name()))
                                .toList())
                .ifPresent(rows::add));
        Set<String> filed = members.values().stream().flatMap(List::stream).collect(toSet());
        connections.stream()
                .filter(saved -> !filed.contains(saved.name()))
                .forEach(saved -> connection(saved, false).ifPresent(rows::add));
        if (filter.isOn() && rows.isEmpty()) {
            rows.add(Row.of(List.of("nothing"), Row.Kind.NOTE, "Nothing matches"));
        }
        int closed = connections.size() - opened.size();
        if (filter.isOn() && closed > 0) {
            rows.add(Row.of(List.of("closed"), Row.Kind.NOTE, Widgets.count(closed, "connection") + " not searched")
                    .describedAs("", "Only connections that you have expanded are searched for objects."));
        }
        return rows;
    }

    /** What was read from one database must not be shown as that of another. */
    private void closeChanged(List<SavedConnection> connections) {
        for (Opened open : List.copyOf(opened.values())) {
            String name = open.connection().name();
            if (connections.stream().noneMatch(now -> now.name().equals(name) && now.sameTargetAs(open.connection()))) {
                close(name);
            }
        }
    }

    private Optional<Row> folder(String name, List<SavedConnection> members) {
        boolean named = filter.matches(name);
        Row row = Row.of(Row.folderKey(name), Row.Kind.FOLDER, name);
        List<Row> rows = members.stream()
                .flatMap(saved -> connection(saved, named).stream())
                .toList();
        return rows.isEmpty() && !named
                ? Optional.empty()
                : Optional.of(row.branch(
                        unfolding.isOpen(row, true),
                        () -> rows.isEmpty() ? List.of(row.note("No connections")) : rows));
    }

    private Optional<Row> connection(SavedConnection saved, boolean folderMatches) {
        Row row = Row.of(saved);
        boolean named = folderMatches || filter.matches(saved.name());
        Opened open = opened.get(saved.name());
        if (open == null) {
            return named ? Optional.of(row.branch(false, List::of)) : Optional.empty();
        }
        List<Row> below = new CatalogRows(open.fetches(), unfolding, filter).below(row);
        if (below.isEmpty() && !named) {
            return Optional.empty();
        }
        List<Row> shown = below.isEmpty() ? new CatalogRows(open.fetches(), unfolding, Filter.NONE).below(row) : below;
        return Optional.of(row.branch(!filter.isOn() || unfolding.isOpen(row, true), () -> shown));
    }
}
