package wardsql.engine.postgresql;

import java.time.Duration;
import java.util.Map;
import wardsql.engine.postgresql.wire.Results;
import wardsql.engine.postgresql.wire.Wire;

/** The settings that each transaction makes for itself. Nothing is set on the session, which a pooler may share. */
final class LocalSettings {
    /** pgjdbc always announces this machine's zone, which hides the one that the login or database has. */
    static final String PROBE = """
            SELECT pg_catalog.current_setting('bytea_output'), pg_catalog.current_setting('extra_float_digits'),
              pg_catalog.current_setting('server_version_num'), pg_catalog.version(),
              (SELECT pg_catalog.substr(setting, 10)
               FROM pg_catalog.pg_db_role_setting, pg_catalog.unnest(setconfig) AS setting
               WHERE pg_catalog.lower(setting) LIKE 'timezone=%'
                 AND (setrole = 0 OR pg_catalog.pg_get_userbyid(setrole) = session_user)
                 AND (setdatabase = 0 OR setdatabase =
                   (SELECT oid FROM pg_catalog.pg_database WHERE datname = pg_catalog.current_database()))
               ORDER BY setrole DESC, setdatabase DESC LIMIT 1)""";

    private final String zone;
    private final String always;

    LocalSettings(Results.Row probe, Map<String, String> fields) {
        zone = fields.getOrDefault("timezone", probe.optional(4).orElse("UTC"));
        StringBuilder script = new StringBuilder();
        if (!probe.text(0).equals("hex")) {
            script.append("SET LOCAL bytea_output=hex;");
        }
        if (Integer.parseInt(probe.text(1)) < 1) {
            script.append("SET LOCAL extra_float_digits=1;");
        }
        // Makes the server notice, and stop the statement, when this process is killed. Other systems refuse it.
        if (Integer.parseInt(probe.text(2)) >= 140000 && probe.text(3).contains("linux")) {
            script.append("SET LOCAL client_connection_check_interval=1000;");
        }
        if (fields.containsKey("search_path")) {
            script.append("SELECT pg_catalog.set_config('search_path',")
                    .append(literal(fields.get("search_path")))
                    .append(",true);");
        }
        always = script.toString();
    }

    /** Statements, each ending in a semicolon. The guard's lexer rests on {@code standard_conforming_strings}. */
    String script(Wire wire, Duration timeout) {
        String reportedZone = wire.reported("TimeZone");
        boolean inZone = reportedZone.equals(zone) || (zone.equals("UTC") && reportedZone.equals("Etc/UTC"));
        return "SET LOCAL statement_timeout=" + timeout.toMillis() + ";SET LOCAL standard_conforming_strings=on;"
                + (inZone ? "" : "SET LOCAL TimeZone=" + literal(zone) + ";")
                + always;
    }

    private static String literal(String text) {
        return "E'" + text.replace("\\", "\\\\").replace("'", "''") + "'";
    }
}
