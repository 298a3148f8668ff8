package dev.errand.cli.demo;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.errand.model.Failure;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A shop on a free loopback port: a login, tills, orders, an export job, an event stream and a subscription. */
public final class DemoApi implements AutoCloseable {
    public static final String PASSWORD = "open-sesame";

    private static final String TOKEN = "demo-token-5f3a9c";
    private static final int POLLS_UNTIL_DONE = 3;
    private static final int UNIT_PRICE = 12;
    private static final Pattern QUANTITY = Pattern.compile("\"quantity\"\\s*:\\s*(\\d{1,6})\\b");

    private final HttpServer server;
    private final AtomicInteger ids = new AtomicInteger();
    private final Set<String> openTills = ConcurrentHashMap.newKeySet();
    private final Map<String, Integer> pollsByExport = new ConcurrentHashMap<>();

    private DemoApi(HttpServer server) {
        this.server = server;
    }

    public static DemoApi start() {
        // Otherwise a head and a body in two packets wait for a delayed acknowledgement.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        try {
            DemoApi api = new DemoApi(HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0));
            api.server.createContext("/", api::handle);
            api.server.start();
            return api;
        } catch (IOException e) {
            throw Failure.of("could not start the demo API on loopback", e);
        }
    }

    public String url() {
        InetSocketAddress address = server.getAddress();
        String host = address.getAddress().getHostAddress();
        return "http://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + address.getPort();
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath();
            String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
            if (path.equals("/login")) {
                logIn(exchange, body);
            } else if (!("Bearer " + TOKEN).equals(exchange.getRequestHeaders().getFirst("Authorization"))) {
                json(exchange, 401, "{'error':'log in first'}");
            } else if (path.equals("/tills")) {
                int id = ids.incrementAndGet();
                openTills.add("/tills/" + id);
                json(exchange, 201, "{'id':" + id + "}");
            } else if (exchange.getRequestMethod().equals("DELETE") && openTills.remove(path)) {
                json(exchange, 200, "{'state':'closed'}");
            } else if (path.equals("/orders")) {
                order(exchange, body);
            } else if (path.equals("/exports")) {
                int id = ids.incrementAndGet();
                pollsByExport.put("/exports/" + id, 0);
                json(exchange, 202, "{'id':" + id + "}");
            } else if (pollsByExport.containsKey(path)) {
                boolean done = pollsByExport.merge(path, 1, Integer::sum) >= POLLS_UNTIL_DONE;
                json(exchange, 200, done ? "{'status':'done','rows':42}" : "{'status':'running'}");
            } else if (path.equals("/deliveries")) {
                events(exchange, "progress", List.of("{'step':'packed'}", "{'step':'shipped'}"), "delivered");
            } else if (path.equals("/graphql")) {
                events(exchange, "next", List.of("{'data':{'stock':9}}", "{'data':{'stock':8}}"), "complete");
            } else {
                json(exchange, 404, "{'error':'not found'}");
            }
        }
    }

    private static void logIn(HttpExchange exchange, String body) throws IOException {
        if (body.contains('"' + PASSWORD + '"')) {
            exchange.getResponseHeaders().add("Set-Cookie", "shop=demo; Path=/; HttpOnly; Max-Age=3600");
            json(exchange, 200, "{'token':'" + TOKEN + "'}");
        } else {
            json(exchange, 401, "{'error':'wrong password'}");
        }
    }

    private void order(HttpExchange exchange, String body) throws IOException {
        Matcher found = QUANTITY.matcher(body);
        if (!found.find()) {
            json(exchange, 400, "{'error':'quantity must be a whole number'}");
            return;
        }
        int quantity = Integer.parseInt(found.group(1));
        json(
                exchange,
                201,
                "{'id':" + ids.incrementAndGet() + ",'quantity':" + quantity + ",'total':" + quantity * UNIT_PRICE
                        + "}");
    }

    private static void events(HttpExchange exchange, String name, List<String> data, String last) throws IOException {
        StringBuilder stream = new StringBuilder();
        data.forEach(item -> stream.append("event: " + name + "\ndata: " + item + "\n\n"));
        reply(exchange, 200, "text/event-stream", stream + "event: " + last + "\ndata:\n\n");
    }

    private static void json(HttpExchange exchange, int status, String body) throws IOException {
        reply(exchange, status, "application/json", body);
    }

    /** The bodies above use single quotes, to stay readable. */
    private static void reply(HttpExchange exchange, int status, String type, String body) throws IOException {
        exchange.getResponseHeaders().add("Content-Type", type);
        exchange.sendResponseHeaders(status, 0);
        exchange.getResponseBody().write(body.replace('\'', '"').getBytes(UTF_8));
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
