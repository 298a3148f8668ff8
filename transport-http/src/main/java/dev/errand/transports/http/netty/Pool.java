package dev.errand.transports.http.netty;

import dev.errand.transport.Deadline;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** The idle connections of one loop. */
final class Pool {
    static final int MAX_IDLE = 32;

    private record Idle(Route route, Connection connection, Deadline expiry) {}

    private final Loop loop;
    private final Deque<Idle> newestFirst = new ArrayDeque<>();

    Pool(Loop loop) {
        this.loop = loop;
    }

    @Nullable
    Connection take(Route route) {
        if (newestFirst.isEmpty()) {
            return null;
        }
        loop.catchUp();
        for (Iterator<Idle> all = newestFirst.iterator(); all.hasNext(); ) {
            Idle idle = all.next();
            if (idle.expiry().hasPassed() || !idle.connection().isReusable()) {
                all.remove();
                idle.connection().close();
            } else if (idle.route().isSame(route)) {
                all.remove();
                return idle.connection();
            }
        }
        return null;
    }

    void put(Route route, Connection connection, Duration keep) {
        newestFirst.addFirst(new Idle(route, connection, Deadline.after(keep)));
        if (newestFirst.size() > MAX_IDLE) {
            newestFirst.removeLast().connection().close();
        }
    }
}
