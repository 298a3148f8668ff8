package dev.errand.auth;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.fixtures.Api;
import dev.errand.fixtures.Outcome;
import dev.errand.fixtures.Project;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.security.auth.callback.NameCallback;
import javax.security.auth.callback.PasswordCallback;
import javax.security.sasl.RealmCallback;
import javax.security.sasl.Sasl;
import javax.security.sasl.SaslException;
import javax.security.sasl.SaslServer;
import okhttp3.mockwebserver.MockResponse;
import okhttp3.mockwebserver.RecordedRequest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Against the JDK's NTLM server, which checks the password. */
class NtlmTest {
    private final List<String> logins = new CopyOnWriteArrayList<>();
    private SaslServer handshake = handshake();
    private int challenged = -1;

    @TempDir
    Path dir;

    private SaslServer handshake() {
        try {
            return Sasl.createSaslServer("NTLM", "http", "SHOP", Map.of(), questions -> {
                String domain = requireNonNullElse(((RealmCallback) questions[0]).getDefaultText(), "");
                logins.add(domain + "/" + ((NameCallback) questions[1]).getDefaultName());
                ((PasswordCallback) questions[2]).setPassword("pä55".toCharArray());
            });
        } catch (SaslException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** As IIS does, it sends a page with each 401, and takes a connection that has logged in for logged in. */
    private MockResponse answer(RecordedRequest request) {
        String header = request.getHeader("Authorization");
        MockResponse refusal = new MockResponse().setResponseCode(401).setBody("x".repeat(300_000));
        refusal.addHeader("WWW-Authenticate", "Negotiate");
        try {
            if (header == null) {
                boolean loggedIn = handshake.isComplete() && request.getSequenceNumber() > challenged;
                return loggedIn ? Api.json("{}") : refusal.addHeader("WWW-Authenticate", "NTLM");
            }
            byte[] message = Base64.getDecoder().decode(header.substring("NTLM ".length()));
            if (message[8] == 1) {
                handshake = handshake();
                challenged = request.getSequenceNumber();
                String challenge = Base64.getEncoder().encodeToString(handshake.evaluateResponse(message));
                return refusal.addHeader("WWW-Authenticate", "NTLM " + challenge);
            }
            handshake.evaluateResponse(message);
            return request.getSequenceNumber() == challenged + 1 ? Api.json("{}") : refusal;
        } catch (SaslException wrong) {
            return refusal.addHeader("WWW-Authenticate", "NTLM");
        }
    }

    @Test
    void logsInOnOneConnectionThatNoOtherRequestGets() throws IOException {
        try (Api api = new Api(this::answer)) {
            String start = "url: " + api.url() + "\nauth: {type: ntlm, ";
            Outcome outcome = new Project(dir)
                    .request("Domain", start + "username: ada, domain: EU, password: pä55}")
                    .request("Anonymous", "url: " + api.url())
                    .request("Slash", start + "username: 'US\\ada', password: pä55}")
                    .request("Wrong", start + "username: ada@shop.test, password: wrong}")
                    .request("Two", start + "username: ada}\nsettings: {httpVersion: http2}")
                    .json();

            assertThat(outcome.each("status")).containsExactly("200", "401", "200", "401", "");
            assertThat(outcome.each("error").get(4)).startsWith("NTLM needs HTTP/1.1");
            assertThat(logins).containsExactly("EU/ada", "US/ada", "/ada@shop.test");
            assertThat(api.seen()).hasSize(7);
        }
    }

    @Test
    void aMalformedChallengeFailsTheRequest() throws IOException {
        try (Api api = new Api(request ->
                new MockResponse().setResponseCode(401).addHeader("WWW-Authenticate", "NTLM TlRMTVNTUAACAAAA"))) {
            Outcome outcome = new Project(dir)
                    .request("A", "url: " + api.url() + "\nauth: {type: ntlm, username: a}")
                    .json();

            assertThat(outcome.each("error")).containsExactly("The server's NTLM challenge is malformed");
        }
    }
}
