package wardsql.data;

import wardsql.api.Cancellation;

/** A stable sort of row numbers that boxes nothing: numbers by value, then text without regard to ASCII case, then NULL. */
final class RowSorter {
    private static final byte NUMBER = 0;
    private static final byte TEXT = 1;
    private static final byte NULL = 2;

    private final RowStore rows;
    private final int column;
    private final int direction;
    private final Cancellation cancellation;
    private final byte[] ranks;

    /** Each value's start, which settles most comparisons. */
    private final long[] keys;

    RowSorter(RowStore rows, int column, boolean descending, Cancellation cancellation) {
        this.rows = rows;
        this.column = column;
        this.cancellation = cancellation;
        direction = descending ? -1 : 1;
        ranks = new byte[rows.size()];
        keys = new long[ranks.length];
    }

    int[] sort(int[] order) {
        for (int row : order) {
            Cell cell = rows.get(row, column);
            double number = cell.approximate();
            ranks[row] = !cell.hasValue() ? NULL : Double.isNaN(number) ? TEXT : NUMBER;
            keys[row] = ranks[row] == NUMBER ? key(number) : key(cell);
        }
        merge(order.clone(), order, 0, order.length);
        return order;
    }

    private static long key(double number) {
        long bits = Double.doubleToLongBits(number + 0.0);
        return bits < 0 ? ~bits : bits | Long.MIN_VALUE;
    }

    private static long key(Cell text) {
        long key = 0;
        for (int i = 0; i < Long.BYTES; i++) {
            key = (key << Byte.SIZE) | (i < text.length ? folded(text, i) : 0);
        }
        return key;
    }

    static int folded(Cell cell, int at) {
        int letter = cell.bytes[cell.offset + at] & 0xff;
        return letter >= 'A' && letter <= 'Z' ? letter + ('a' - 'A') : letter;
    }

    private void merge(int[] source, int[] target, int from, int to) {
        if (to - from < 2) {
            return;
        }
        cancellation.check();
        int middle = (from + to) >>> 1;
        merge(target, source, from, middle);
        merge(target, source, middle, to);
        for (int at = from, left = from, right = middle; at < to; at++) {
            boolean takeLeft = right == to || (left < middle && direction * compare(source[left], source[right]) <= 0);
            target[at] = takeLeft ? source[left++] : source[right++];
        }
    }

    private int compare(int first, int second) {
        int order = ranks[first] == ranks[second]
                ? Long.compareUnsigned(keys[first], keys[second])
                : ranks[first] - ranks[second];
        if (order != 0) {
            return order;
        }
        Cell one = rows.get(first, column);
        Cell other = rows.get(second, column);
        if (one.readsAs(other)) {
            return 0;
        } else if (ranks[first] == NUMBER) {
            return one.number()
                    .flatMap(exact -> other.number().map(exact::compareTo))
                    .orElse(0);
        }
        for (int i = 0; i < Math.min(one.length, other.length) && order == 0; i++) {
            order = folded(one, i) - folded(other, i);
        }
        return order != 0 ? order : one.length - other.length;
    }
}
