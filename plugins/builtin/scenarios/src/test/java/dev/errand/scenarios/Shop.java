package dev.errand.scenarios;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.errand.testkit.Adapters;
import dev.errand.testkit.Harness;
import dev.errand.testkit.Outcome;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A workspace whose one request asks for {@code /{{to}}}, and a server whose paths say how it answers. */
abstract class Shop {
    final List<String> seen = new CopyOnWriteArrayList<>();
    final CyclicBarrier three = new CyclicBarrier(3);

    @TempDir
    Path dir;

    private HttpServer server;

    @BeforeEach
    void start() throws IOException {
        System.setProperty("sun.net.httpserver.nodelay", "true");
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.setExecutor(task -> new Thread(task).start());
        server.createContext("/", this::answer);
        server.start();
        file(
                "zorvik.yaml",
                "name: Shop\nvariables: [{key: base, value: 'http://127.0.0.1:"
                        + server.getAddress().getPort() + "'}, {key: to, value: root}]");
        file("requests/Get.yaml", "url: '{{base}}/{{to}}'");
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    private void answer(HttpExchange exchange) throws IOException {
        String path = exchange.getRequestURI().getPath().substring(1);
        seen.add(path);
        int count = Collections.frequency(seen, path);
        int status = path.startsWith("fail") || (path.equals("flaky") && count < 3) ? 500 : 200;
        if (path.startsWith("meet")) {
            try {
                three.await(30, TimeUnit.SECONDS);
            } catch (Exception alone) {
                status = 504;
            }
        }
        try (exchange) {
            exchange.sendResponseHeaders(status, 0);
            exchange.getResponseBody()
                    .write(("{\"path\":\"" + path + "\",\"count\":" + count
                                    + ",\"items\":[{\"id\":4},{\"id\":5}],\"echo\":\"{{base}}\",\"pin\":\"pin-90210\"}")
                            .getBytes(UTF_8));
        }
    }

    void file(String name, String text) {
        try {
            Files.createDirectories(dir.resolve(name).getParent());
            Files.writeString(dir.resolve(name), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** In the text, {@code GET(x)} starts a step that asks for that path. */
    void scenario(String name, String yaml) {
        file(
                "scenarios/" + name + ".yaml",
                yaml.replaceAll(
                        "GET\\((.*?)\\)", "type: request, request: Get.yaml, inputs: [{key: to, value: '$1'}]"));
    }

    Harness harness() {
        return new Harness(Adapters.onClassPath()).root(dir).option("--scenario", "Main");
    }

    Outcome run(String yaml) {
        scenario("Main", yaml);
        return harness().run(Path.of("."));
    }

    static List<String> lines(Outcome run) {
        return run.results().stream()
                .map(result ->
                        (result.passed() ? "" : "FAILED ") + result.step().path() + " " + result.name())
                .toList();
    }
}
