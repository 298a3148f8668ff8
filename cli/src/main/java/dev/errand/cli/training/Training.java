package dev.errand.cli.training;

import static java.util.Objects.requireNonNull;

import dev.errand.cli.Errand;
import dev.errand.cli.Main;
import dev.errand.cli.demo.DemoApi;
import dev.errand.cli.process.Interruption;
import dev.errand.cli.process.Invocation;
import dev.errand.cli.process.Terminal;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Uses what runs commonly use, so that the start-up cache holds its classes. It runs in a scratch folder. */
public final class Training {
    /** The certificate of the HTTPS servers. */
    static final String TRUSTED = "trusted.pem";

    private final Path home;
    private final Path folder = Path.of("").toAbsolutePath();

    private Training(Path home) {
        this.home = home;
    }

    /**
     * Takes the folder that errand is installed in. The addresses of servers may follow, which keeps the classes of our
     * own out of the cache: {@code plain} and an HTTP one to stop short of scripts, and then any for HTTPS, with {@link
     * #TRUSTED}. Verdicts do not matter here, only which code runs.
     */
    public static void main(String[] args) throws IOException {
        Training training = new Training(Path.of(args[0]));
        boolean plain = args.length > 1 && args[1].equals("plain");
        List<String> secure = List.of(args).subList(plain ? 3 : 1, args.length);
        copy("zorvik.yaml", "zorvik.yaml");
        copy("checks.yaml", "requests/One.yaml");
        copy("checks.yaml", "requests/Two.yaml");
        copy(plain ? "plain.json" : "collection.json", "collection.json");
        for (String url : secure) {
            training.overTls(url);
        }
        if (secure.isEmpty()) {
            try (SelfSignedServer server = SelfSignedServer.start()) {
                training.overTls(server.url());
            } catch (IOException e) {
                // A Java without keytool gets a cache without the TLS classes, which only makes HTTPS start later.
            }
        }
        if (plain) {
            training.finish(args[2]);
        } else {
            training.errand("demo --junit junit.xml --reporter json=run.json --reporter html=run.html --parallel 2");
            training.errand("merge run.json");
            try (DemoApi api = DemoApi.start()) {
                training.finish(api.url());
            }
        }
    }

    private void overTls(String url) {
        errand("run . --cacert " + TRUSTED + optionsFor(url));
        errand("run collection.json --bail --insecure" + optionsFor(url));
    }

    @SuppressWarnings("ReturnValueIgnored")
    private void finish(String url) {
        // A run asks this only after a quarter of a second, to see whether its start script lives.
        ProcessHandle.current().parent();
        errand("run collection.json" + optionsFor(url));
        // Through the real entry point, which ends the process.
        Main.main(("run ." + optionsFor(url)).split(" "));
    }

    private static String optionsFor(String url) {
        return " --junit junit.xml --var base=" + url + " --var password=" + DemoApi.PASSWORD;
    }

    private static void copy(String resource, String to) throws IOException {
        Path file = Path.of(to).toAbsolutePath();
        Files.createDirectories(file.getParent());
        try (InputStream in = requireNonNull(Training.class.getResourceAsStream(resource))) {
            Files.copy(in, file);
        }
    }

    private void errand(String line) {
        Terminal silent = new Terminal(OutputStream.nullOutputStream(), false, OutputStream.nullOutputStream(), false);
        Errand.run(new Invocation(List.of(line.split(" ")), Map.of(), folder, home, silent, new Interruption()));
    }
}
