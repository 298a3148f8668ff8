package dev.errand.jupiter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.opentest4j.AssertionFailedError;

class ErrandTestsTest {
    @TempDir
    Path dir;

    private final ExecutorService serving = Executors.newCachedThreadPool();
    private final List<String> seen = new CopyOnWriteArrayList<>();
    /** A request for /meet is answered once there are two. */
    private final CountDownLatch meeting = new CountDownLatch(2);

    private final Map<String, Throwable> thrown = new LinkedHashMap<>();
    private HttpServer server;

    @BeforeEach
    void serve() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.setExecutor(serving);
        server.createContext("/", exchange -> {
            try (exchange) {
                seen.add(exchange.getRequestURI() + " "
                        + exchange.getRequestHeaders().getFirst("Cookie"));
                if (exchange.getRequestURI().getPath().equals("/meet")) {
                    meeting.countDown();
                    exchange.getResponseHeaders()
                            .add("Set-Cookie", exchange.getRequestURI().getQuery());
                    meeting.await();
                }
                exchange.sendResponseHeaders(200, 0);
                exchange.getResponseBody().write("{\"ids\":[1,2]}".getBytes(UTF_8));
            } catch (InterruptedException over) {
                Thread.currentThread().interrupt();
            }
        });
        server.start();
    }

    @AfterEach
    void leavesNothingBehind() throws InterruptedException {
        serving.shutdownNow();
        server.stop(0);
        assertThat(serving.awaitTermination(1, MINUTES)).isTrue();
        assertThat(Thread.getAllStackTraces().keySet())
                .filteredOn(thread -> thread.getContextClassLoader() instanceof CarriedErrand
                        || thread.getName().matches("errand.*|globalEventExecutor.*"))
                .isEmpty();
        assertThat(System.getProperties().stringPropertyNames())
                .noneMatch(name -> name.matches(".*(netty|truffle|polyglot).*"));
    }

    private Path request(String path, String yaml) throws IOException {
        Path file = dir.resolve("api/requests/" + path + ".yaml");
        Files.createDirectories(file.getParent());
        Files.writeString(dir.resolve("api/zorvik.yaml"), "version: 1\nid: shop\nname: Shop\n");
        return Files.writeString(file, yaml);
    }

    private Path get(String path, String target, String script) throws IOException {
        return request(path, "url: '{{base}}" + target + "'\nscripts:\n  postResponse: |\n    " + script + "\n");
    }

    @Test
    void aScenarioIsAContainerOfItsSteps() throws IOException {
        request("A", "url: '{{base}}/a'");
        Files.writeString(
                Files.createDirectories(dir.resolve("api/scenarios")).resolve("Twice.yaml"),
                "steps: [{type: repeat, times: 2, steps: [{type: request, request: A}]}, {type: wait}]");
        assertThat(outline(tests().scenario("Twice").stream())).isEqualTo("Twice[Repeat 2 times[A, A], Wait 0 ms]");
    }

    private ErrandTests tests() {
        return ErrandTests.of(Path.of("api"))
                .workingDirectory(dir)
                .processEnvironment(Map.of())
                .variable("base", "http://127.0.0.1:" + server.getAddress().getPort());
    }

    private String outline(Stream<? extends DynamicNode> nodes) {
        try (nodes) {
            return String.join(", ", nodes.map(this::outline).toList());
        }
    }

    private String outline(DynamicNode node) {
        if (node instanceof DynamicContainer container) {
            return node.getDisplayName() + "[" + outline(container.getChildren()) + "]";
        }
        try {
            ((DynamicTest) node).getExecutable().execute();
            return node.getDisplayName();
        } catch (Throwable fault) {
            thrown.put(node.getDisplayName(), fault);
            return node.getDisplayName() + " " + fault.getClass().getSimpleName();
        }
    }

    @Test
    void foldersAreContainersAndAFailureHasItsPlaceAndItsValues() throws IOException {
        get("Orders/A", "/", "");
        get("Orders/Deep/B", "/?k={{key}}", "pm.test('ids', () => pm.expect(pm.response.json().ids).to.eql([1, 3]));");
        request("Users/C", "kind: tcp");
        assertThat(outline(tests().secret("key", "hunter2hunter2").stream()))
                .contains("Deep[B AssertionFailedError]", "Users[C TestAbortedException]")
                .matches("Orders\\[(A, Deep.*]|Deep.*], A)], Users.*");
        AssertionFailedError failure = (AssertionFailedError) thrown.get("B");
        assertThat(failure.getMessage())
                .contains("Orders/Deep/B.yaml:", "ids: ")
                .doesNotContain("hunter2");
        assertThat(failure.getExpected().getStringRepresentation()).matches("\\[\n  1,\n  3,?\n]");
        assertThat(failure.getActual().getStringRepresentation()).matches("\\[\n  1,\n  2,?\n]");
    }

    @Test
    void suitesAndIterationsAreContainersWhenThereAreSeveral() throws IOException {
        request("A", "kind: tcp");
        Path other = Files.writeString(
                dir.resolve("other.json"), """
                {"info": {"name": "Other", "schema": "https://schema.getpostman.com/json/collection/v2.1.0/collection.json"},
                 "item": [{"name": "B", "request": "http://127.0.0.1:%d/"}]}
                """.formatted(server.getAddress().getPort()));
        assertThat(outline(ErrandTests.of(dir.resolve("api"), other).iterations(2).stream()))
                .isEqualTo("Shop[Iteration 1[A TestAbortedException], Iteration 2[A TestAbortedException]], "
                        + "Other[Iteration 1[B], Iteration 2[B]]");
    }

    @Test
    void aTestShowsBeforeTheRunIsOverAndClosingTheStreamStopsTheRun() throws IOException {
        Path first = get("A", "/", "pm.test('ok', () => {});");
        get("B", "/meet?a=b", "");
        get("C", "/never", "");
        try (Stream<DynamicNode> stream = tests().timeout(Duration.ZERO).stream()) {
            assertThat(seen).isEmpty();
            Iterator<DynamicNode> nodes = stream.iterator();
            assertThat(nodes.next().getTestSourceUri().orElseThrow().getPath()).isEqualTo(first.toString());
        }
        assertThat(seen).noneMatch(line -> line.contains("never"));
    }

    @Test
    void anErrorOfTheRunFailsALastTest() throws IOException {
        request("A", "url: '{{base}}/{{nowhere}}'");
        assertThat(outline(tests().strict().stream())).endsWith(", The run AssertionFailedError");
        assertThat(outline(tests().option("--bial").stream())).isEqualTo("The run AssertionFailedError");
        assertThat(thrown.get("The run")).hasMessageContainingAll("--bial", "--bail");
    }

    @Test
    void everyBundledPluginCanBeSwitchedOnAndReportsAreWritten() throws IOException {
        request(
                "Chat",
                "kind: websocket\nurl: ws://127.0.0.1:" + server.getAddress().getPort());
        assertThat(outline(tests().stream())).isEqualTo("Chat TestAbortedException");
        ErrandTests all = tests().reporter("junit", Path.of("out.xml"));
        try (Stream<Path> optional = Files.list(Path.of("../../plugins/optional"))) {
            for (Path plugin : optional.filter(folder -> Files.exists(folder.resolve("pom.xml")))
                    .toList()) {
                all = all.plugin(plugin.getFileName().toString());
            }
        }
        assertThat(outline(all.stream())).isEqualTo("Chat AssertionFailedError");
        assertThat(seen).hasSize(1);
        assertThat(dir.resolve("out.xml")).content().contains("Chat");
    }

    @Test
    void twoRunsAtOnceShareNoVariableGlobalOrCookie() throws IOException {
        get("A", "/meet?who={{me}}", "pm.globals.set('last', pm.variables.get('me'));");
        get(
                "B",
                "/then?{{last}}",
                "pm.test('mine', () => pm.expect(pm.globals.get('last')).to.equal(pm.variables.get('me')));");
        List<CompletableFuture<String>> runs = Stream.of("ann", "bob")
                .map(me -> CompletableFuture.supplyAsync(() -> outline(tests().variable("me", me).stream()), serving))
                .toList();
        assertThat(runs).extracting(CompletableFuture::join).containsExactly("A, B", "A, B");
        assertThat(seen).contains("/then?ann who=ann", "/then?bob who=bob").hasSize(4);
    }
}
