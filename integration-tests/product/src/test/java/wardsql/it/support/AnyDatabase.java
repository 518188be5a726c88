package wardsql.it.support;

import java.nio.file.Path;

/** Makes a database on whichever engine is named. */
public final class AnyDatabase {
    private AnyDatabase() {}

    /** Returns its URL. One that lives in a file goes into the folder. */
    public static String create(String engine, String name, Path folder, String... statements) throws Exception {
        Path file = folder.resolve(engine + "_" + name);
        return switch (engine) {
            case "postgresql" -> Postgresql.shared().create(name, statements).url();
            case "mariadb", "mysql" -> Mysql.shared(engine).create(name, statements);
            case "derby" -> new Derby(file).execute(statements).url();
            default -> new FileDatabase(engine, file).execute(statements).url();
        };
    }
}
