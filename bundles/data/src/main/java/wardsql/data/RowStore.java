package wardsql.data;

import java.lang.ref.Cleaner;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import wardsql.api.Threads;
import wardsql.api.rows.Column;
import wardsql.api.rows.RowSink;
import wardsql.api.rows.ValueKind;

/**
 * Keeps rows as UTF-8 in pages, until its budget is spent. One thread adds rows, and any may read those below
 * {@link #size} meanwhile. A cell is a byte for its kind, its length in groups of seven bits, and its text.
 */
public final class RowStore implements RowSink {
    private static final ValueKind[] KINDS = ValueKind.values();
    private static final byte NULL = -1;
    private static final int LONGEST_HEADER = 6;
    private static final int FIRST_PAGE = 4096;
    private static final int PAGE = 256 * 1024;
    private static final int LONGEST_ROW = 1 << 29;
    private static final int BLOCK = 1024;

    /** A row's place in the index, and what sorting it will take. */
    private static final int ROW_OVERHEAD = 32;

    private static final Cleaner CLEANER = Cleaner.create(Threads.named("results-cleaner"));

    private final Lease lease;
    private final BooleanSupplier mayStop;
    private volatile List<Column> columns = List.of();
    private volatile AtomicReferenceArray<@Nullable ValueKind> kinds = new AtomicReferenceArray<>(0);
    private volatile byte[][] pages = new byte[8][];
    private volatile long[][] index = new long[8][];
    private volatile int size;
    private volatile long seen;
    private volatile boolean full;
    private volatile boolean stopped;
    private byte[] page = new byte[0];
    private int pageCount;
    private int rowStart;
    private int end;
    private int column;

    /** Takes whether the statement may be stopped once no more rows can be kept. If not, the rest is only counted. */
    public RowStore(MemoryBudget budget, BooleanSupplier mayStop) {
        this.mayStop = mayStop;
        lease = new Lease(budget);
        CLEANER.register(this, lease::end);
    }

    @Override
    public void columns(List<Column> given) {
        kinds = new AtomicReferenceArray<>(given.size());
        columns = List.copyOf(given);
    }

    public List<Column> columns() {
        return columns;
    }

    @Override
    @SuppressWarnings("EnumOrdinal") // It never leaves the process.
    public void cell(ValueKind kind, byte[] utf8, int offset, int length, long skipped) {
        if (reserve((long) length + LONGEST_HEADER)) {
            if (kinds.getPlain(column) == null) {
                kinds.set(column, kind);
            }
            page[end++] = (byte) kind.ordinal();
            int rest = length;
            for (; rest > 0x7f; rest >>>= 7) {
                page[end++] = (byte) (rest | 0x80);
            }
            page[end++] = (byte) rest;
            System.arraycopy(utf8, offset, page, end, length);
            end += length;
        }
        column++;
    }

    @Override
    public void nullCell() {
        if (reserve(1)) {
            page[end++] = NULL;
        }
        column++;
    }

    @Override
    @SuppressWarnings("NonAtomicVolatileUpdate") // Only one thread writes.
    public boolean endRow() {
        column = 0;
        if (reserve(0) && reserveIndex()) {
            index[size / BLOCK][size % BLOCK] = ((long) (pageCount - 1) << Integer.SIZE) | rowStart;
            rowStart = end;
            size++;
        } else if (mayStop.getAsBoolean()) {
            stopped = true;
            return false;
        }
        seen++;
        return true;
    }

    /** A row stays in one page, so the part of it that is written moves along. */
    private boolean reserve(long bytes) {
        if (full || bytes <= page.length - end) {
            return !full;
        }
        int written = end - rowStart;
        long usual = Math.min(PAGE, Math.max(FIRST_PAGE, 2L * page.length));
        long capacity = Math.max(usual, written + bytes + Math.max(FIRST_PAGE / 4, written / 2));
        if (capacity > LONGEST_ROW || !lease.take(capacity)) {
            full = true;
            return false;
        }
        byte[] next = new byte[(int) capacity];
        System.arraycopy(page, rowStart, next, 0, written);
        byte[][] all = pageCount < pages.length ? pages : Arrays.copyOf(pages, 2 * pageCount);
        all[pageCount++] = next;
        pages = all;
        page = next;
        rowStart = 0;
        end = written;
        return true;
    }

    private boolean reserveIndex() {
        if (size % BLOCK == 0) {
            full = size > Integer.MAX_VALUE / 2 || !lease.take((long) BLOCK * ROW_OVERHEAD);
            if (!full) {
                long[][] all = size / BLOCK < index.length ? index : Arrays.copyOf(index, 2 * index.length);
                all[size / BLOCK] = new long[BLOCK];
                index = all;
            }
        }
        return !full;
    }

    /** How many rows are kept. */
    public int size() {
        return size;
    }

    /** How many rows have come, kept or not. */
    public long seen() {
        return seen;
    }

    /** Whether rows were left out for lack of room. */
    public boolean isCut() {
        return full;
    }

    /** Whether the statement was stopped for lack of room, so that the number of its rows is not known. */
    public boolean isStopped() {
        return stopped;
    }

    /** That of the column's first value. */
    public ValueKind kind(int at) {
        return Objects.requireNonNullElse(kinds.get(at), ValueKind.TEXT);
    }

    public Cell get(int row, int wanted) {
        long place = index[row / BLOCK][row % BLOCK];
        byte[] bytes = pages[(int) (place >>> Integer.SIZE)];
        int at = (int) place;
        for (int i = 0; ; i++) {
            byte kind = bytes[at++];
            int length = 0;
            for (int shift = 0, next = kind == NULL ? 0 : -1; next < 0; shift += 7) {
                next = bytes[at++];
                length |= (next & 0x7f) << shift;
            }
            if (i == wanted) {
                return kind == NULL ? Cell.NULL : new Cell(KINDS[kind], bytes, at, length);
            }
            at += length;
        }
    }

    /** Gives a sink the rows that are kept, for as long as it wants more. */
    public void copyTo(RowSink sink) {
        sink.columns(columns);
        boolean wanted = true;
        for (int row = 0; wanted && row < size; row++) {
            for (int at = 0; at < columns.size(); at++) {
                get(row, at).writeTo(sink);
            }
            wanted = sink.endRow();
        }
    }

    /** Gives its room back to the budget, and takes no more. */
    public void release() {
        lease.end();
    }

    /** Apart from the store, so that one that nobody releases gives its room back when it is collected. */
    private static final class Lease {
        private final MemoryBudget budget;
        private long taken;
        private boolean ended;

        Lease(MemoryBudget budget) {
            this.budget = budget;
        }

        synchronized boolean take(long bytes) {
            boolean granted = !ended && budget.take(bytes);
            taken += granted ? bytes : 0;
            return granted;
        }

        synchronized void end() {
            budget.giveBack(taken);
            taken = 0;
            ended = true;
        }
    }
}
