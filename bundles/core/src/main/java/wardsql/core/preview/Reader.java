package wardsql.core.preview;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.rows.Column;
import wardsql.api.rows.RowSink;
import wardsql.api.rows.ValueKind;

/** Runs the queries of one preview. Those that it can do without are left out once time is short. */
final class Reader {
    private static final Duration SPARE_TIME = Duration.ofSeconds(8);
    private static final int WANTED_BYTES = 64 * 1024;

    /** Stopping a statement costs more than skipping so many rows. */
    private static final int MOST_SKIPPED = 1000;

    private final Reads reads;
    private final Fragments fragments;
    private final long started = System.nanoTime();

    Reader(Reads reads, Fragments fragments) {
        this.reads = reads;
        this.fragments = fragments;
    }

    Held.Keys keys(String pieces, boolean lockable) {
        Fragments.Query query = fragments.query(pieces);
        Fingerprint found = new Fingerprint();
        reads.read(query.sql(), query.parameters(), found);
        return new Held.Keys(query, lockable, found);
    }

    List<List<@Nullable String>> first(String pieces, int most) {
        Fragments.Query query = fragments.query(pieces);
        FirstRows sink = new FirstRows(most);
        reads.read(query.sql(), query.parameters(), sink);
        return sink.rows;
    }

    /** Gives nothing if the guard or the database refuses it, or there is no time. */
    Optional<List<List<@Nullable String>>> tryFirst(String pieces, int most) {
        try {
            return System.nanoTime() - started > SPARE_TIME.toNanos()
                    ? Optional.empty()
                    : Optional.of(first(pieces, most));
        } catch (Failure e) {
            if (e.code() == ErrorCode.CANCELLED) {
                throw e;
            }
            return Optional.empty();
        }
    }

    private static final class FirstRows implements RowSink {
        private final List<List<@Nullable String>> rows = new ArrayList<>();
        private final int most;
        private List<@Nullable String> row = new ArrayList<>();
        private int seen;

        FirstRows(int most) {
            this.most = most;
        }

        @Override
        public void columns(List<Column> columns) {}

        @Override
        public void cell(ValueKind kind, byte[] utf8, int offset, int length, long skipped) {
            if (seen < most) {
                row.add(new String(utf8, offset, Math.min(length, WANTED_BYTES), UTF_8));
            }
        }

        @Override
        public void nullCell() {
            row.add(null);
        }

        @Override
        public boolean endRow() {
            if (seen++ < most) {
                rows.add(row);
            }
            row = new ArrayList<>();
            return seen < MOST_SKIPPED;
        }

        @Override
        public int wantedBytes() {
            return WANTED_BYTES;
        }
    }
}
