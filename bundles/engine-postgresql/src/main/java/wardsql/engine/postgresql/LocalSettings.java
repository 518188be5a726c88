package wardsql.engine.postgresql;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import wardsql.engine.postgresql.wire.Results;
import wardsql.engine.postgresql.wire.Wire;

/** The settings that each transaction makes for itself. Nothing is set on the session, which a pooler may share. */
final class LocalSettings {
    private static final Set<String> UTC = Set.of("UTC", "Etc/UTC", "GMT");
    private static final String OWN_SETTING = """
            (SELECT pg_catalog.split_part(setting, '=', 2)
             FROM pg_catalog.pg_db_role_setting, pg_catalog.unnest(setconfig) AS setting
             WHERE pg_catalog.lower(setting) LIKE '%s=%%'
               AND (setrole = 0 OR pg_catalog.pg_get_userbyid(setrole) = session_user)
               AND (setdatabase = 0 OR setdatabase =
                 (SELECT oid FROM pg_catalog.pg_database WHERE datname = pg_catalog.current_database()))
             ORDER BY setrole DESC, setdatabase DESC LIMIT 1)""";

    /**
     * pgjdbc announces a zone and a date style, which hide those of the login, the database and the server. The server's
     * zone then shows only in that of its log, which initdb makes the same.
     */
    static final String PROBE = """
            SELECT pg_catalog.current_setting('bytea_output'), pg_catalog.current_setting('extra_float_digits'),
              pg_catalog.current_setting('server_version_num'), pg_catalog.version(),
              COALESCE(%s, pg_catalog.current_setting('log_timezone')), pg_catalog.pg_is_in_recovery(), %s""".formatted(OWN_SETTING.formatted("timezone"), OWN_SETTING.formatted("datestyle"));

    private final String zone;
    private final List<String> always = new ArrayList<>();

    LocalSettings(Results.Row probe, Map<String, String> fields) {
        zone = fields.getOrDefault("timezone", probe.text(4));
        // The order of day and month decides what a literal means. Only the style of output is ours.
        probe.optional(6)
                .ifPresent(style ->
                        always.addAll(List.of("SET LOCAL DateStyle=" + literal(style), "SET LOCAL DateStyle=ISO")));

        if (!probe.text(0).equals("hex")) {
            always.add("SET LOCAL bytea_output=hex");
        }
        if (Integer.parseInt(probe.text(1)) < 1) {
            always.add("SET LOCAL extra_float_digits=1");
        }
        // Makes the server notice, and stop the statement, when this process is killed. Other systems refuse it.
        if (Integer.parseInt(probe.text(2)) >= 140000 && probe.text(3).contains("linux")) {
            always.add("SET LOCAL client_connection_check_interval=1000");
        }
        if (fields.containsKey("search_path")) {
            always.add("SELECT pg_catalog.set_config('search_path'," + literal(fields.get("search_path")) + ",true)");
        }
    }

    /** The statements that open a read-only transaction. */
    List<String> opening(Wire wire) {
        List<String> statements = new ArrayList<>();
        statements.add("BEGIN READ ONLY");
        // The guard's lexer rests on this one.
        if (!wire.reported("standard_conforming_strings").equals("on")) {
            statements.add("SET LOCAL standard_conforming_strings=on");
        }
        statements.addAll(always);
        String reportedZone = wire.reported("TimeZone");
        if (!reportedZone.equals(zone) && !(UTC.contains(zone) && UTC.contains(reportedZone))) {
            statements.add("SET LOCAL TimeZone=" + literal(zone));
        }
        return statements;
    }

    /** The same settings, for a transaction that has begun. */
    List<String> forTransaction(Wire wire) {
        return opening(wire).stream().skip(1).toList();
    }

    /** The same, for a session that nobody shares. */
    List<String> forSession(Wire wire) {
        return forTransaction(wire).stream()
                .map(statement -> statement.replaceFirst("^SET LOCAL", "SET").replaceFirst(",true\\)$", ",false)"))
                .toList();
    }

    private static String literal(String text) {
        return "E'" + text.replace("\\", "\\\\").replace("'", "''") + "'";
    }
}
