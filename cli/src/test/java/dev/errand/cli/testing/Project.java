package dev.errand.cli.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.cli.Errand;
import dev.errand.cli.process.Interruption;
import dev.errand.cli.process.Invocation;
import dev.errand.cli.process.Terminal;
import dev.errand.fixtures.Outcome;
import dev.errand.host.Release;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.List;

/** A project that is run by the command line, with the whole distribution. */
public final class Project extends dev.errand.fixtures.Project {
    /** The unpacked distribution that the build lays out before the tests. */
    public static final Path HOME =
            Path.of(System.getProperty("errand.home", "target/errand")).toAbsolutePath();

    /** The jar of a plugin in {@code plugins/examples}. */
    public static Path example(String name) {
        String jar = "errand-example-" + name + "-" + Release.version() + ".jar";
        return Path.of("../plugins/examples", name, "target", jar).toAbsolutePath();
    }

    public Project(Path dir) {
        super(dir);
    }

    @Override
    public Project request(String path, String yaml) {
        super.request(path, yaml);
        return this;
    }

    @Override
    public Project file(String name, String text) {
        super.file(name, text);
        return this;
    }

    /** {@code errand run . --json --no-recap args}, in this process. */
    @Override
    public Outcome json(String... args) {
        return errand(prefixed(args, "run", ".", "--json", "--no-recap"));
    }

    @Override
    public Project file(String name, byte[] bytes) {
        super.file(name, bytes);
        return this;
    }

    @Override
    public Project env(String name, String value) {
        super.env(name, value);
        return this;
    }

    @Override
    public Outcome errand(String... args) {
        return errand(new Interruption(), args);
    }

    @Override
    public Process exec(String... command) {
        environment.putIfAbsent("ERRAND_CACHE_DIR", HOME.resolveSibling("cache").toString());
        return super.exec(command);
    }

    /** In this process; cancelling {@code interruption.canceller()} is Ctrl+C. */
    public Outcome errand(Interruption interruption, String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(out, false, err, false);
        int code = Errand.run(new Invocation(List.of(args), environment, dir(), HOME, terminal, interruption));
        return new Outcome(code, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** A real process, through the launcher. */
    public Outcome launch(String... args) {
        return await(start(args));
    }

    /** Starts a real process through the launcher, for a test that sends it a signal. */
    public Process start(String... args) {
        return exec(prefixed(args, HOME.resolve("bin/errand").toString()));
    }
}
