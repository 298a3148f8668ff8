package dev.errand.bundle;

import org.jspecify.annotations.Nullable;

/** Stands in for a {@link ThreadLocal}, and finds a thread's value by the thread's id. See {@link PlainThreadLocals}. */
final class ThreadCells {
    /** A power of two. Threads whose ids differ by it take turns at one place, which is slower but still right. */
    static final int PLACES = 256;

    private static final class Cell {
        final Thread owner = Thread.currentThread();

        @Nullable
        Object value;
    }

    @SuppressWarnings("ThreadLocalUsage") // Truffle makes two of these in all.
    private final ThreadLocal<@Nullable Cell> cells = new ThreadLocal<>();

    /** It needs no lock, since a thread takes only its own cell, and {@code owner} is final. */
    private final @Nullable Cell[] recent = new Cell[PLACES];

    @Nullable
    Object get() {
        return cell().value;
    }

    void set(@Nullable Object value) {
        cell().value = value;
    }

    private Cell cell() {
        Thread thread = Thread.currentThread();
        Cell cell = recent[place(thread)];
        return cell != null && cell.owner == thread ? cell : find(thread);
    }

    private Cell find(Thread thread) {
        Cell cell = cells.get();
        if (cell == null) {
            cell = new Cell();
            cells.set(cell);
        }
        recent[place(thread)] = cell;
        return cell;
    }

    private static int place(Thread thread) {
        return (int) thread.getId() & (PLACES - 1);
    }
}
