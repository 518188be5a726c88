package wardsql.engine.mysql;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLSyntaxErrorException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wardsql.api.catalog.Kinds;
import wardsql.api.catalog.ObjectId;
import wardsql.api.catalog.ObjectName;
import wardsql.jdbc.Rows;

/** The server's own DDL, without what belongs to one moment or one login, or may be a password. */
record ShowCreate(Connection connection) {
    private static final Pattern ENGINE = Pattern.compile("\n\\) ENGINE=\\w+");
    private static final Pattern SOURCE =
            Pattern.compile("(?i)CONNECTION`?='(?:\\w+://.*@)?([\\w.:-]+(?:/[\\w$.-]+)*)'");

    /** Empty if the login may not see it. */
    String of(ObjectId object) throws SQLException {
        String word =
                switch (object.kind()) {
                    case Kinds.ROUTINE -> object.signature().isEmpty() ? "PROCEDURE" : "FUNCTION";
                    case Kinds.FOREIGN_TABLE -> "TABLE";
                    default -> object.kind().toUpperCase(Locale.ROOT);
                };
        String sql = show(word, object.name());
        Matcher engine = ENGINE.matcher(sql);
        if (object.kind().equals(Kinds.FOREIGN_TABLE)) {
            return engine.find() ? sql.substring(0, engine.end()) + " /* its options are left out */" : "";
        }
        return sql.replaceFirst("(\n\\) ENGINE=\\w+) AUTO_INCREMENT=\\d+", "$1")
                .replaceFirst("^(CREATE(?: ALGORITHM=\\w+)?) DEFINER=[`\"][^`\"]*[`\"](?:@[`\"][^`\"]*[`\"])?", "$1");
    }

    /** Where a remote table's rows are. */
    String source(ObjectName table) throws SQLException {
        String sql = show("TABLE", table);
        return ENGINE.matcher(sql)
                        .results()
                        .map(engine -> engine.group().substring(3))
                        .findFirst()
                        .orElse("")
                + SOURCE.matcher(sql)
                        .results()
                        .map(source -> " " + source.group(1))
                        .findFirst()
                        .orElse("");
    }

    private String show(String word, ObjectName name) throws SQLException {
        try {
            List<String> row = Rows.of(connection, "SHOW CREATE " + word + " " + MysqlCatalog.quoted(name))
                    .get(0);
            return row.get(word.matches("TABLE|VIEW|SEQUENCE") ? 1 : 2);
        } catch (SQLSyntaxErrorException hiddenOrGone) {
            return "";
        }
    }
}
