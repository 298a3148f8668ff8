package dev.errand.dns;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.fixtures.Peer;
import dev.errand.fixtures.ScriptedServer;
import dev.errand.fixtures.Trial;
import dev.errand.model.Request;
import dev.errand.plugin.Adapter;
import dev.errand.testkit.Adapters;
import dev.errand.testkit.TransportContract;
import dev.errand.transport.Response;
import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DnsTest extends TransportContract {
    @AutoClose
    private static final Peer SERVER = Peer.start("server.mjs");

    @Override
    protected List<Adapter> adapters() {
        return Adapters.onClassPath();
    }

    @Override
    protected String serverAddress() {
        return SERVER.address("plain");
    }

    @Override
    protected Request request(String address) {
        return Trial.request("dns", "{url: shop.test, dns: {server: 'tcp://" + address + "'}}");
    }

    @ParameterizedTest
    @CsvSource({"%s, plain", "tcp://%s, plain", "tls://%s, tls", "http://%s/dns-query, http"})
    void everyKindOfServerGivesTheSameBody(String form, String server) {
        Trial trial = Trial.of(
                "dns",
                "{url: shop.test, method: GET, dns: {server: '" + form.formatted(SERVER.address(server)) + "'}}",
                "--insecure",
                "");
        assertThat(trial.response().text()).isEqualToIgnoringWhitespace("""
                {"code": "NOERROR", "flags": ["qr", "rd"],
                 "answers": [{"name": "shop.test.", "type": "A", "ttl": 60, "data": "192.0.2.7"}],
                 "authority": [], "additional": []}""");
        assertThat(trial.result().method()).isEqualTo("DNS");
    }

    @ParameterizedTest
    @CsvSource({
        "mx, shop.test., 200, 10 mail.shop.test.",
        "TXT, _dmarc.shop.test, 200, v=DMARC1",
        "PTR, 192.0.2.7, 200, shop.test.",
        "A, bücher.test, 200, 192.0.2.9",
        "A, big.test, 200, 192.0.2.8",
        "A, none.test, 404, NXDOMAIN",
        "A, broken.test, 502, SERVFAIL"
    })
    void theAnswerBecomesAStatusAndRecords(String type, String name, int status, String text) {
        Response response = ask(type, name).response();
        assertThat(response.status()).isEqualTo(status);
        assertThat(response.text()).contains(text).doesNotContain("\"rd\"");
    }

    @ParameterizedTest
    @CsvSource({
        "POST, shop.test, is not a DNS record type",
        "AXFR, shop.test, Zone transfers",
        "A, a..b, is not a DNS name",
        "A, other.test, not an answer to this query"
    })
    void aMistakeIsNamed(String type, String name, String reason) {
        assertThat(ask(type, name).failure()).contains(reason);
    }

    @Test
    void nonsenseAndSilenceFailClearly() throws IOException {
        try (ScriptedServer server = ScriptedServer.saying("0003 616263");
                DatagramSocket silent = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
            assertThat(Trial.of("dns", "{url: a.test, dns: {server: 'tcp://" + server.address() + "'}}")
                            .failure())
                    .startsWith("The answer is not a DNS message");
            assertThat(Trial.of(
                                    "dns",
                                    "{url: a.test, dns: {server: '127.0.0.1:" + silent.getLocalPort() + "'}}",
                                    "--timeout",
                                    "200")
                            .failure())
                    .endsWith("timed out after 200ms");
        }
    }

    private static Trial ask(String type, String name) {
        return Trial.of(
                "dns",
                "{url: '" + name + "', method: " + type + ", dns: {recursion: false, server: '"
                        + SERVER.address("plain") + "'}}");
    }
}
