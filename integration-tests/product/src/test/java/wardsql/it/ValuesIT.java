package wardsql.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wardsql.it.support.Postgresql;
import wardsql.it.support.Product;
import wardsql.it.support.StdioAgent;

/** Values arrive exactly, in a process whose zone is far from UTC. */
class ValuesIT {
    @RegisterExtension
    static final Product product = Product.forClass();

    private static StdioAgent agent;

    @BeforeAll
    static void connect() throws Exception {
        product.share(
                "pg",
                Postgresql.shared()
                        .create("exact", "CREATE TYPE mood AS ENUM ('fine')")
                        .url());
        product.share(
                "odd",
                Postgresql.shared()
                        .create(
                                "odd_settings",
                                "ALTER DATABASE odd_settings SET DateStyle = 'German'",
                                "ALTER DATABASE odd_settings SET bytea_output = 'escape'",
                                "ALTER DATABASE odd_settings SET extra_float_digits = -5",
                                "ALTER DATABASE odd_settings SET standard_conforming_strings = off",
                                "ALTER DATABASE odd_settings SET TimeZone = 'Asia/Tokyo'")
                        .url());
        agent = product.agent();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            pg | true, false, NULL::bool, '', NULL | [true,false,null,"",null]
            pg | 9007199254740991, -9007199254740991, 9007199254740992, -9007199254740993 | [9007199254740991,-9007199254740991,"9007199254740992","-9007199254740993"]
            pg | 19.90, 0.000, 1e30::numeric, 'NaN'::numeric | ["19.90","0.000","1000000000000000000000000000000","NaN"]
            pg | 0.1::float8 + 0.2, 1e300::float8, 1.1::real, 'NaN'::float8, '-Infinity'::real | [0.30000000000000004,1e+300,1.1,"NaN","-Infinity"]
            pg | date '2024-03-10', timestamp '2024-09-29 02:50:00.000001', time '23:59:59.5', 'infinity'::date | ["2024-03-10","2024-09-29 02:50:00.000001","23:59:59.5","infinity"]
            pg | timestamptz '2024-03-10 01:00+02', interval '1 day 2 hours' | ["2024-03-09 23:00:00+00","1 day 02:00:00"]
            pg | '{"n": 9007199254740993}'::jsonb, 'null'::json | ["{\\"n\\": 9007199254740993}","null"]
            pg | ARRAY['a', NULL, 'NULL', ''], ARRAY[[1.10], [2]] | ["{a,NULL,\\"NULL\\",\\"\\"}","{{1.10},{2}}"]
            pg | 'abc'::bytea, ''::bytea, 'fine'::mood, point(1, 2) | ["\\\\x616263","\\\\x","fine","(1,2)"]
            pg | E'a\\tb\\n"\\\\' , chr(1), 'größe 名前 🙂' | ["a\\tb\\n\\"\\\\","\\u0001","größe 名前 🙂"]
            odd | date '2024-03-10', 'a'::bytea, 0.1::float8 + 0.2, 'a\\', timestamptz '2024-03-10 00:00+00' | ["2024-03-10","\\\\x61",0.30000000000000004,"a\\\\","2024-03-10 09:00:00+09"]
            sample | true, CAST(NULL AS INT), '', 9007199254740993, 19.90, 0.0000001, 1.5e0 | [true,null,"","9007199254740993","19.90","0.0000001",1.5]
            sample | DATE('2024-03-10'), TIME('02:30:00'), TIMESTAMP('2024-09-29 02:50:00.000001'), DATE('1500-03-01') | ["2024-03-10","02:30:00","2024-09-29 02:50:00.000001","1500-03-01"]
            sample | X'6100ff', CAST(X'61' AS BLOB), CAST('größe 🙂' AS CLOB) | ["\\\\x6100ff","\\\\x61","größe 🙂"]
            """)
    void cellsAreExact(String connection, String expressions, String row) throws Exception {
        String sql = connection.equals("sample") ? "VALUES (" + expressions + ")" : "SELECT " + expressions;
        // Often enough for the guard to take its shortest way.
        for (int i = 0; i < 20; i++) {
            assertThat(agent.query(connection, sql).text()).endsWith("\"rows\":[" + row + "]}");
        }
    }

    @Test
    void theDatabasesOrderOfDayAndMonthHolds() throws Exception {
        assertThat(agent.query("odd", "SELECT '01/02/2020'::date").value()).isEqualTo("2020-02-01");
    }

    @Test
    void columnsKeepTheirPlacesAndTypes() throws Exception {
        assertThat(agent.query("pg", "SELECT 1 AS id, 2::int8 AS id, ARRAY['fine'::mood] AS id")
                        .text())
                .isEqualTo(
                        "{\"columns\":[\"id\",\"id\",\"id\"],\"types\":[\"int4\",\"int8\",\"mood[]\"],\"rows\":[[1,2,\"{fine}\"]]}");
        assertThat(agent.query("pg", "SELECT 1 AS n WHERE false").text())
                .isEqualTo("{\"columns\":[\"n\"],\"types\":[\"int4\"],\"rows\":[]}");
    }

    @Test
    void parametersStayValues() throws Exception {
        List<Object> values = Arrays.asList(
                "'; DROP TABLE x; --", new BigDecimal("9007199254740993"), new BigDecimal("1.50"), true, null);
        assertThat(agent.query("pg", "SELECT $1, $2, $3, $4, $5::int", "params", values)
                        .rows())
                .hasToString("[[\"'; DROP TABLE x; --\",\"9007199254740993\",\"1.50\",true,null]]");
        assertThat(agent.query(
                                "sample",
                                "SELECT id FROM products WHERE id = ? AND name <> ?",
                                "params",
                                List.of(2, "' OR 1=1"))
                        .rows())
                .hasToString("[[2]]");
        agent.query("sample", "SELECT id FROM products WHERE id = ?", "params", List.of(1.5))
                .failedWith("invalid_argument", "fraction");
        assertThat(agent.query("sample", "VALUES CAST(? AS CHAR(2) FOR BIT DATA)", "params", List.of("\\x01ff"))
                        .value())
                .isEqualTo("\\x01ff");
        agent.query("pg", "SELECT $1, $2", "params", List.of(1)).failedWith("invalid_argument", "2 parameters");
    }

    @Test
    void anErrorHasThePositionAndHint() throws Exception {
        agent.query("pg", "SELECT relnam FROM pg_class")
                .failedWith("sql_error", "position 8", "Hint: Perhaps you meant");
        agent.query("sample", "SELECT FROM products").failedWith("sql_error", "line 1, column 8");
        assertThat(agent.query("pg", "SELECT 1").value()).isEqualTo("1");
    }
}
