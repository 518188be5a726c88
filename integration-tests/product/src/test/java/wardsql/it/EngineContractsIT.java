package wardsql.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Nested;
import wardsql.api.DataFolder;
import wardsql.api.engine.Engine;
import wardsql.api.engine.Session;
import wardsql.contract.EngineContract;
import wardsql.engine.derby.DerbyEngine;
import wardsql.engine.duckdb.DuckdbEngine;
import wardsql.engine.generic.GenericEngine;
import wardsql.engine.mysql.MariadbEngine;
import wardsql.engine.mysql.MysqlEngine;
import wardsql.engine.postgresql.PostgresqlEngine;
import wardsql.engine.sqlite.SqliteEngine;
import wardsql.it.support.Derby;
import wardsql.it.support.Eventually;
import wardsql.it.support.FileDatabase;
import wardsql.it.support.Mysql;
import wardsql.it.support.Postgresql;

/** The contract suite on each engine. */
class EngineContractsIT {
    private record Home(Path path) implements DataFolder {
        @Override
        public void replace(String name, byte[] content) throws IOException {
            Files.write(path.resolve(name), content);
        }
    }

    @Nested
    class OnPostgresql extends EngineContract {
        @Override
        protected Subject create(Path folder, List<String> statements) throws Exception {
            return new Subject(
                    new PostgresqlEngine(),
                    Postgresql.shared()
                            .create("contract", statements.toArray(String[]::new))
                            .url());
        }

        @Override
        protected String parameter() {
            return "$1";
        }

        @Override
        protected void disconnect(Session session) throws Exception {
            Postgresql.shared()
                    .database("postgres")
                    .execute(
                            "SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity WHERE datname = 'contract'");
        }
    }

    @Nested
    class OnMariadb extends EngineContract {
        Engine engine() {
            return new MariadbEngine();
        }

        @Override
        protected Subject create(Path folder, List<String> statements) throws Exception {
            return new Subject(
                    engine(), Mysql.shared(engine().id()).create("contract", statements.toArray(String[]::new)));
        }

        @Override
        protected void disconnect(Session session) throws Exception {
            Mysql server = Mysql.shared(engine().id());
            String sessions = "SELECT CONCAT('KILL ', id) FROM information_schema.processlist WHERE db = 'contract'";
            execute(
                    server.connect(""),
                    server.rows(sessions).stream().map(row -> row.get(0)).toList());
            Eventually.check(() -> assertThat(server.rows(sessions)).isEmpty());
        }
    }

    @Nested
    class OnMysql extends OnMariadb {
        @Override
        Engine engine() {
            return new MysqlEngine();
        }

        @Override
        protected String streamingHint() {
            return "/*+ NO_BNL() */";
        }
    }

    @Nested
    class OnSqlite extends EngineContract {
        @Override
        protected Subject create(Path folder, List<String> statements) throws Exception {
            return new Subject(
                    new SqliteEngine(),
                    new FileDatabase("sqlite", folder.resolve("a b#%41é.db"))
                            .execute(statements.toArray(String[]::new))
                            .url());
        }

        @Override
        protected boolean hasDecimals() {
            return false;
        }
    }

    @Nested
    class OnDuckdb extends EngineContract {
        @Override
        protected Subject create(Path folder, List<String> statements) throws Exception {
            return new Subject(
                    new DuckdbEngine(new Home(folder)),
                    new FileDatabase("duckdb", folder.resolve("shop.duckdb"))
                            .execute(statements.toArray(String[]::new))
                            .url());
        }
    }

    @Nested
    class OnDerby extends EngineContract {
        @Override
        protected Subject create(Path folder, List<String> statements) throws Exception {
            return new Subject(
                    new DerbyEngine(new Home(folder)),
                    new Derby(folder.resolve("shop"))
                            .execute(statements.toArray(String[]::new))
                            .url());
        }

        @Override
        protected boolean canCancel() {
            return false;
        }
    }

    @Nested
    class OnGenericJdbc extends EngineContract {
        @Override
        protected Subject create(Path folder, List<String> statements) throws Exception {
            return new Subject(
                    new GenericEngine(),
                    new FileDatabase("h2", folder.resolve("shop"))
                            .execute(statements.toArray(String[]::new))
                            .url(),
                    Map.of("driver", FileDatabase.h2Driver().toString()));
        }

        @Override
        protected boolean hasPlans() {
            return false;
        }
    }
}
