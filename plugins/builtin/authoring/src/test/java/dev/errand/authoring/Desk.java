package dev.errand.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.errand.launch.Command;
import dev.errand.launch.Launcher;
import dev.errand.launch.Session;
import dev.errand.launch.Verdict;
import dev.errand.model.Problem;
import dev.errand.model.Request;
import dev.errand.plan.RunListener;
import dev.errand.plan.RunRequest;
import dev.errand.plugin.Cancellation;
import dev.errand.plugin.Canceller;
import dev.errand.plugin.Streams;
import dev.errand.report.Result;
import dev.errand.testkit.Adapters;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/** A folder to type commands in, and a server that notes what it is sent. */
final class Desk implements AutoCloseable {
    /** A request, in the form in which two clients that mean the same agree. */
    record Seen(String line, Map<String, List<String>> headers, String body) {}

    private static final Set<String> CLIENTS_OWN = Set.of(
            "host", "user-agent", "accept-encoding", "connection", "content-length", "cache-control", "postman-token");

    final Path folder;
    final Canceller stop = new Canceller();
    private final List<Seen> seen = new CopyOnWriteArrayList<>();
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final HttpServer server;
    private final Launcher launcher;

    private record Call(
            RunRequest request,
            Session session,
            Launcher launcher,
            InputStream stdin,
            Cancellation stop,
            Cancellation stopAgain)
            implements Command.Context {}

    Desk(Path folder) throws IOException {
        this.folder = folder;
        Launcher.Builder builder = Launcher.builder().workingDirectory(folder).streams(new Streams() {
            @Override
            public OutputStream out() {
                return out;
            }

            @Override
            public OutputStream err() {
                return out;
            }

            @Override
            public void note(String lines) {}
        });
        Adapters.onClassPath().forEach(builder::builtIn);
        launcher = builder.build();
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            Map<String, List<String>> headers = new TreeMap<>();
            exchange.getRequestHeaders().forEach((name, values) -> headers.put(name.toLowerCase(Locale.ROOT), values));
            headers.keySet().removeAll(CLIENTS_OWN);
            String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
            String[] type = String.join("", headers.getOrDefault("content-type", List.of()))
                    .split("boundary=", 2);
            if (type.length > 1) {
                headers.put("content-type", List.of(type[0]));
                body = body.replace(type[1], "");
            }
            body = type[0].contains("urlencoded") ? body.replace("+", "%20") : body;
            seen.add(new Seen(exchange.getRequestMethod() + " " + exchange.getRequestURI(), headers, body));
            if (exchange.getRequestURI().getPath().equals("/login")) {
                exchange.getResponseHeaders().add("Set-Cookie", "sid=fresh");
            }
            exchange.sendResponseHeaders(200, -1);
            exchange.close();
        });
        server.start();
    }

    String origin() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    /** {@code ORIGIN} in the text stands for the server's. */
    Desk file(String path, String text) throws IOException {
        Files.createDirectories(requireNonNull(folder.resolve(path).getParent()));
        Files.writeString(folder.resolve(path), text.replace("ORIGIN", origin()));
        return this;
    }

    String read(String path) throws IOException {
        return Files.readString(folder.resolve(path));
    }

    /** Each file under a folder, by its path there. */
    Map<String, String> files(String path) throws IOException {
        Map<String, String> files = new TreeMap<>();
        try (Stream<Path> all = Files.walk(folder.resolve(path))) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                files.put(Target.slashed(folder.resolve(path).relativize(file)), Files.readString(file));
            }
        }
        return files;
    }

    /** Imports a text from stdin into {@code ws}, which must then pass a check, and gives what was printed. */
    String importText(String text) {
        String printed = command("import", text.replace("ORIGIN", origin()), "-", "--into", "ws");
        assertThat(problems("ws")).isEmpty();
        return printed;
    }

    String command(String name, String stdin, String operand, String... options) {
        out.reset();
        RunRequest request = request(operand, options);
        try (Session empty = launcher.open(RunRequest.builder().build())) {
            Command command = empty.host().get(Command.class, name);
            try (Session session =
                    launcher.open(request, command.syntax(launcher.options()).options())) {
                Verdict verdict = command.run(new Call(
                        request, session, launcher, new ByteArrayInputStream(stdin.getBytes(UTF_8)), stop, stop));
                assertThat(verdict).isEqualTo(Verdict.PASSED);
            }
        }
        return out.toString(UTF_8);
    }

    List<String> problems(String path) {
        try (Session session = launcher.open(request(path))) {
            return session.check().problems().stream().map(Problem::toString).toList();
        }
    }

    List<Request> requests(String path) {
        try (Session session = launcher.open(request(path))) {
            return session.read().get(0).suite().requests();
        }
    }

    /** What a run, which must pass, has sent. */
    List<Seen> run(String path, String... options) {
        List<String> faults = new ArrayList<>();
        try (Session session = launcher.open(request(path, options))) {
            RunListener listener = new RunListener() {
                @Override
                public void result(Result result) {
                    if (!result.passed()) {
                        faults.add(result.path() + ": " + result.error() + result.scriptErrors() + result.tests());
                    }
                }
            };
            session.execute(listener, new Canceller());
        }
        assertThat(faults).isEmpty();
        return takeSeen();
    }

    List<Seen> takeSeen() {
        List<Seen> taken = List.copyOf(seen);
        seen.clear();
        return taken;
    }

    private static RunRequest request(String path, String... options) {
        RunRequest.Builder request = RunRequest.builder().paths(List.of(path));
        for (int i = 0; i < options.length; i += 2) {
            request.option(options[i], options[i + 1]);
        }
        return request.build();
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
