package dev.errand.dynamic;

/** An expression that names nothing, or whose arguments do not fit. It stays in the text as it is. */
@SuppressWarnings("serial")
final class Undefined extends RuntimeException {
    Undefined() {
        super(null, null, false, false);
    }

    static void unless(boolean condition) {
        if (!condition) {
            throw new Undefined();
        }
    }
}
