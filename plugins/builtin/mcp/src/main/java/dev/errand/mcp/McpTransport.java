package dev.errand.mcp;

import static java.util.Objects.requireNonNullElse;

import dev.errand.http.Http;
import dev.errand.http.HttpRequest;
import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.model.Headers;
import dev.errand.model.Problem;
import dev.errand.plugin.Host;
import dev.errand.support.JsonTrees;
import dev.errand.transport.Response;
import dev.errand.transport.Send;
import dev.errand.transport.SentRequest;
import dev.errand.transport.Transport;
import java.time.Duration;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Connects, makes one call and disconnects, for each send. */
final class McpTransport implements Transport, AutoCloseable {
    private static final Headers JSON = Headers.NONE.plus("Content-Type", "application/json");

    /** The answers by which a server that has only HTTP+SSE turns down a POST. */
    private static final Set<Integer> OLDER_SERVER = Set.of(400, 404, 405);

    private final Background background = new Background();
    private final Host host;

    McpTransport(Host host) {
        this.host = host;
    }

    @Override
    public void prepare() {
        host.get(Http.class).prepare();
    }

    @Override
    public Response send(Send send) {
        String address = send.fields().text("url").strip();
        Call call = Call.of(send);
        long start = System.nanoTime();
        JsonNode reply = connect(address, call, send).call(call);
        JsonNode error = reply.path("error");
        Response.Builder response = reply.hasNonNull("error")
                ? Response.builder(500).reason("MCP error").body(JsonTrees.pretty(errorBody(error)))
                : Response.builder(200).reason("OK").body(JsonTrees.pretty(reply.path("result")));
        return response.headers(JSON)
                .duration(Duration.ofNanos(System.nanoTime() - start))
                .build();
    }

    private Session connect(String address, Call call, Send send) {
        Fields mcp = send.fields().get("mcp");
        // An address that is still a placeholder goes the HTTP way, whose error names the variable.
        boolean web = address.matches("(?is)(https?://|\\{\\{).*");
        String transport = mcp.literal("transport", "auto");
        if (transport.equals("stdio") || (transport.equals("auto") && !web)) {
            return Session.open(start(address, call, send), send);
        }
        if (!web) {
            throw new Failure("'" + address + "' is not an http:// or https:// URL");
        }
        HttpRequest request = host.get(Http.class).describe(send, address);
        send.attempting(sent(requireNonNullElse(request.shownUrl(), address), call)
                .headers(request.headers())
                .build());
        Endpoint endpoint = new Endpoint(request, send);
        return switch (transport) {
            case "streamableHttp" -> Session.open(new StreamableHttp(endpoint, background), send);
            case "sse" -> Session.open(new HttpWithSse(endpoint, background), send);
            case "auto" -> negotiate(endpoint, send);
            default ->
                throw new Failure(new Problem(
                        mcp.node().get("transport").position(),
                        "'transport' must be auto, streamableHttp, sse or stdio"));
        };
    }

    private Session negotiate(Endpoint endpoint, Send send) {
        try {
            return Session.open(new StreamableHttp(endpoint, background), send);
        } catch (Session.Unwelcome first) {
            if (!OLDER_SERVER.contains(first.status)) {
                throw first;
            }
            try {
                return Session.open(new HttpWithSse(endpoint, background), send);
            } catch (Failure second) {
                throw new Failure(first.getMessage() + ". Trying HTTP+SSE instead: " + second.getMessage(), second);
            }
        }
    }

    private Link start(String command, Call call, Send send) {
        if (command.isEmpty()) {
            throw new Failure("The url is empty: give the MCP server's URL, or the command that starts it");
        }
        if (!host.options().has(McpAdapter.ALLOW_PROGRAMS)) {
            throw new Failure("This request starts a program (" + command + "); errand run starts programs only with "
                    + McpAdapter.ALLOW_PROGRAMS);
        }
        Launch launch = Launch.of(command, send);
        send.attempting(sent(command, call).build());
        return new Stdio(Program.start(launch, background, send.cancellation()), background);
    }

    private static SentRequest.Builder sent(String address, Call call) {
        return SentRequest.builder("MCP", address).body(JsonTrees.bytes(call.params()));
    }

    private static JsonNode errorBody(JsonNode error) {
        ObjectNode body = JsonTrees.object();
        body.putObject("error")
                .set("code", error.get("code"))
                .put("message", Messages.describe(error))
                .set("data", error.get("data"));
        return body;
    }

    @Override
    public void close() {
        background.close();
    }
}
