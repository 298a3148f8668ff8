package dev.errand.requestchecks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.errand.plugin.Adapter;
import dev.errand.report.Result;
import dev.errand.testkit.Adapters;
import dev.errand.testkit.Harness;
import dev.errand.testkit.Outcome;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;

/** A workspace, and a server that gives the answers in turn and then repeats the last. */
final class Site implements AutoCloseable {
    final List<String> received = new CopyOnWriteArrayList<>();
    final List<Adapter> adapters = new ArrayList<>(Adapters.onClassPath());
    private final Queue<String> answers = new ConcurrentLinkedQueue<>();
    private final Path root;
    private final HttpServer server;

    Site(Path root) throws IOException {
        System.setProperty("sun.net.httpserver.nodelay", "true");
        this.root = root;
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::answer);
        server.start();
        file("zorvik.yaml", "name: Site");
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            received.add(exchange.getRequestURI() + " "
                    + new String(exchange.getRequestBody().readAllBytes(), UTF_8));
            String body = answers.size() > 1 ? answers.remove() : answers.element();
            exchange.getResponseHeaders()
                    .add("Content-Type", body.startsWith("event:") ? "text/event-stream" : "application/json");
            exchange.getResponseHeaders().add("Set-Cookie", "sid=a=b; Path=/");
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write(body.getBytes(UTF_8));
        }
    }

    Site answers(String... bodies) {
        answers.clear();
        answers.addAll(List.of(bodies));
        return this;
    }

    Site file(String path, String text) throws IOException {
        Files.createDirectories(root.resolve(path).getParent());
        Files.writeString(root.resolve(path), text);
        return this;
    }

    /** The text starts on line 2 of the file. */
    Site request(String name, String text) throws IOException {
        return file("requests/" + name + ".yaml", "url: '{{base}}'\n" + text);
    }

    Harness harness() {
        return new Harness(adapters)
                .root(root)
                .variable("base", "http://127.0.0.1:" + server.getAddress().getPort());
    }

    Outcome run() {
        return harness().run(Path.of("."));
    }

    /** Each test of the one request that has these checks, as its name and any error. */
    List<String> tests(String body, String... checks) throws IOException {
        answers(body).request("a", "checks:\n  - " + String.join("\n  - ", checks));
        return tests(run().results().get(0));
    }

    static List<String> tests(Result result) {
        return result.error() != null
                ? List.of(result.error())
                : result.tests().stream()
                        .map(test -> test.name() + (test.passed() ? "" : " ✗ " + test.error()))
                        .toList();
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
