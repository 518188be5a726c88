package wardsql.it.support;

import java.net.URISyntaxException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import wardsql.contract.EngineContract;

/** Makes and changes a SQLite, DuckDB or H2 database, and leaves it closed. */
public record FileDatabase(String engine, Path file) {
    public String url() {
        return engine.equals("h2") ? "jdbc:h2:" + file : engine + ":" + file;
    }

    public Connection connect() throws SQLException {
        return DriverManager.getConnection("jdbc:" + engine + ":" + file);
    }

    public FileDatabase execute(String... statements) throws SQLException {
        EngineContract.execute(connect(), List.of(statements));
        return this;
    }

    public static Path h2Driver() throws URISyntaxException {
        return Path.of(org.h2.Driver.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
    }
}
