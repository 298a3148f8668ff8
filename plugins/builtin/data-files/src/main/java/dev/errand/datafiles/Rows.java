package dev.errand.datafiles;

import dev.errand.model.Failure;
import dev.errand.model.Value;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.IntFunction;

/** Rows that are made on demand from where each starts in a text. Any thread may read them once all are added. */
final class Rows extends AbstractList<Map<String, Value>> implements RandomAccess {
    static final int MAX_ROWS = 100_000;

    private final IntFunction<Map<String, Value>> rowAt;
    private int[] starts = new int[16];
    private int size;

    Rows(IntFunction<Map<String, Value>> rowAt) {
        this.rowAt = rowAt;
    }

    static Failure none() {
        return new Failure("The data file has no rows");
    }

    void startsAt(int offset) {
        if (size == MAX_ROWS) {
            throw new Failure("The data file has more than " + MAX_ROWS + " rows (the most iterations a run can have)");
        }
        if (size == starts.length) {
            starts = Arrays.copyOf(starts, size * 2);
        }
        starts[size++] = offset;
    }

    /** These rows, of which there must be one at least. */
    Rows complete() {
        if (size == 0) {
            throw none();
        }
        return this;
    }

    @Override
    public Map<String, Value> get(int index) {
        return rowAt.apply(starts[Objects.checkIndex(index, size)]);
    }

    @Override
    public int size() {
        return size;
    }
}
