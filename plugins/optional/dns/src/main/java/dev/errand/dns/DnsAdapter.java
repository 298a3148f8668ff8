package dev.errand.dns;

import static dev.errand.plugin.FileKey.Type.FLAG;
import static dev.errand.plugin.FileKey.Type.TEXT;

import dev.errand.conversation.ConversationKeys;
import dev.errand.plugin.Adapter;
import dev.errand.plugin.Kind;
import dev.errand.plugin.Registry;
import dev.errand.transport.Transport;

/** Sends requests of kind {@code dns}. */
public final class DnsAdapter implements Adapter {
    @Override
    public String id() {
        return "dns";
    }

    @Override
    public void register(Registry registry) {
        registry.kind(Kind.builder("dns", "DNS")
                .method("DNS")
                .skipReason("DNS queries don't run in the collection runner")
                .build());
        registry.offer(Transport.class, "dns", host -> new DnsTransport(host));
        new ConversationKeys(registry, "dns", "Options of DNS requests, which --plugin dns sends.")
                .add("server", TEXT, "host:port, tcp://, tls:// or an https:// URL. Default: the system's.")
                .add("recursion", FLAG, "Whether the server is asked to recurse. Default: true.");
    }
}
