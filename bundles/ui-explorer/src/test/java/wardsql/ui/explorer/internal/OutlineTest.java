package wardsql.ui.explorer.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Level;
import wardsql.api.Profile;
import wardsql.api.catalog.Catalog;
import wardsql.api.catalog.CatalogObject;
import wardsql.api.catalog.Kinds;
import wardsql.api.catalog.ObjectId;
import wardsql.api.catalog.ObjectName;
import wardsql.api.catalog.Schema;
import wardsql.api.owner.Databases;
import wardsql.api.owner.PasswordSource;
import wardsql.api.owner.SavedConnection;
import wardsql.api.tool.GatedDatabase;

class OutlineTest {
    private final Deque<Runnable> waiting = new ArrayDeque<>();
    private final List<String> fetched = new ArrayList<>();
    private final Outline outline =
            new Outline(Map::of, name -> new Fetches(name, databases(), waiting::add, Runnable::run));
    private List<SavedConnection> connections = List.of(saved("shop", "one"), saved("stock", "one"));
    private List<String> tables = List.of("big_orders", "orders", "people");
    private boolean down;

    @Test
    void nothingIsFetchedUntilAConnectionIsOpened() {
        assertThat(shown()).containsExactly("shop", "stock");
        outline.filter("sto");
        assertThat(shown()).containsExactly("stock", "2 connections not searched");
        assertThat(fetched).isEmpty();
    }

    @Test
    void aFilterPutsTheExactNameFirstAndLeavesTheTreeAsItWas() {
        open("shop");
        List<String> before = shown();
        assertThat(before).containsExactly("shop", "main", "Tables", "big_orders", "orders", "people", "stock");
        outline.filter("ORDERS");
        assertThat(shown())
                .containsExactly("shop", "main", "Tables", "orders", "big_orders", "1 connection not searched");
        outline.filter("main.p le");
        assertThat(shown()).contains("people").doesNotContain("orders");
        outline.setOpen(row("shop"), false);
        outline.filter("");
        assertThat(shown()).isEqualTo(before);
        assertThat(fetched).containsOnly("shop");
    }

    @Test
    void aLongListComesInPages() {
        tables = IntStream.range(0, 50_000).mapToObj(i -> "t" + i).toList();
        open("shop");
        assertThat(row("Tables").children()).hasSize(201);
        outline.showMore(row("Tables"));
        assertThat(row("Tables").children()).hasSize(401);
        assertThat(row("Show 200 more").detail()).isEqualTo("49,600 left");
        outline.filter("t49999");
        assertThat(shown()).contains("t49999");
    }

    @Test
    void aFailureIsARowUntilARefreshSucceeds() {
        down = true;
        open("shop");
        assertThat(row("Failed. Try again").tip()).isEqualTo("Down.");
        down = false;
        outline.refresh("shop");
        assertThat(shown()).contains("orders");
    }

    @Test
    void aConnectionThatPointsElsewhereLosesItsObjects() {
        open("shop");
        assertThat(shown()).contains("orders");
        connections = List.of(saved("shop", "two"));
        assertThat(shown()).containsExactly("shop");
    }

    @Test
    void anAnswerFromBeforeARefreshIsDropped() {
        open("shop");
        assertThat(visible(outline.rows(connections)).map(Row::label)).contains("Loading…");
        Runnable early = waiting.pop();
        outline.refresh("shop");
        List<String> fresh = shown();
        down = true;
        early.run();
        assertThat(shown()).isEqualTo(fresh).contains("orders");
    }

    private void open(String label) {
        outline.setOpen(row(label), true);
    }

    private Row row(String label) {
        return settled().filter(row -> row.label().equals(label)).findFirst().orElseThrow();
    }

    private List<String> shown() {
        return settled().map(Row::label).toList();
    }

    private Stream<Row> settled() {
        List<Row> rows = outline.rows(connections);
        while (!waiting.isEmpty()) {
            waiting.pop().run();
            rows = outline.rows(connections);
        }
        return visible(rows);
    }

    private static Stream<Row> visible(List<Row> rows) {
        return rows.stream()
                .flatMap(row -> Stream.concat(Stream.of(row), visible(row.open() ? row.children() : List.of())));
    }

    private static SavedConnection saved(String name, String host) {
        return new SavedConnection(
                name,
                "any",
                Map.of("host", host),
                PasswordSource.NONE,
                Level.NONE,
                Profile.DEVELOPMENT,
                Optional.empty(),
                4);
    }

    @SuppressWarnings("unchecked")
    private Databases databases() {
        Catalog catalog = fake(
                Catalog.class,
                (self, method, arguments) -> method.getName().equals("schemas")
                        ? List.of(new Schema("main", false))
                        : tables.stream()
                                .map(name -> new CatalogObject(
                                        new ObjectId(new ObjectName("main", name), Kinds.TABLE, ""),
                                        Optional.empty(),
                                        OptionalLong.empty(),
                                        "",
                                        ""))
                                .toList());
        GatedDatabase database = fake(
                GatedDatabase.class,
                (self, method, arguments) -> ((Function<Catalog, Object>) arguments[0]).apply(catalog));
        return fake(Databases.class, (self, method, arguments) -> {
            fetched.add((String) arguments[0]);
            if (down) {
                throw new Failure(ErrorCode.CONNECTION_FAILED, "Down.");
            }
            return database;
        });
    }

    private static <T> T fake(Class<T> type, InvocationHandler answers) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, answers));
    }
}
