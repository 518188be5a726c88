package wardsql.api.rows;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes a result: its columns once, then each row's cells in order. Called from one thread. */
public interface RowSink {
    /** Takes every row and keeps none. */
    RowSink NOWHERE = new RowSink() {
        @Override
        public void columns(List<Column> columns) {}

        @Override
        public void cell(ValueKind kind, byte[] utf8, int offset, int length, long skipped) {}

        @Override
        public void nullCell() {}

        @Override
        public boolean endRow() {
            return true;
        }
    };

    void columns(List<Column> columns);

    /**
     * Takes one cell as UTF-8. The bytes are the engine's and are valid only during the call.
     *
     * @param skipped how many further bytes the value has, which the engine left out because of {@link #wantedBytes}
     */
    void cell(ValueKind kind, byte[] utf8, int offset, int length, long skipped);

    void nullCell();

    /** Returns whether more rows are wanted. If not, the engine stops the statement and returns normally. */
    boolean endRow();

    /** How much of one value the sink can use. An engine may leave out the rest, even in mid-character. */
    default int wantedBytes() {
        return Integer.MAX_VALUE;
    }

    /** After how many rows the sink will want no more, or 0 if it cannot tell. An engine may pass that on as a cap. */
    default int wantedRows() {
        return 0;
    }

    default void cell(@Nullable String text) {
        cell(ValueKind.TEXT, text);
    }

    default void cell(ValueKind kind, @Nullable String text) {
        if (text == null) {
            nullCell();
        } else {
            byte[] utf8 = text.getBytes(UTF_8);
            cell(kind, utf8, 0, utf8.length, 0);
        }
    }
}
