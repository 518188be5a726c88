package wardsql.data;

/** The room that all kept results share. Thread-safe. */
public final class MemoryBudget {
    private final long limit;
    private long used;

    public MemoryBudget(long limit) {
        this.limit = limit;
    }

    /** Leaves room beside it for a value on its way in, and for the rest of the program. */
    public static MemoryBudget thirdOfHeap() {
        return new MemoryBudget(Runtime.getRuntime().maxMemory() / 3);
    }

    /** In bytes. */
    public long limit() {
        return limit;
    }

    synchronized boolean take(long bytes) {
        boolean fits = bytes <= limit - used;
        used += fits ? bytes : 0;
        return fits;
    }

    synchronized void giveBack(long bytes) {
        used -= bytes;
    }
}
