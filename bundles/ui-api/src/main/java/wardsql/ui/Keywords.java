package wardsql.ui;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** The words that are coloured and offered. They are those that most dialects share, and decide nothing. */
public final class Keywords {
    public static final List<String> ALL = List.of("""
            ADD ALL ALTER ANALYZE AND ANY AS ASC BEGIN BETWEEN BY CALL CASCADE CASE CAST CHECK COLLATE COLUMN COMMIT \
            CONFLICT CONSTRAINT CREATE CROSS CURRENT_DATE CURRENT_TIMESTAMP DATABASE DECLARE DEFAULT DELETE DESC \
            DISTINCT DO DROP ELSE END EXCEPT EXISTS EXPLAIN FALSE FETCH FILTER FIRST FOR FOREIGN FROM FULL FUNCTION \
            GRANT GROUP HAVING IF ILIKE IN INDEX INNER INSERT INTERSECT INTERVAL INTO IS JOIN KEY LATERAL LEFT LIKE \
            LIMIT MATCHED MATERIALIZED MERGE NATURAL NOT NULL NULLS OFFSET ON ONLY OR ORDER OUTER OVER PARTITION PRIMARY \
            PROCEDURE RECURSIVE REFERENCES RENAME REPLACE RETURN RETURNING RETURNS REVOKE RIGHT ROLLBACK ROWS SAVEPOINT \
            SCHEMA SELECT SEQUENCE SET SHOW TABLE TEMPORARY THEN TO TRANSACTION TRIGGER TRUE TRUNCATE UNION UNIQUE \
            UPDATE USING VALUES VIEW WHEN WHERE WINDOW WITH""".split(" ", -1));

    private static final Set<String> IN_EITHER_CASE = ALL.stream()
            .flatMap(word -> Stream.of(word, word.toLowerCase(Locale.ROOT)))
            .collect(toSet());

    private Keywords() {}

    /** Takes a word in one letter case. */
    public static boolean has(String word) {
        return IN_EITHER_CASE.contains(word);
    }
}
