package wardsql.ui.csv.internal.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wardsql.api.Cancellation;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.engine.Outcomes;
import wardsql.api.owner.OwnerSession;

class LoadTest {
    @TempDir
    Path folder;

    private final Cancellation cancellation = new Cancellation();
    private final UniqueIds table = new UniqueIds();

    /** A table of one unique column. */
    private static final class UniqueIds implements OwnerSession {
        final Set<Object> committed = new HashSet<>();
        final Set<Object> pending = new HashSet<>();
        Runnable afterStatement = () -> {};
        Runnable beforeCommit = () -> {};
        int statements;

        @Override
        public long runAll(
                String summary, Iterator<Map.Entry<String, List<Object>>> batches, Cancellation cancellation) {
            while (batches.hasNext()) {
                cancellation.check();
                statements++;
                if (!batches.next().getValue().stream().allMatch(pending::add)) {
                    throw new Failure(ErrorCode.SQL_ERROR, "Duplicate key.");
                }
                afterStatement.run();
            }
            return pending.size();
        }

        @Override
        public void atomically(Runnable work) {
            try {
                work.run();
                commit();
            } finally {
                rollBack();
            }
        }

        @Override
        public void commit() {
            beforeCommit.run();
            committed.addAll(pending);
        }

        @Override
        public void rollBack() {
            pending.clear();
        }

        @Override
        public int generation() {
            return 0;
        }

        @Override
        public boolean inTransaction() {
            return !pending.isEmpty();
        }

        @Override
        public void run(String sql, List<Object> parameters, Outcomes outcomes, Cancellation cancellation) {
            throw new AssertionError("An import runs batches only.");
        }

        @Override
        public void confirmScript(List<String> statements, Cancellation cancellation) {}

        @Override
        public void setAutoCommit(boolean on) {
            assertThat(on).isTrue();
        }

        @Override
        public void close() {
            rollBack();
        }
    }

    private String load(boolean rollsBack, int rows, String end) throws IOException {
        String text = IntStream.range(0, rows).mapToObj(id -> id + "\n").collect(Collectors.joining("", "id\n", end));
        return new Load(
                        Samples.preview(
                                folder,
                                text.getBytes(StandardCharsets.UTF_8),
                                Options.AUTOMATIC,
                                Samples.people(rollsBack)),
                        cancellation)
                .run(table);
    }

    @Test
    void insertsManyRowsWithEachStatement() throws IOException {
        assertThat(load(true, 450, "\n450\n")).isEqualTo("Imported 451 rows into people. Skipped 1 empty line.");
        assertThat(table.committed).hasSize(451);
        assertThat(table.statements).isEqualTo(3);
    }

    @Test
    void findsABadValueBeyondThePreviewBeforeItWrites() {
        assertThatThrownBy(() -> load(false, 60_000, "x\n"))
                .hasMessage("Nothing was imported. Line 60002: “x” for id is not a number.");
        assertThat(table.statements).isZero();
    }

    @Test
    void namesTheLineThatTheDatabaseRefuses() {
        assertThatThrownBy(() -> load(true, 450, "3\n999\n"))
                .hasMessage("Nothing was imported. Line 452: Duplicate key.");
        assertThat(table.committed).isEmpty();
    }

    @Test
    void neitherRepeatsNorClaimsARollbackWhereThereIsNone() {
        assertThatThrownBy(() -> load(false, 450, "3\n"))
                .hasMessageContaining("cannot roll back")
                .hasMessageEndingWith("In lines 402 to 452: Duplicate key.");
        assertThat(table.statements).isEqualTo(3);
    }

    @Test
    void commitsNothingIfCancelledDuringTheLastStatement() {
        table.afterStatement = cancellation::cancel;
        assertThatThrownBy(() -> load(true, 10, "")).hasMessage("Cancelled. Nothing was imported.");
        assertThat(table.committed).isEmpty();
    }

    @Test
    void claimsNothingAboutACommitThatGotNoAnswer() {
        table.beforeCommit = () -> {
            throw new Failure(ErrorCode.CONNECTION_FAILED, "Lost.");
        };
        assertThatThrownBy(() -> load(true, 10, "")).hasMessageStartingWith("The commit was not confirmed");
    }
}
