package wardsql.engine.mysql;

import static java.util.stream.Collectors.toMap;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import wardsql.api.diagnosis.Report;
import wardsql.api.diagnosis.Topic;
import wardsql.jdbc.Rows;

/** The state of a MySQL or MariaDB server, from its information and performance schemas. */
record MysqlStatus(Connection connection, boolean mariadb) {
    private static final String MOST = " LIMIT " + Report.MOST_ROWS;
    private static final String NO_HISTORY =
            "It needs performance_schema = ON in the server's configuration, and a restart.";

    private static final String TOP_QUERIES = """
            SELECT count_star, ROUND(sum_timer_wait / 1e9), ROUND(avg_timer_wait / 1e9, 2), sum_rows_examined, digest_text
            FROM performance_schema.events_statements_summary_by_digest
            WHERE schema_name = DATABASE() AND digest_text NOT LIKE '%information_schema%' ORDER BY sum_timer_wait DESC""";

    /** A transaction that waits for its client shows only among InnoDB's. */
    private static final String LONG_RUNNING = """
            SELECT id, user, IF(command = 'Sleep', 'idle in transaction', state), IFNULL(TIMESTAMPDIFF(SECOND, trx_started, NOW()), time) AS seconds, LEFT(info, 2000)
            FROM information_schema.processlist LEFT JOIN information_schema.innodb_trx ON trx_mysql_thread_id = id
            WHERE db = DATABASE() AND id <> CONNECTION_ID() AND (command IN ('Query', 'Execute') OR trx_id IS NOT NULL)
            HAVING seconds >= 1 ORDER BY seconds DESC""";

    private static final String BLOCKING = """
            SELECT waiter.trx_mysql_thread_id, holder.trx_mysql_thread_id, TIMESTAMPDIFF(SECOND, waiter.trx_wait_started, NOW()) AS seconds, waiter.trx_query, holder.trx_query
            FROM %s JOIN information_schema.innodb_trx waiter ON waiter.trx_id = %s JOIN information_schema.innodb_trx holder ON holder.trx_id = %s
            JOIN information_schema.processlist ON id = waiter.trx_mysql_thread_id WHERE db = DATABASE() ORDER BY seconds DESC""";

    Report report(Topic topic) throws SQLException {
        return switch (topic) {
            case FACTS -> facts();
            case TOP_QUERIES -> fromHistory("calls total_ms mean_ms rows_read sql", TOP_QUERIES);
            case WAITS ->
                of(
                        "wait sessions",
                        "SELECT state, COUNT(*) FROM information_schema.processlist WHERE db = DATABASE() AND id <> CONNECTION_ID() AND state <> '' GROUP BY state ORDER BY 2 DESC");
            case LONG_RUNNING -> of("session user state seconds sql", LONG_RUNNING);
            case BLOCKING ->
                of(
                        "session blocked_by seconds sql blocker_sql",
                        mariadb
                                ? BLOCKING.formatted(
                                        "information_schema.innodb_lock_waits", "requesting_trx_id", "blocking_trx_id")
                                : BLOCKING.formatted(
                                        "performance_schema.data_lock_waits",
                                        "requesting_engine_transaction_id",
                                        "blocking_engine_transaction_id"));
            case CACHE -> cache();
            case INDEXES -> fromHistory("table index problem", """
                    SELECT object_name, index_name, 'not used since the server started' FROM performance_schema.table_io_waits_summary_by_index_usage
                    WHERE object_schema = DATABASE() AND index_name <> 'PRIMARY' AND count_star = 0 AND (object_name, index_name) NOT IN (
                      SELECT table_name, index_name FROM information_schema.statistics WHERE table_schema = DATABASE() AND (non_unique = 0
                        OR (table_name, column_name) IN (SELECT table_name, column_name FROM information_schema.key_column_usage
                          WHERE table_schema = DATABASE() AND referenced_table_name IS NOT NULL))) ORDER BY 1, 2""");
        };
    }

    private Report facts() throws SQLException {
        Map<String, String> status = status();
        List<String> values = new ArrayList<>(Rows.of(
                        connection,
                        "SELECT SUBSTRING_INDEX(CURRENT_USER(), '@', 1), IF(@@read_only, 'yes', 'no'), IF(@@time_zone = 'SYSTEM', @@system_time_zone, @@time_zone), @@character_set_database, @@sql_mode, @@max_connections")
                .get(0));
        Stream.of("Threads_connected", "Uptime", "Ssl_version")
                .forEach(name -> values.add(status.getOrDefault(name, "")));
        return Report.facts(
                "user read_only_server time_zone encoding sql_mode max_connections connections uptime_seconds tls",
                values);
    }

    private Report cache() throws SQLException {
        Map<String, String> status = status();
        double requests = Double.parseDouble(status.getOrDefault("Innodb_buffer_pool_read_requests", "0"));
        double misses = Double.parseDouble(status.getOrDefault("Innodb_buffer_pool_reads", "0"));
        return Report.facts(
                "hit_percent cache_bytes",
                List.of(
                        requests == 0 ? "" : String.format(Locale.ROOT, "%.2f", 100 - 100 * misses / requests),
                        Rows.of(connection, "SELECT @@innodb_buffer_pool_size")
                                .get(0)
                                .get(0)));
    }

    /** A session's status also has the counters that are only the server's. */
    private Map<String, String> status() throws SQLException {
        return Rows.of(connection, "SHOW SESSION STATUS").stream()
                .collect(toMap(row -> row.get(0), row -> row.get(1), (first, second) -> first));
    }

    private Report fromHistory(String columns, String query) throws SQLException {
        return Rows.of(connection, "SELECT @@performance_schema").get(0).get(0).equals("0")
                ? Report.missing(NO_HISTORY)
                : of(columns, query);
    }

    private Report of(String columns, String query) throws SQLException {
        return Report.of(columns, Rows.of(connection, query + MOST));
    }
}
