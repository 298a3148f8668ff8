package dev.errand.transports.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.http.Hop;
import dev.errand.http.HttpResponse;
import dev.errand.http.MessageChannel;
import dev.errand.model.Failure;
import dev.errand.model.Headers;
import dev.errand.report.Timings;
import dev.errand.transport.Deadline;
import dev.errand.transport.Message;
import dev.errand.transport.Response;
import dev.errand.transport.Send;
import dev.errand.transport.SentRequest;
import dev.errand.transport.Traffic;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Tells the send of one hop, whichever engine makes it. */
final class HopRecord {
    /** More than a report shows of a body. */
    static final int MAX_COPIED = 288 << 10;

    private final Send send;
    private final Hop hop;
    private final String purpose;
    private final Traffic traffic;
    private final long start = System.nanoTime();
    private final ByteArrayOutputStream copy = new ByteArrayOutputStream(0);
    private Response.Builder head = Response.builder(0);
    private Timings setup = Timings.UNKNOWN;
    private double firstByteMs;
    private double lastByteMs;
    private long size;

    HopRecord(Send send, Hop hop, String purpose) {
        this.send = send;
        this.hop = hop;
        this.purpose = purpose;
        traffic = send.exchange(SentRequest.builder(hop.method(), hop.url().toString())
                .headers(hop.headers().readable())
                .body(hop.body())
                .build());
        traffic.role(purpose);
    }

    /** Makes the hop, and notes the head of its answer. */
    HttpResponse make(Function<Hop, HttpResponse> engine) {
        HttpResponse response;
        try {
            response = engine.apply(hop);
        } catch (Failure failure) {
            traffic.failed(failure.getMessage());
            throw failure;
        }
        firstByteMs = elapsedMs();
        lastByteMs = firstByteMs;
        setup = response.timings();
        Headers sent = response.sentHeaders();
        if (sent != null) {
            traffic.sent(sent.readable());
        }
        head = Response.builder(response.status())
                .reason(Reasons.of(response))
                .headers(response.headers().readable());
        traffic.timed(new Timings(setup.dnsMs(), setup.connectMs(), setup.tlsMs(), firstByteMs, null));
        return response;
    }

    /** Its answer leads to a further hop. */
    void passedOver(String why) {
        traffic.role(purpose.isEmpty() ? why : purpose + ", " + why);
    }

    void answered(Response whole) {
        traffic.answered(whole);
    }

    /** Its body is yet to come, or broke off. */
    void answeredWithHead() {
        traffic.answered(head.build());
    }

    /** Notes what has arrived of a body that nobody wants. To wait for the rest could make the request fail. */
    void glance(HttpResponse response) {
        try {
            InputStream body = response.body();
            byte[] arrived = body.readNBytes(Math.min(body.available(), MAX_COPIED));
            String length = response.headers().first("Content-Length");
            if (length != null && length.matches("\\d{1,18}") && !hop.method().equals("HEAD")) {
                long missing = Long.parseLong(length) - arrived.length;
                size += Math.max(0, missing);
            }
            try (InputStream decoded =
                    Codings.decoding(new ByteArrayInputStream(arrived), response.headers(), hop.deadline())) {
                new Copying(decoded).readNBytes(MAX_COPIED);
            }
        } catch (IOException | Failure brokenOff) {
            // What was copied so far is shown.
        }
        tellOfCopy();
    }

    /** The response, with what is read of it or said on its channel noted when the send ends. */
    HttpResponse watched(HttpResponse response) {
        answeredWithHead();
        send.lifetime().onEnd(this::tellOfCopy);
        MessageChannel channel = response.channel();
        return response.toBuilder()
                .body(new Copying(response.body()))
                .channel(channel == null ? null : new Overheard(channel))
                .build();
    }

    private synchronized void note(byte[] bytes, int offset, int length) {
        copy.write(bytes, offset, Math.min(length, MAX_COPIED - copy.size()));
        size += length;
        lastByteMs = elapsedMs();
    }

    private synchronized void tellOfCopy() {
        traffic.answered(head.body(copy.toByteArray()).build(), size);
        traffic.timed(new Timings(setup.dnsMs(), setup.connectMs(), setup.tlsMs(), firstByteMs, lastByteMs));
    }

    private double elapsedMs() {
        return Math.round((System.nanoTime() - start) / 1000.0) / 1000.0;
    }

    private final class Copying extends FilterInputStream {
        Copying(InputStream body) {
            super(body);
        }

        @Override
        public int read() throws IOException {
            int one = in.read();
            if (one >= 0) {
                note(new byte[] {(byte) one}, 0, 1);
            }
            return one;
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            int count = in.read(into, offset, length);
            if (count > 0) {
                note(into, offset, count);
            }
            return count;
        }
    }

    /** Each message becomes a line, after {@code >} if it was sent and {@code <} if it was received. */
    private final class Overheard implements MessageChannel {
        private final MessageChannel channel;

        Overheard(MessageChannel channel) {
            this.channel = channel;
        }

        @Override
        public void send(String text) {
            channel.send(text);
            line("> ", text);
        }

        @Override
        public void send(byte[] bytes) {
            channel.send(bytes);
            line("> ", binary(bytes));
        }

        @Override
        public @Nullable Message receive(Deadline deadline) {
            Message message = channel.receive(deadline);
            if (message != null) {
                line("< ", message.binary() ? binary(message.bytes()) : message.text());
            }
            return message;
        }

        @Override
        public @Nullable Closure closure() {
            return channel.closure();
        }

        @Override
        public void close(int code) {
            channel.close(code);
        }

        private static String binary(byte[] bytes) {
            return "(binary, " + bytes.length + " bytes)";
        }

        private void line(String direction, String text) {
            byte[] bytes = (direction + text + "\n").getBytes(UTF_8);
            note(bytes, 0, bytes.length);
        }
    }
}
