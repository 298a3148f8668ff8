package dev.errand.cli.contracts;

import dev.errand.fixtures.Api;
import dev.errand.model.Level;
import dev.errand.model.Node;
import dev.errand.model.Request;
import dev.errand.plugin.Adapter;
import dev.errand.testkit.Adapters;
import dev.errand.testkit.Harness;
import dev.errand.testkit.TransportContract;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import okhttp3.mockwebserver.MockResponse;
import okhttp3.mockwebserver.RecordedRequest;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class TransportsTest {
    private static Api api;

    @BeforeAll
    static void startServers() throws Exception {
        api = new Api(request -> request.getPath().equals("/mcp") ? mcp(request) : events());
    }

    @AfterAll
    static void stopServers() throws Exception {
        api.close();
    }

    private static MockResponse events() {
        return new MockResponse()
                .setHeader("Content-Type", "text/event-stream")
                .setBody("event: next\ndata: {\"data\": {}}\n\nevent: complete\ndata:\n\n");
    }

    private static MockResponse mcp(RecordedRequest request) {
        JsonNode id = JsonMapper.shared().readTree(request.getBody().readUtf8()).path("id");
        if (id.isMissingNode()) {
            return new MockResponse().setResponseCode(request.getMethod().equals("POST") ? 202 : 405);
        }
        return Api.json(
                "{\"jsonrpc\": \"2.0\", \"id\": " + id + ", \"result\": {\"protocolVersion\": \"2025-11-25\"}}");
    }

    abstract static class BuiltIn extends TransportContract {
        @Override
        protected byte[] startOfAnAnswer() {
            return "HTTP/1.1 200 OK\r\nX-Slow: ".getBytes(StandardCharsets.US_ASCII);
        }

        @Override
        protected List<Adapter> adapters() {
            return Adapters.onClassPath();
        }

        @Override
        protected String serverAddress() {
            return "127.0.0.1:" + api.port();
        }
    }

    @Nested
    class Http extends BuiltIn {
        @Override
        protected Request request(String address) {
            return Harness.request("http", Map.of("url", "http://" + address)).build();
        }
    }

    @Nested
    class Postman extends BuiltIn {
        @Override
        protected Request request(String address) {
            return Harness.request("http", Map.of("method", "GET", "url", "http://" + address))
                    .format("postman")
                    .parents(List.of(Level.builder("", "Shop", "collection")
                            .fields(Node.of(Map.of()))
                            .build()))
                    .build();
        }
    }

    @Nested
    class Sse extends BuiltIn {
        @Override
        protected Request request(String address) {
            return Harness.request("sse", Map.of("url", "http://" + address)).build();
        }
    }

    @Nested
    class Subscription extends BuiltIn {
        @Override
        protected Request request(String address) {
            var body = Map.of("type", "graphql", "graphql", Map.of("query", "subscription { a }", "transport", "sse"));
            return Harness.request("http", Map.of("url", "http://" + address, "body", body))
                    .build();
        }
    }

    @Nested
    class Mcp extends BuiltIn {
        @Override
        protected Request request(String address) {
            return Harness.request("mcp", Map.of("url", "http://" + address + "/mcp", "mcp", Map.of("name", "echo")))
                    .build();
        }
    }
}
