package wardsql.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.engine.Outcomes;
import wardsql.api.engine.ReadTransaction;
import wardsql.api.engine.WriteSession;
import wardsql.api.rows.RowSink;

/** What the core expects of a {@link WriteSession}. */
final class WriteChecks implements Outcomes {
    private final WriteSession session;
    private final String parameter;
    private KeptRows rows = new KeptRows(1);
    private long changed;

    WriteChecks(WriteSession session, String parameter) {
        this.session = session;
        this.parameter = parameter;
    }

    /** @param committed counts the rows of {@code contract_notes} on another session */
    void run(Supplier<List<String>> committed) {
        run("CREATE TABLE contract_notes (id INTEGER NOT NULL PRIMARY KEY, note VARCHAR(50))");
        try {
            commitsEachStatement(committed);
            keepsATransaction(committed);
        } finally {
            session.rollBack();
            run("DROP TABLE contract_notes");
        }
    }

    private void commitsEachStatement(Supplier<List<String>> committed) {
        assertThat(run("INSERT INTO contract_notes VALUES (1, 'a'), (2, 'b')")).isEqualTo(2);
        assertThat(run("UPDATE contract_notes SET note = " + parameter + " WHERE id = 1", "'; Zoë"))
                .isEqualTo(1);
        assertThat(session.inTransaction()).isFalse();
        assertThat(committed.get()).containsExactly("2");
        assertThat(catchThrowableOfType(Failure.class, () -> run("INSERT INTO contract_notes VALUES (1, 'c')"))
                        .code())
                .isEqualTo(ErrorCode.SQL_ERROR);
        run("SELECT note FROM contract_notes ORDER BY id");
        assertThat(rows.rows).containsExactly("\"'; Zoë\"", "\"b\"");
    }

    private void keepsATransaction(Supplier<List<String>> committed) {
        session.begin();
        assertThat(run("DELETE FROM contract_notes")).isEqualTo(2);
        try (ReadTransaction inside = session.beginRead(Duration.ofMinutes(1))) {
            KeptRows count = new KeptRows(2);
            inside.analyse("SELECT COUNT(*) FROM contract_notes", List.of())
                    .execution()
                    .accept(count);
            assertThat(count.rows).containsExactly("0");
            assertThat(inside.analyse("DELETE FROM contract_notes", List.of())
                            .analysis()
                            .onlyReads())
                    .isFalse();
            assertThat(inside.isTransactional("DELETE FROM contract_notes")).isTrue();
        }
        run(session.locking("SELECT id FROM contract_notes WHERE id IN (SELECT n FROM contract_numbers)"));
        assertThat(session.inTransaction()).isTrue();
        session.rollBack();
        assertThat(session.inTransaction()).isFalse();
        assertThat(committed.get()).containsExactly("2");

        run("BEGIN");
        assertThat(session.inTransaction()).isTrue();
        run("DELETE FROM contract_notes WHERE id = 2");
        session.commit();
        assertThat(committed.get()).containsExactly("1");
    }

    private long run(String sql, Object... parameters) {
        changed = -1;
        session.run(sql, Arrays.<@Nullable Object>asList(parameters), this);
        return changed;
    }

    @Override
    public RowSink rows() {
        rows = new KeptRows(1000);
        return rows;
    }

    @Override
    public void changed(long count) {
        changed = count;
    }
}
