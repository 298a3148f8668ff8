package dev.errand.bundle;

import org.jspecify.annotations.Nullable;

/** {@link TruffleCopies} turns this into {@code sun.misc.Unsafe}, whose name is a warning that cannot be switched off. */
abstract class Unsafe {
    abstract boolean compareAndSwapInt(@Nullable Object base, long address, int expected, int value);
}
