package dev.errand.transports.http.netty;

import dev.errand.model.Failure;
import dev.errand.transport.Deadline;
import io.netty.channel.ChannelFuture;
import io.netty.util.NetUtil;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/** Opens a TCP connection. A host's addresses race, in alternating families, as RFC 8305 describes. */
final class Dialer {
    /** Starts connecting a link to an address. */
    interface Dial {
        ChannelFuture start(Link link, InetSocketAddress address);
    }

    private static final Duration HEAD_START = Duration.ofMillis(250);

    private final Setup setup;
    private final String errorPrefix;
    private final List<ChannelFuture> attempts = new ArrayList<>();

    Dialer(Setup setup, String errorPrefix) {
        this.setup = setup;
        this.errorPrefix = errorPrefix;
    }

    Link connect(String host, int port, Dial dial) {
        InetAddress[] addresses = resolve(host);
        setup.resolved();
        return race(alternating(addresses), port, dial);
    }

    Link race(List<InetAddress> addresses, int port, Dial dial) {
        ChannelFuture winner = null;
        try {
            for (InetAddress address : addresses) {
                if (winner() == null && !setup.deadline().hasPassed()) {
                    ChannelFuture attempt = dial.start(setup.loop().newLink(), new InetSocketAddress(address, port));
                    attempts.add(attempt);
                    Deadline turn = Deadline.after(HEAD_START).earlier(setup.deadline());
                    setup.loop()
                            .await(
                                    () -> attempt.isDone() || winner() != null,
                                    turn,
                                    setup.hop().cancellation());
                }
            }
            setup.await("Connection", () -> winner() != null || allFailed(addresses.size()));
            winner = winner();
            if (winner == null) {
                throw unreachable(addresses.get(0), port, attempts.get(0).cause());
            }
            return (Link) winner.channel();
        } finally {
            for (ChannelFuture attempt : attempts) {
                if (!attempt.equals(winner)) {
                    ((Link) attempt.channel()).drop();
                }
            }
        }
    }

    private @Nullable ChannelFuture winner() {
        for (ChannelFuture attempt : attempts) {
            if (attempt.isSuccess()) {
                return attempt;
            }
        }
        return null;
    }

    private boolean allFailed(int count) {
        return attempts.size() == count && attempts.stream().allMatch(ChannelFuture::isDone);
    }

    private Failure unreachable(InetAddress address, int port, Throwable cause) {
        Faults.throwIfOwn(cause);
        String reason = Faults.detail(cause);
        String ip = address instanceof Inet6Address
                ? "[" + NetUtil.toAddressString(address) + "]"
                : address.getHostAddress();
        return new Failure(
                errorPrefix + "Could not connect to " + ip + ":" + port + ": "
                        + (reason.contains("refused") ? "connection refused (is the server running?)" : reason),
                cause);
    }

    /** Whether the host, in the canonical form of a URL, is an IP address. */
    static boolean isAddress(String host) {
        for (int i = 0; i < host.length(); i++) {
            if (host.charAt(i) != '.' && !Character.isDigit(host.charAt(i))) {
                return host.startsWith("[");
            }
        }
        return true;
    }

    private InetAddress[] resolve(String host) {
        try {
            if (host.equals("localhost") || host.endsWith(".localhost")) {
                return new InetAddress[] {InetAddress.getAllByName("127.0.0.1")[0], InetAddress.getAllByName("::1")[0]};
            }
            return isAddress(host) ? InetAddress.getAllByName(host) : lookUp(host);
        } catch (UnknownHostException | CompletionException e) {
            String reason = Faults.detail(e).replace(host + ": ", "");
            throw new Failure(
                    errorPrefix + "Could not resolve host '" + host + "': "
                            + (reason.equals(host) ? "unknown host" : reason),
                    e);
        }
    }

    /** The system's resolver can be neither timed nor interrupted, so another thread waits for it. */
    private InetAddress[] lookUp(String host) {
        CompletableFuture<InetAddress[]> answer = new CompletableFuture<>();
        Thread thread = new Thread(
                () -> {
                    try {
                        answer.complete(InetAddress.getAllByName(host));
                    } catch (UnknownHostException | RuntimeException e) {
                        answer.completeExceptionally(e);
                    }
                    setup.loop().wake();
                },
                "errand-dns");
        thread.setDaemon(true);
        thread.start();
        setup.await("DNS lookup for '" + host + "'", answer::isDone);
        return answer.join();
    }

    static List<InetAddress> alternating(InetAddress[] addresses) {
        List<InetAddress> ordered = new ArrayList<>();
        Deque<InetAddress> otherFamily = new ArrayDeque<>();
        for (InetAddress address : addresses) {
            (address.getAddress().length == addresses[0].getAddress().length ? ordered : otherFamily).add(address);
        }
        for (int place = 1; !otherFamily.isEmpty(); place += 2) {
            ordered.add(Math.min(place, ordered.size()), otherFamily.remove());
        }
        return ordered;
    }
}
