package wardsql.engine.postgresql;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import wardsql.api.catalog.ObjectName;
import wardsql.api.diagnosis.Report;
import wardsql.api.diagnosis.Topic;
import wardsql.engine.postgresql.catalog.PostgresqlCatalog;
import wardsql.engine.postgresql.wire.Wire;

/** The state of a server, from its statistics views. */
record PostgresqlStatus(Wire wire, PostgresqlCatalog catalog) {
    private static final String FACTS = """
            SELECT current_user, CASE WHEN pg_is_in_recovery() THEN 'yes' ELSE 'no' END, current_setting('TimeZone'), current_setting('server_encoding'),
              current_setting('max_connections'), (SELECT sum(numbackends) FROM pg_stat_database), extract(epoch FROM now() - pg_postmaster_start_time())::int8,
              (SELECT coalesce(version, 'no') FROM pg_stat_ssl WHERE pid = pg_backend_pid()), (SELECT string_agg(extname, ', ' ORDER BY extname) FROM pg_extension)""";

    /** Transaction control and looks at the catalog, which are mostly ours, are left out. Version 13 renamed the times. */
    private static final String TOP_QUERIES = """
            SELECT calls, round(total), round(total / greatest(calls, 1), 2), rows, left(query, 2000)
            FROM %s.pg_stat_statements s, LATERAL (SELECT coalesce(j ->> 'total_exec_time', j ->> 'total_time')::numeric FROM to_jsonb(s) j) t (total)
            WHERE dbid = (SELECT oid FROM pg_database WHERE datname = current_database())
              AND query !~* '^(BEGIN|COMMIT|ROLLBACK|SAVEPOINT|RELEASE|SET)\\M|\\mpg_(catalog\\.|class|namespace|proc|type|cast|operator|inherits|extension|get_keywords|stat_)'
            ORDER BY total DESC""";

    private static final String SESSIONS =
            " FROM pg_stat_activity a WHERE datname = current_database() AND pid <> pg_backend_pid() AND state <> 'idle'";
    private static final String WAITS =
            "SELECT coalesce(wait_event_type || ': ' || wait_event, 'none (running)'), count(*)" + SESSIONS
                    + " GROUP BY 1 ORDER BY 2 DESC";
    private static final String LONG_RUNNING =
            "SELECT pid, usename, concat_ws(', ', state, wait_event), floor(extract(epoch FROM now() - xact_start)), query"
                    + SESSIONS + " AND xact_start <= now() - interval '1 second' ORDER BY xact_start";

    /** A login that may not see another's state still sees its locks. */
    private static final String BLOCKING = """
            SELECT a.pid, b.pid, floor(extract(epoch FROM now() - a.query_start)), a.query, b.query
            FROM pg_stat_activity a, unnest(pg_blocking_pids(a.pid)) blocker LEFT JOIN pg_stat_activity b ON b.pid = blocker
            WHERE a.datname = current_database() AND a.pid IN (SELECT pid FROM pg_locks WHERE NOT granted) ORDER BY a.query_start""";

    private static final String CACHE = """
            SELECT round(100.0 * blks_hit / NULLIF(blks_hit + blks_read, 0), 2), pg_size_bytes(current_setting('shared_buffers')), temp_bytes
            FROM pg_stat_database WHERE datname = current_database()""";

    private static final String UNUSED_INDEXES = """
            SELECT schemaname, s.relname, indexrelname, 'not used since statistics began; ' || pg_size_pretty(relpages * current_setting('block_size')::int8)
            FROM pg_stat_user_indexes s JOIN pg_index USING (indexrelid) JOIN pg_class c ON c.oid = indexrelid
            WHERE idx_scan = 0 AND NOT indisunique AND NOT indisexclusion ORDER BY relpages DESC""";

    Report report(Topic topic) {
        return switch (topic) {
            case FACTS ->
                Report.facts(
                        "user standby time_zone encoding max_connections connections uptime_seconds tls extensions search_path",
                        Stream.concat(
                                        rows(FACTS).get(0).stream(),
                                        Stream.of(catalog.searchPath().stream()
                                                .filter(schema -> !schema.equals("pg_catalog"))
                                                .collect(joining(", "))))
                                .toList());
            case TOP_QUERIES ->
                rows("SELECT extnamespace::regnamespace FROM pg_extension WHERE extname = 'pg_stat_statements'")
                        .stream()
                        .findFirst()
                        .map(schema ->
                                ofOthers("calls total_ms mean_ms rows sql", TOP_QUERIES.formatted(schema.get(0))))
                        .orElseGet(
                                () -> Report.missing(
                                        "It needs pg_stat_statements in shared_preload_libraries, and CREATE EXTENSION pg_stat_statements."));
            case WAITS -> ofOthers("wait sessions", WAITS);
            case LONG_RUNNING -> ofOthers("session user state seconds sql", LONG_RUNNING);
            case BLOCKING -> ofOthers("session blocked_by seconds sql blocker_sql", BLOCKING);
            case CACHE ->
                Report.facts(
                        "hit_percent cache_bytes temporary_file_bytes",
                        rows(CACHE).get(0));
            case INDEXES ->
                Report.of(
                        "table index problem",
                        rows(UNUSED_INDEXES).stream()
                                .map(row -> List.of(
                                        catalog.reference(new ObjectName(row.get(0), row.get(1))),
                                        row.get(2),
                                        row.get(3)))
                                .toList());
        };
    }

    private Report ofOthers(String columns, String query) {
        boolean seesAll = rows("SELECT pg_has_role('pg_read_all_stats', 'USAGE')")
                .get(0)
                .get(0)
                .equals("true");
        return Report.of(columns, rows(query))
                .noting(seesAll ? "" : "Other logins' statements are hidden without the role pg_read_all_stats.");
    }

    private List<List<String>> rows(String query) {
        return wire.askAsSystem(query + " LIMIT " + Report.MOST_ROWS, List.of());
    }
}
