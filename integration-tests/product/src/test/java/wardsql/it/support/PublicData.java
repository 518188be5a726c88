package wardsql.it.support;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import wardsql.contract.EngineContract;

/** Pagila and Chinook, each loaded once. Without them the test is skipped. */
public final class PublicData {
    private static final Map<String, String> CHINOOK_URLS = new HashMap<>();
    private static Postgresql.Database pagila;

    private PublicData() {}

    public static synchronized Postgresql.Database pagila() throws Exception {
        Path scripts = Checkout.outsideData("data/pagila");
        if (pagila == null) {
            pagila = Postgresql.shared().create("pagila", "CREATE ROLE postgres");
            pagila.load(scripts.resolve("pagila-schema.sql"));
            pagila.load(scripts.resolve("pagila-data.sql"));
            pagila.execute("ANALYZE");
        }
        return pagila;
    }

    /** Its URL on {@code postgresql}, {@code mariadb}, {@code mysql} or {@code sqlite}. */
    public static synchronized String chinook(String engine) throws Exception {
        Path scripts = Checkout.outsideData("data/chinook");
        if (!CHINOOK_URLS.containsKey(engine)) {
            CHINOOK_URLS.put(engine, load(engine, scripts));
        }
        return CHINOOK_URLS.get(engine);
    }

    public static Connection connectToChinook(String engine) throws Exception {
        String url = chinook(engine);
        return switch (engine) {
            case "postgresql" -> Postgresql.shared().database("chinook").connect();
            case "sqlite" -> DriverManager.getConnection("jdbc:" + url);
            default -> Mysql.shared(engine).connect("Chinook");
        };
    }

    private static String load(String engine, Path scripts) throws Exception {
        if (engine.equals("postgresql")) {
            Postgresql.shared().database("postgres").load(scripts.resolve("Chinook_PostgreSql.sql"));
            return Postgresql.shared().database("chinook").url();
        } else if (engine.equals("sqlite")) {
            FileDatabase sqlite = new FileDatabase("sqlite", Scratch.folder().resolve("chinook.db"));
            try (Connection connection = sqlite.connect();
                    Statement statement = connection.createStatement()) {
                statement.executeUpdate(Files.readString(scripts.resolve("Chinook_Sqlite.sql")));
            }
            return sqlite.url();
        }
        // The script has backslashes in its strings, and means them.
        EngineContract.execute(
                Mysql.shared(engine).connect(""),
                List.of(
                        "SET sql_mode = 'NO_BACKSLASH_ESCAPES'",
                        Files.readString(scripts.resolve("Chinook_MySql.sql")).replace("\uFEFF", "")));
        return Mysql.shared(engine).url("Chinook");
    }
}
