package dev.errand.postman;

import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;

/** Ids in the form of a version 4 UUID. They guard nothing, so they spare a run the start of a secure generator. */
final class Ids {
    private Ids() {}

    static String random() {
        ThreadLocalRandom random = ThreadLocalRandom.current();
        return of(random.nextLong(), random.nextLong());
    }

    static String of(long high, long low) {
        return new UUID((high & ~0xF000L) | 0x4000L, (low & (-1L >>> 2)) | Long.MIN_VALUE).toString();
    }
}
