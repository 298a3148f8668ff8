package dev.errand.sockets;

import dev.errand.conversation.Addressing;
import dev.errand.conversation.Conversation;
import dev.errand.conversation.Ending;
import dev.errand.conversation.Opening;
import dev.errand.conversation.Packet;
import dev.errand.conversation.Wire;
import dev.errand.model.Fields;
import dev.errand.network.Dialer;
import dev.errand.network.Endpoint;
import dev.errand.network.Endpoint.Scheme;
import dev.errand.network.Link;
import dev.errand.plugin.Host;
import dev.errand.transport.Deadline;
import dev.errand.transport.Response;
import dev.errand.transport.Send;
import dev.errand.transport.Transport;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Opens a TCP connection or a UDP socket, holds the conversation, and closes. */
final class SocketTransport implements Transport, AutoCloseable {
    private static final List<Scheme> TCP =
            List.of(new Scheme("tcp", false, 0), new Scheme("tls", true, 0), new Scheme("ssl", true, 0));
    private static final List<Scheme> UDP = List.of(new Scheme("udp", false, 0));

    private final Dialer dialer;
    private final boolean udp;

    SocketTransport(Host host, boolean udp) {
        dialer = new Dialer(host);
        this.udp = udp;
    }

    @Override
    public Response send(Send send) {
        Fields options = send.fields().get("socket");
        Conversation conversation = new Conversation(options, Addressing.NONE, send);
        Framing framing = Framing.of(options, udp);
        List<Scheme> schemes = udp ? UDP : TCP;
        String url = Endpoint.complete(send.fields().text("url"), schemes);
        Opening opening = conversation.opening(true, true);
        send.attempting(opening.shown(udp ? "UDP" : "TCP", url));
        Endpoint server = Endpoint.of(Endpoint.describe(url, schemes, send));
        try (Link link = udp
                ? dialer.datagrams(server, options.flag("broadcast", false), send.deadline())
                : dialer.connect(server, send.deadline(), framing::decoders)) {
            return conversation.hold(
                    new FramedLink(link, framing, send),
                    opening,
                    Response.builder(200).reason("OK"));
        }
    }

    @Override
    public void close() {
        dialer.close();
    }

    private record FramedLink(Link link, Framing framing, Send send) implements Wire {
        @Override
        public Packet send(Packet content, Fields saved) {
            link.write(framing.frame(content), send.deadline());
            return content;
        }

        @Override
        public @Nullable Packet receive(Deadline deadline) {
            return link.read(deadline, "The wait") instanceof byte[] bytes ? Packet.of(bytes) : null;
        }

        @Override
        public @Nullable Ending ending() {
            return link.ending();
        }
    }
}
