package wardsql.sql.lint;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LintTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            WARNING  | a = NULL     | IS NULL      | SELECT * FROM t WHERE b > 0 AND (c OR a = NULL)
            WARNING  | NULL <> a    | IS NOT NULL  | UPDATE t SET a = NULL WHERE NULL <> a
            WARNING  | CASE         | WHEN NULL    | SELECT CASE a WHEN NULL THEN 1 END FROM t
            WARNING  | a NOT IN     | NOT EXISTS   | SELECT 1 FROM t WHERE a NOT IN (SELECT b FROM u)
            WARNING  | a NOT IN     | never true   | SELECT 1 FROM t WHERE a NOT IN (1, NULL)
            WARNING  | u x          | no condition | SELECT 1 FROM t JOIN u x
            WARNING  | u WHERE      | no condition | SELECT 1 FROM t, u WHERE t.a = 1 AND u.b = u.c
            WARNING  | u ON         | no column of | SELECT 1 FROM t JOIN u ON t.a = t.b
            WARNING  | u.b > 1      | LEFT JOIN    | SELECT 1 FROM t LEFT JOIN u ON u.a = t.a WHERE u.b > 1
            WARNING  | a = a        | itself       | SELECT 1 FROM t JOIN u ON a = a
            WARNING  | UPDATE       | every row    | SELECT 1; /* ; */ UPDATE t SET a = (SELECT b FROM u WHERE c)
            WARNING  | DELETE       | every row    | DELETE FROM `t` WHERE 1 = 1 # it's all
            WARNING  | (3, 4, 5)    | 3 values     | INSERT INTO t (a, b) VALUES (1, 2), (3, 4, 5)
            ERROR    | SELCT        | SELECT?      | SELCT 1
            ERROR    | FORM         | FROM?        | SELECT a, b FORM t
            ERROR    | 'open        | unclosed     | SELECT 'open
            ERROR    | (1           | never closed | SELECT (1 + (2)
            ERROR    | AND ORDER    | missing      | SELECT 1 FROM t WHERE a = 1 AND ORDER BY a
            ERROR    | WHERE        | come before  | SELECT a FROM t GROUP BY a WHERE a > 1
            UNPARSED | , FROM       | comma        | SELECT a, FROM t
            """)
    void aMistakeIsFoundWhereItStands(Problem.Severity severity, String place, String words, String sql) {
        assertThat(Lint.of(sql).problems()).singleElement().satisfies(problem -> {
            assertThat(problem.severity()).isEqualTo(severity);
            assertThat(sql.substring(problem.offset())).startsWith(place);
            assertThat(problem.message()).contains(words);
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT 'a = NULL', \"b = NULL\" FROM t -- c = NULL",
                "SELECT 1 FROM t WHERE a NOT IN (SELECT b FROM u WHERE b IS NOT NULL) AND c <=> NULL",
                "SELECT 1 FROM t, u, v WHERE t.a = u.a AND b = c",
                "SELECT 1 FROM t CROSS JOIN u NATURAL JOIN v JOIN w USING (a), unnest(t.list) x",
                "SELECT 1 FROM t LEFT JOIN u ON u.a = t.a WHERE u.a IS NULL OR u.b = 1",
                "BEGIN; DELETE FROM t WHERE a = $$;$$; COMMIT"
            })
    void soundSqlHasNoProblem(String sql) {
        assertThat(Lint.of(sql).problems()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT FROM t",
                "CREATE TABEL t (a int)",
                "SELECT 1 AS where, t.from FROM t",
                "SELECT 1 and",
                "SELECT q'[it's]' FROM dual",
                "SET x = on",
                "SELECT a, FROM t",
                "SELECT count(*) FILTER (WHERE a), mode() WITHIN GROUP (ORDER BY b) FROM t",
                "SELECT a FROM t WHERE b UNION SELECT a FROM u WHERE c",
                "INSERT INTO t SELECT a FROM u WHERE b ON CONFLICT (a) WHERE c DO UPDATE SET d = 1 WHERE e",
                "SELECT a form FROM t",
                "SELECT form b",
                "SELECT a FROM t CONNECT BY PRIOR a = b ORDER SIBLINGS BY a",
                "SELECT substring(a FROM 1) FROM t WHERE a IS DISTINCT FROM b",
                "CREATE TRIGGER x AFTER INSERT ON t BEGIN UPDATE u SET a = CASE WHEN b THEN 1 END WHERE c; END"
            })
    void whatSomeDatabaseAcceptsIsNoError(String sql) {
        assertThat(Lint.of(sql).has(Problem.Severity.ERROR)).isFalse();
    }

    @Provide
    Arbitrary<String> soup() {
        return Arbitraries.of(
                        "SELECT FROM WHERE a t . , ( ) = NULL NOT IN JOIN ON 'x' \"y\" ; * AND AS GROUP BY UPDATE SET DELETE INSERT INTO VALUES CASE END BEGIN CREATE é [ ] --\n"
                                .split(" ", -1))
                .list()
                .ofMaxSize(14)
                .map(words -> String.join(" ", words));
    }

    @Property(seed = "1", tries = 500)
    void anyTextGivesProblemsThatLieWithinIt(@ForAll("soup") String sql) {
        assertThat(Lint.of(sql).problems())
                .allSatisfy(problem -> assertThat(problem.offset()).isBetween(0, sql.length()));
    }
}
