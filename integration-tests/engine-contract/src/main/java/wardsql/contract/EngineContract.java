package wardsql.contract;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.catalog.Catalog;
import wardsql.api.catalog.CatalogObject;
import wardsql.api.catalog.Ddl;
import wardsql.api.catalog.Definition;
import wardsql.api.catalog.Index;
import wardsql.api.catalog.Key;
import wardsql.api.catalog.Scope;
import wardsql.api.catalog.Table;
import wardsql.api.catalog.TableColumn;
import wardsql.api.diagnosis.Plan;
import wardsql.api.diagnosis.PlanNode;
import wardsql.api.diagnosis.PlanRequest;
import wardsql.api.engine.Access;
import wardsql.api.engine.AnalysedStatement;
import wardsql.api.engine.Analysis;
import wardsql.api.engine.ConnectionField;
import wardsql.api.engine.Engine;
import wardsql.api.engine.ParsedUrl;
import wardsql.api.engine.ReadTransaction;
import wardsql.api.engine.Session;
import wardsql.api.engine.SqlFailure;
import wardsql.api.engine.WriteSession;

/**
 * What the core expects of every engine: its catalog, values, guard, paging, timeout, cancellation and reconnection.
 * Extend it in a JUnit 5 test, implement {@link #create}, and override what differs.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
public abstract class EngineContract {
    private static final Duration AMPLE = Duration.ofMinutes(5);
    private static final String ENDLESS =
            " FROM contract_numbers a, contract_numbers b, contract_numbers c, contract_numbers d, contract_numbers e, contract_numbers f";
    private static final String SLOW = "SELECT MAX(a.n + b.n + c.n + d.n + e.n + f.n)" + ENDLESS;

    private @Nullable Subject subject;

    /**
     * An engine and a database for it.
     *
     * @param fields those that the URL does not give
     */
    public record Subject(Engine engine, String url, Map<String, String> fields) {
        public Subject(Engine engine, String url) {
            this(engine, url, Map.of());
        }
    }

    /**
     * Makes an empty database and runs these statements of standard SQL in it, without the engine.
     *
     * @param folder an empty one, for a database that lives in a file
     */
    protected abstract Subject create(Path folder, List<String> statements) throws Exception;

    /** Runs statements on a connection, and closes it. */
    public static void execute(Connection connection, List<String> statements) throws SQLException {
        try (connection;
                Statement statement = connection.createStatement()) {
            for (String sql : statements) {
                statement.execute(sql);
            }
        }
    }

    /** Whether {@link Session#cancel} stops a statement. If not, its timeout must. */
    protected boolean canCancel() {
        return true;
    }

    /** Whether the engine gives plans. If not, it must say so. */
    protected boolean hasPlans() {
        return true;
    }

    /** Whether the engine has sessions that write. If not, it must say so. */
    protected boolean canWrite() {
        return true;
    }

    /** Whether a {@code DECIMAL} column is exact. If not, its values must come back as floats. */
    protected boolean hasDecimals() {
        return true;
    }

    /** What must follow {@code SELECT} for a cross join to give its first rows before it has made them all. */
    protected String streamingHint() {
        return "";
    }

    /** How the first parameter is written. */
    protected String parameter() {
        return "?";
    }

    /** Ends a session behind its back, as a restart of its server would. */
    protected void disconnect(Session session) throws Exception {
        session.close();
    }

    @BeforeAll
    final void createDatabase(@TempDir Path folder) throws Exception {
        subject = create(
                folder,
                List.of(
                        "CREATE TABLE contract_customers (region INTEGER NOT NULL, id INTEGER NOT NULL, name VARCHAR(50), PRIMARY KEY (id, region))",
                        "CREATE TABLE contract_orders (id INTEGER NOT NULL PRIMARY KEY, customer_id INTEGER, region INTEGER, total DECIMAL(10,2), big BIGINT, placed DATE, ratio DOUBLE PRECISION, FOREIGN KEY (customer_id, region) REFERENCES contract_customers (id, region))",
                        "CREATE INDEX contract_by_date ON contract_orders (placed, big)",
                        "CREATE VIEW contract_names AS SELECT name FROM contract_customers",
                        "CREATE TABLE contract_numbers (n INTEGER)",
                        "INSERT INTO contract_customers VALUES (1, 1, 'Zoë \"O''Hara\"; 名前'), (1, 2, ''), (1, 3, NULL)",
                        "INSERT INTO contract_orders VALUES (1, 1, 1, 19.90, 9007199254740993, '2024-03-10', 0.25), (2, NULL, NULL, NULL, NULL, NULL, NULL)",
                        IntStream.rangeClosed(1, 100)
                                .mapToObj(n -> "(" + n + ")")
                                .collect(Collectors.joining(", ", "INSERT INTO contract_numbers VALUES ", ""))));
    }

    private Session open() {
        return open(requireNonNull(subject).engine()::open);
    }

    private <T> T open(BiFunction<Map<String, String>, Optional<String>, T> opening) {
        Subject tested = requireNonNull(subject);
        ParsedUrl url = tested.engine().parse(tested.url());
        Map<String, String> fields = new HashMap<>(url.fields());
        fields.putAll(tested.fields());
        return opening.apply(fields, url.password());
    }

    private static KeptRows read(Session session, Duration timeout, int most, String sql, Object... parameters) {
        try (ReadTransaction transaction = session.beginRead(timeout)) {
            AnalysedStatement statement = transaction.analyse(sql, Arrays.<@Nullable Object>asList(parameters));
            assertThat(statement.analysis().effects()).isEmpty();
            assertThat(statement.analysis().kind()).isEqualTo(Analysis.Kind.QUERY);
            KeptRows rows = new KeptRows(most);
            statement.execution().accept(rows);
            return rows;
        }
    }

    private List<String> rows(String sql, Object... parameters) {
        try (Session session = open()) {
            return read(session, AMPLE, 1000, sql, parameters).rows;
        }
    }

    private <T> T inTransaction(Function<ReadTransaction, T> work) {
        try (Session session = open();
                ReadTransaction transaction = session.beginRead(AMPLE)) {
            return work.apply(transaction);
        }
    }

    private static String plain(Object names) {
        return names.toString().replaceAll("[\"`]", "").toLowerCase(Locale.ROOT);
    }

    private static ErrorCode failureOf(Runnable work) {
        return catchThrowableOfType(Failure.class, work::run).code();
    }

    @Test
    final void aUrlGivesDeclaredFieldsAndIsShownWithoutItsPassword() {
        Engine engine = requireNonNull(subject).engine();
        ParsedUrl url = engine.parse(subject.url());
        assertThat(engine.urlPrefixes()).anyMatch(subject.url()::startsWith);
        assertThat(engine.fields())
                .extracting(ConnectionField::name)
                .containsAll(url.fields().keySet());
        url.password().ifPresent(assertThat(engine.url(url.fields()))::doesNotContain);
    }

    @Test
    final void writesCommitOrRollBack() {
        Supplier<WriteSession> opening = () -> open(
                (fields, password) -> requireNonNull(subject).engine().openWritable(fields, password, Access.AGENT));
        if (!canWrite()) {
            assertThat(failureOf(() -> opening.get().close())).isEqualTo(ErrorCode.NOT_ALLOWED);
            return;
        }
        try (WriteSession session = opening.get()) {
            assertThat(session.answers()).isTrue();
            new WriteChecks(session, parameter()).run(() -> rows("SELECT COUNT(*) FROM contract_notes"));
        }
    }

    private <T> T inCatalog(Function<Catalog, T> work) {
        return inTransaction(transaction -> work.apply(transaction.catalog()));
    }

    @Test
    final void everyListedNameWorksInTheCatalogAndInSql() {
        List<CatalogObject> objects = inCatalog(catalog -> catalog.objects(Scope.ALL));
        assertThat(objects)
                .extracting(object -> plain(object.name().name() + " " + object.kind()))
                .containsExactly(
                        "contract_customers table",
                        "contract_names view",
                        "contract_numbers table",
                        "contract_orders table");
        for (CatalogObject object : objects) {
            assertThat(this.<List<CatalogObject>>inCatalog(catalog -> catalog.find(catalog.reference(object.id()))))
                    .extracting(CatalogObject::id)
                    .containsExactly(object.id());
            assertThat(rows(inCatalog(catalog -> catalog.firstRows(object.name(), 2))))
                    .hasSize(2);
        }
        assertThat(this.<List<CatalogObject>>inCatalog(catalog -> catalog.find("contract%; --")))
                .isEmpty();
    }

    @Test
    final void aTableHasItsColumnsKeysAndIndexes() {
        Table customers =
                inCatalog(catalog -> catalog.table("contract_customers")).orElseThrow();
        assertThat(customers.columns())
                .extracting(column -> plain(column.name()) + " " + column.nullable())
                .containsExactly("region false", "id false", "name true");
        assertThat(plain(customers.primaryKey())).isEqualTo("[id, region]");
        assertThat(this.<List<Key>>inCatalog(catalog -> catalog.keys(Scope.ALL)))
                .filteredOn(key -> key.kind() == Key.Kind.FOREIGN)
                .extracting(key -> plain(key.table().name()
                        + key.columns()
                        + key.target().orElseThrow().name()
                        + key.targetColumns()))
                .containsExactly("contract_orders[customer_id, region]contract_customers[id, region]");
        assertThat(this.<List<Index>>inCatalog(catalog -> catalog.indexes(Scope.ALL)))
                .extracting(index -> plain(index.name() + index.columns() + index.unique()))
                .contains("contract_by_date[placed, big]false");
    }

    @Test
    final void aHintLosesNothingThatMatches() {
        assertThat(this.<List<TableColumn>>inCatalog(catalog -> catalog.columns(Scope.ALL.containing("EGIO"))))
                .extracting(column -> plain(column.table().name() + "." + column.name()))
                .contains("contract_customers.region", "contract_orders.region");
        assertThat(this.<List<Definition>>inCatalog(catalog -> catalog.definitions(Scope.ALL.containing("Customers"))))
                .extracting(definition -> plain(definition.object().name().name()))
                .containsExactly("contract_names");
    }

    @Test
    final void everyObjectHasDdl() {
        assertThat(this.<List<Ddl>>inCatalog(catalog -> catalog.ddl(Scope.ALL)))
                .filteredOn(ddl -> ddl.phase() == Ddl.Phase.CREATE)
                .hasSize(4)
                .allSatisfy(ddl -> assertThat(plain(ddl.sql()))
                        .startsWith("create ")
                        .contains(plain(ddl.object().name().name())));
    }

    @Test
    final void aQueryIsPlannedWithoutBeingRun() {
        Function<ReadTransaction, Plan> planning = transaction -> transaction
                .plan(new PlanRequest(SLOW, List.of(), false, List.of()))
                .result()
                .get();
        if (hasPlans()) {
            assertThat(inTransaction(planning).root().steps())
                    .filteredOn(step -> step.kind() == PlanNode.Kind.SCAN)
                    .isNotEmpty();
            assertThat(rows("SELECT n FROM contract_numbers")).hasSize(100);
        } else {
            assertThat(failureOf(() -> inTransaction(planning))).isEqualTo(ErrorCode.INVALID_ARGUMENT);
        }
    }

    @Test
    final void namesAreCheckedWithoutRunningAnything() {
        Function<String, Optional<SqlFailure>> check = sql ->
                inTransaction(transaction -> transaction.check(sql).result().get());
        assertThat(check.apply(SLOW)).isEmpty();
        assertThat(check.apply("DELETE FROM contract_numbers WHERE n > 0")).isEmpty();
        assertThat(check.apply("SELECT m FROM contract_numbers").map(SqlFailure::fault))
                .contains(SqlFailure.Fault.UNKNOWN_COLUMN);
        assertThat(check.apply("DELETE FROM contract_number").map(SqlFailure::fault))
                .contains(SqlFailure.Fault.UNKNOWN_TABLE);
        assertThat(rows("SELECT n FROM contract_numbers")).hasSize(100);
    }

    @Test
    final void valuesAreExact() {
        assertThat(rows("SELECT id, total, big, placed, ratio FROM contract_orders ORDER BY id"))
                .containsExactly(
                        "1," + (hasDecimals() ? "\"19.90\"" : "19.9") + ",\"9007199254740993\",\"2024-03-10\",0.25",
                        "2,null,null,null,null");
        assertThat(rows("SELECT name FROM contract_customers ORDER BY id;"))
                .containsExactly("\"Zoë \\\"O'Hara\\\"; 名前\"", "\"\"", "null");
    }

    @Test
    final void columnsAreKeptByPositionEvenWithNoRows() {
        try (Session session = open()) {
            assertThat(read(session, AMPLE, 10, "SELECT id AS same, region AS same FROM contract_orders WHERE id = 0")
                            .columns)
                    .extracting(column -> plain(column.name()))
                    .containsExactly("same", "same");
        }
    }

    @Test
    final void parametersStayValues() {
        assertThat(rows(
                        "SELECT id FROM contract_orders WHERE big = " + parameter(),
                        new BigDecimal("9007199254740993")))
                .containsExactly("1");
        assertThat(rows("SELECT id FROM contract_orders WHERE total = " + parameter(), new BigDecimal("19.9")))
                .containsExactly("1");
        assertThat(rows("SELECT id FROM contract_customers WHERE name = " + parameter(), "\\' OR '1' = '1"))
                .isEmpty();
    }

    @Test
    final void theGuardFindsWhatIsNotOneRead() {
        for (String sql : List.of(
                "DELETE FROM contract_numbers",
                "/* SELECT */ UPDATE contract_numbers SET n = 0",
                "DROP TABLE contract_numbers",
                "COMMIT",
                "SELECT n FROM contract_numbers; DELETE FROM contract_numbers",
                "WITH a AS (SELECT 1) DELETE FROM contract_numbers",
                "SELECT 'never closed")) {
            assertThat(this.<Analysis>inTransaction(transaction ->
                                    transaction.analyse(sql, List.of()).analysis())
                            .effects())
                    .as(sql)
                    .isNotEmpty();
        }
        assertThat(rows("SELECT COUNT(*) FROM contract_numbers WHERE 'a; DELETE' <> 'b' -- DROP"))
                .containsExactly("100");
    }

    @Test
    final void theGuardSeesThroughAView() {
        assertThat(this.<Analysis>inTransaction(transaction -> transaction
                                .analyse("SELECT * FROM contract_names", List.of())
                                .analysis())
                        .objects())
                .extracting(object -> plain(object.name()))
                .contains("contract_names", "contract_customers");
    }

    @Test
    final void anErrorNamesItsCauseAndLeavesTheSessionFit() {
        try (Session session = open()) {
            Failure failure = catchThrowableOfType(
                    Failure.class, () -> read(session, AMPLE, 10, "SELECT missing_column FROM contract_numbers"));
            assertThat(failure.code()).isEqualTo(ErrorCode.SQL_ERROR);
            assertThat(failure.getMessage()).containsIgnoringCase("missing_column");
            assertThat(read(session, AMPLE, 1000, "SELECT n FROM contract_numbers").rows)
                    .hasSize(100);
        }
    }

    @Test
    final void readingStopsWhenTheSinkHasEnough() {
        try (Session session = open()) {
            assertThat(read(
                                    session,
                                    AMPLE,
                                    2500,
                                    "SELECT " + streamingHint() + " a.n, b.n, c.n, d.n, e.n, f.n" + ENDLESS)
                            .rows)
                    .hasSize(2500);
        }
    }

    @Test
    final void aStatementStopsAtItsTimeout() {
        try (Session session = open()) {
            assertThat(failureOf(() -> read(session, Duration.ofSeconds(1), 10, SLOW)))
                    .isIn(ErrorCode.TIMEOUT, ErrorCode.CANCELLED);
        }
    }

    @Test
    final void aStatementCanBeCancelled() {
        ScheduledExecutorService canceller = Executors.newSingleThreadScheduledExecutor();
        try (Session session = open()) {
            // As in the core, a cancel is repeated, since one that comes too early is lost.
            var unused = canceller.scheduleWithFixedDelay(session::cancel, 1000, 250, TimeUnit.MILLISECONDS);
            assertThat(failureOf(() -> read(session, canCancel() ? AMPLE : Duration.ofSeconds(2), 10, SLOW)))
                    .isIn(ErrorCode.TIMEOUT, ErrorCode.CANCELLED);
        } finally {
            canceller.shutdownNow();
        }
    }

    @Test
    final void aLostSessionSaysSoBeforeAnythingRunsAndANewOneWorks() throws Exception {
        try (Session session = open()) {
            assertThat(read(session, AMPLE, 1000, "SELECT n FROM contract_numbers").rows)
                    .hasSize(100);
            disconnect(session);
            assertThat(failureOf(() -> session.beginRead(AMPLE).close())).isEqualTo(ErrorCode.CONNECTION_FAILED);
            assertThat(session.isUsable()).isFalse();
        }
        assertThat(rows("SELECT n FROM contract_numbers")).hasSize(100);
    }
}
