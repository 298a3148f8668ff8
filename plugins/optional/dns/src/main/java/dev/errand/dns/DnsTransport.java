package dev.errand.dns;

import static java.util.Objects.requireNonNull;

import dev.errand.conversation.Patience;
import dev.errand.http.Http;
import dev.errand.http.HttpRequest;
import dev.errand.http.HttpResponse;
import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.network.Dialer;
import dev.errand.network.Endpoint;
import dev.errand.network.Endpoint.Scheme;
import dev.errand.network.Link;
import dev.errand.plugin.Host;
import dev.errand.transport.Deadline;
import dev.errand.transport.Response;
import dev.errand.transport.Send;
import dev.errand.transport.SentRequest;
import dev.errand.transport.Transport;
import io.netty.handler.codec.LengthFieldBasedFrameDecoder;
import io.netty.util.NetUtil;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import org.xbill.DNS.Flags;
import org.xbill.DNS.Message;
import org.xbill.DNS.ResolverConfig;

/** Asks one server one question, over UDP, TCP, TLS or HTTP. */
final class DnsTransport implements Transport, AutoCloseable {
    private static final List<Scheme> SCHEMES =
            List.of(new Scheme("udp", false, 53), new Scheme("tcp", false, 53), new Scheme("tls", true, 853));
    private static final String MEDIA_TYPE = "application/dns-message";

    /** Over TCP, two bytes give a message's length. */
    private static final int LONGEST_MESSAGE = 65_535;

    private final Http http;
    private final Dialer dialer;

    DnsTransport(Host host) {
        http = host.get(Http.class);
        dialer = new Dialer(host);
    }

    @Override
    public Response send(Send send) {
        Fields options = send.fields().get("dns");
        String name = send.fields().text("url").strip();
        String typed = options.text("server").strip();
        send.attempting(SentRequest.builder("DNS", typed.isEmpty() ? name : name + " @" + typed)
                .build());
        Question question = new Question(name, send.fields().text("method"), options.flag("recursion", true));
        String server = Endpoint.complete(bracketed(typed.isEmpty() ? systemServer() : typed), SCHEMES);
        Deadline deadline = send.startStage(Patience.of(send));
        String scheme = server.substring(0, server.indexOf(':')).toLowerCase(Locale.ROOT);
        if (scheme.equals("http") || scheme.equals("https")) {
            return Answers.response(question.answer(overHttp(question.bytes(), server, send)));
        }
        Endpoint endpoint = Endpoint.of(Endpoint.describe(server, SCHEMES, send));
        if (scheme.equals("udp")) {
            byte[] reply;
            try (Link link = dialer.datagrams(endpoint, false, deadline)) {
                reply = ask(link, question.bytes(), endpoint, deadline);
            }
            Message answer = question.answer(reply);
            if (!answer.getHeader().getFlag(Flags.TC)) {
                return Answers.response(answer);
            }
        }
        return Answers.response(question.answer(overTcp(question.bytes(), endpoint, deadline)));
    }

    private byte[] overTcp(byte[] query, Endpoint server, Deadline deadline) {
        try (Link link = dialer.connect(
                server,
                deadline,
                () -> List.of(new LengthFieldBasedFrameDecoder(
                        Short.BYTES + LONGEST_MESSAGE, 0, Short.BYTES, 0, Short.BYTES)))) {
            return ask(
                    link,
                    ByteBuffer.allocate(Short.BYTES + query.length)
                            .putShort((short) query.length)
                            .put(query)
                            .array(),
                    server,
                    deadline);
        }
    }

    private static byte[] ask(Link link, byte[] query, Endpoint server, Deadline deadline) {
        link.write(query, deadline);
        if (link.read(deadline, "The query to " + server) instanceof byte[] reply) {
            return reply;
        }
        throw new Failure(requireNonNull(link.ending()).text() + " before answering");
    }

    /** RFC 8484. The request's headers and auth go with it; the result goes on showing the name. */
    private byte[] overHttp(byte[] query, String url, Send send) {
        HttpRequest described = http.describe(send, url);
        HttpRequest request = described.toBuilder()
                .method("GET")
                .shownUrl(null)
                .headers(described
                        .headers()
                        .without("Content-Type")
                        .without("Accept")
                        .plus("Accept", MEDIA_TYPE))
                .deadline(send.deadline())
                .build()
                .withQuery("dns=" + Base64.getUrlEncoder().withoutPadding().encodeToString(query));
        HttpResponse response = http.open(request, send);
        try (InputStream body = response.body()) {
            if (response.status() / 100 != 2) {
                throw new Failure(
                        ("The DNS server answered HTTP " + response.status() + " " + response.reason()).strip());
            }
            byte[] reply = body.readNBytes(LONGEST_MESSAGE + 1);
            if (reply.length > LONGEST_MESSAGE) {
                throw new Failure("The answer is not a DNS message: it has more than " + LONGEST_MESSAGE + " bytes");
            }
            return reply;
        } catch (IOException e) {
            throw Failure.of("Could not read the answer", e);
        }
    }

    private static String systemServer() {
        return NetUtil.toSocketAddressString(ResolverConfig.getCurrentConfig().server());
    }

    /** An IPv6 address may be given bare. */
    private static String bracketed(String server) {
        return !server.startsWith("[") && NetUtil.isValidIpV6Address(server) ? "[" + server + "]" : server;
    }

    @Override
    public void close() {
        dialer.close();
    }
}
