package dev.errand.postman;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.http.AuthScheme;
import dev.errand.http.BodyEncoder;
import dev.errand.plugin.Adapter;
import dev.errand.plugin.Registry;
import dev.errand.testkit.Adapters;
import dev.errand.testkit.Harness;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import okhttp3.mockwebserver.MockResponse;
import okhttp3.mockwebserver.MockWebServer;
import okhttp3.mockwebserver.RecordedRequest;
import org.junit.jupiter.api.Test;

/** A collection's request goes through the ports that a workspace's does. */
class PortsTest {
    private static final Logger LOG = Logger.getLogger(MockWebServer.class.getName());

    static {
        LOG.setLevel(Level.OFF);
    }

    private static final class Replacements implements Adapter {
        @Override
        public String id() {
            return "replacements";
        }

        @Override
        public void register(Registry registry) {
            registry.replace(
                    AuthScheme.class,
                    "bearer",
                    host -> context -> context.request()
                            .withHeader("X-Login", "own " + context.fields().text("token")));
            registry.provide(
                    AuthScheme.class,
                    "kerberos",
                    host -> context -> context.request()
                            .withHeader("X-Login", context.fields().text("principal")));
            registry.replace(
                    BodyEncoder.class,
                    "json",
                    host -> (request, body, send) -> request.toBuilder()
                            .body(("own " + body.text("text")).getBytes(UTF_8))
                            .build());
        }
    }

    private static RecordedRequest sent(Map<String, ?> auth) throws IOException, InterruptedException {
        try (MockWebServer server = new MockWebServer()) {
            server.enqueue(new MockResponse());
            List<Adapter> adapters = new ArrayList<>(Adapters.onClassPath());
            adapters.add(new Replacements());
            Map<String, ?> fields = Map.of(
                    "method",
                    "POST",
                    "url",
                    server.url("/").toString(),
                    "auth",
                    auth,
                    "body",
                    Map.of("type", "json", "text", "[/* none */]"));

            new Harness(adapters)
                    .variable("who", "ada")
                    .run(Harness.request("http", fields)
                            .format(PostmanAdapter.ID)
                            .build());

            assertThat(server.getRequestCount()).isOne();
            return server.takeRequest();
        }
    }

    @Test
    void aPluginThatReplacesAnAuthOrBodyTypeIsUsed() throws Exception {
        RecordedRequest request = sent(Map.of("type", "bearer", "token", "{{who}}"));

        assertThat(request.getHeader("X-Login")).isEqualTo("own ada");
        assertThat(request.getHeader("Authorization")).isNull();
        assertThat(request.getBody().readUtf8()).isEqualTo("own []");
    }

    @Test
    void aPluginsOwnAuthTypeGetsItsParameters() throws Exception {
        assertThat(sent(Map.of("type", "kerberos", "principal", "{{who}}")).getHeader("X-Login"))
                .isEqualTo("ada");
    }
}
