package wardsql.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static wardsql.data.Sheets.number;
import static wardsql.data.Sheets.text;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import wardsql.api.Cancellation;
import wardsql.api.engine.LexicalRule;
import wardsql.api.engine.Outcomes;
import wardsql.api.owner.OwnerSession;

class ChangeScriptTest {
    private static final Origin ORIGIN =
            new Origin(LexicalRule.POSTGRESQL, "t", List.of("id", "\"Name\""), List.of(0), List.of(), "");

    private final Sheet sheet = new Sheet(
            Sheets.store(List.of("id", "Name"), List.of(List.of(number(1), text("a")), List.of(number(2), text("b")))));

    @Test
    void changesFollowTheirRowsThroughASortAndUseTheOldKey() {
        sheet.arrange(new int[] {1, 0});
        sheet.set(0, 0, number(9));
        sheet.set(0, 1, text("it's"));
        sheet.delete(Range.between(1, 0, 1, 0));
        sheet.addRow();
        sheet.set(2, 1, Cell.NULL);
        sheet.arrange(null);
        assertThat(new ChangeScript(sheet, ORIGIN).readable()).isEqualTo("""
                DELETE FROM t WHERE id = 1;
                UPDATE t SET id = 9, "Name" = 'it''s' WHERE id = 2;
                INSERT INTO t ("Name") VALUES (NULL);""");
    }

    @Test
    void theOldValueIsNoChange() {
        sheet.set(0, 1, text("x"));
        sheet.set(0, 1, text("a"));
        assertThat(sheet.changes()).isZero();
    }

    @Test
    void aMissedRowGoesBackToTheSavepointOfAnOpenTransaction() {
        sheet.set(0, 1, text("x"));
        OpenSession session = new OpenSession();
        assertThatThrownBy(() -> new ChangeScript(sheet, ORIGIN).apply(session, new Cancellation()))
                .hasMessageContaining("met 0 rows");
        assertThat(session.ran)
                .containsExactly(
                        "SAVEPOINT wardsql_changes=[]",
                        "UPDATE t SET \"Name\" = $1 WHERE id = $2=[x, 1]",
                        "ROLLBACK TO SAVEPOINT wardsql_changes=[]",
                        "RELEASE SAVEPOINT wardsql_changes=[]");
    }

    /** In a transaction, where no statement meets a row. */
    private static final class OpenSession implements OwnerSession {
        final List<String> ran = new ArrayList<>();

        @Override
        public long runAll(
                String summary, Iterator<Map.Entry<String, List<Object>>> batches, Cancellation cancellation) {
            batches.forEachRemaining(batch -> ran.add(batch.toString()));
            return 0;
        }

        @Override
        public int generation() {
            return 0;
        }

        @Override
        public boolean inTransaction() {
            return true;
        }

        @Override
        public void run(String sql, List<Object> parameters, Outcomes outcomes, Cancellation cancellation) {
            ran.add(sql);
        }

        @Override
        public void confirmScript(List<String> statements, Cancellation cancellation) {}

        @Override
        public void setAutoCommit(boolean on) {
            ran.add("auto-commit");
        }

        @Override
        public void atomically(Runnable work) {
            work.run();
        }

        @Override
        public void commit() {
            ran.add("commit");
        }

        @Override
        public void rollBack() {
            ran.add("roll back");
        }

        @Override
        public void close() {
            ran.add("close");
        }
    }
}
