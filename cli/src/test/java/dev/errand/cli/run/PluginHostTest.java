package dev.errand.cli.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import dev.errand.fixtures.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;

/** Plugins as outsiders build them: compiled against the API, packed in a jar, and named on the command line. */
class PluginHostTest extends RunFixture {
    private static final String IMPORTS = Stream.of("http", "plugin", "model", "report", "transport", "load", "launch")
            .map(name -> "import dev.errand." + name + ".*;")
            .collect(Collectors.joining());

    /** A folder with the classes of an adapter, whose class may have further members. */
    private Path compile(String id, String register, String members) throws IOException {
        Path classes = Files.createTempDirectory(project.dir(), "classes");
        Path source = Files.writeString(
                classes.resolve("Outsider.java"),
                IMPORTS + "public class Outsider implements Adapter { public String id() { return \"" + id + "\"; }"
                        + " public void register(Registry r) { " + register + " } " + members + " }");
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source.toString()))
                .isZero();
        return classes;
    }

    private String pack(String name, Path classes, String index, Map<String, String> entries) throws IOException {
        Manifest manifest = new Manifest();
        Map.of("Manifest-Version", "1.0", "Plugin-Id", name.split("\\.", 2)[0], "Plugin-Version", "2.1.0")
                .forEach(manifest.getMainAttributes()::putValue);
        entries.forEach(manifest.getMainAttributes()::putValue);
        Path jar = Files.createDirectories(project.dir().resolve("plugins")).resolve(name);
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar), manifest);
                Stream<Path> files = Files.list(classes)) {
            out.putNextEntry(new JarEntry("META-INF/extensions.idx"));
            out.write(index.getBytes(UTF_8));
            for (Path file : files.toList()) {
                out.putNextEntry(new JarEntry(file.getFileName().toString()));
                Files.copy(file, out);
            }
        }
        return "plugins/" + name;
    }

    private String jar(String id, String register) throws IOException {
        return pack(
                id + ".jar", compile(id, register, ""), "Outsider\n", Map.of("Plugin-Requires", ">=1.0.0 & <1.1.0"));
    }

    @Test
    void aSkippedKindGainsATransportWithItsOwnOptionButOnlyWhenAskedFor() throws IOException {
        jar("echo", """
                r.option(Option.builder("--echo-status", "The status.").label("N").min(100).max(599).build());
                r.provide(Transport.class, "tcp", host -> send ->
                        Response.builder((int) host.options().number("--echo-status", 200)).build());
                """);
        project.request("Socket", "kind: tcp").request("Lookup", "kind: dns");
        assertThat(project.json().each("skipped")).containsExactly("true", "true");
        Outcome run = project.env("ERRAND_PLUGINS_DIR", "plugins").json("--echo-status", "204");
        assertThat(run.each("status")).containsExactly("204", "");
        assertThat(run.each("skipReason").get(1)).endsWith("the runner sends HTTP, GraphQL, SSE, MCP and TCP requests");
        assertThat(project.errand("plugins").out())
                .containsPattern("echo +2\\.1\\.0 +on +\\S+echo.jar +Transport tcp")
                .containsPattern("grpc +\\S+ +off +bundled");
    }

    @Test
    void aPluginThatAlreadyHasANewNameKeepsIt() throws IOException {
        String jar = jar("older", """
                r.option(Option.builder("--run-timeout", "In words.").label("WHEN").build());
                r.key(FileKey.request("phase", FileKey.Type.TEXT, "Of the moon."));
                r.provide(Transport.class, "moon", host -> send -> {
                    send.log(ConsoleLine.info(send.fields().text("phase") + host.options().values("--run-timeout")));
                    return Response.builder(200).build();
                });
                r.provide(Command.class, "list", host -> new Command() {
                    public String summary() { return "Lists moons."; }
                    public Syntax syntax(java.util.List<Option> all) {
                        return new Syntax("", java.util.List.of(), java.util.List.of());
                    }
                    public Verdict run(Context context) { host.streams().note("Io\\n"); return Verdict.FAILED; }
                });
                """);
        project.request("A", "kind: moon\nphase: waning").request("B", "kind: moon\nphase: setup");
        Outcome run = project.json("--plugin", jar, "--run-timeout", "dusk", "--strict");
        assertThat(run.err()).isEmpty();
        assertThat(run.report().findValuesAsString("message")).containsExactly("waning[dusk]", "setup[dusk]");
        assertThat(run.each("phase")).containsOnly("");
        assertThat(run.code()).isZero();
        assertThat(project.errand("list", "--plugin", jar)).isEqualTo(new Outcome(1, "", "Io\n"));
    }

    @Test
    void aPluginKeepsItsReportsAuthKindOptionsAndKeysBesideEveryBundledOne() throws IOException {
        List<String> reports = List.of("markdown", "har", "coverage", "htmlextra");
        String jar = jar("older", """
                for (String name : "%s".split(",")) {
                    r.provide(ReportFormat.class, name, host -> context -> new Reporter() {
                        public void result(Result result) {}
                        public void finish(Summary summary) throws java.io.IOException { context.out().write('!'); }
                    });
                }
                r.option(Option.builder("--openapi", "A word.").label("WORD").aliases(java.util.List.of("-s")).build());
                r.key(FileKey.request("checks", FileKey.Type.TEXT, "A word."));
                r.provide(AuthScheme.class, "edgegrid", host -> auth -> auth.request().withQuery("by=older"));
                r.provide(Transport.class, "tcp", host -> send -> {
                    send.log(ConsoleLine.info(send.fields().text("checks") + host.options().values("--openapi")));
                    return Response.builder(200).build();
                });
                """.formatted(String.join(",", reports)));
        project.request("Socket", "kind: tcp\nchecks: none");
        get("Signed", "/file", "auth: {type: edgegrid}");
        project.file("c.json", """
                {"info": {"name": "C"}, "item": [{"name": "A", "request": {"url": "%s/item", "auth": {"type": "edgegrid"}}}]}
                """.formatted(api.url()));
        List<String> args =
                new ArrayList<>(List.of("c.json", "--plugin", jar, "--plugin=all", "-s", "mine", "--strict"));
        reports.forEach(name -> args.add("--reporter=" + name + "=" + name));
        Outcome run = project.json(args.toArray(String[]::new));
        assertThat(run.err()).isEmpty();
        assertThat(run.code()).isZero();
        assertThat(run.report().findValuesAsString("message")).containsExactly("none[mine]");
        assertThat(api.paths()).containsExactly("/file?by=older", "/item?by=older");
        assertThat(reports).map(project::read).containsOnly("!");
    }

    @Test
    void aPluginSeesTheJdkButNoneOfErrandsLibraries() throws IOException {
        String jar = jar("nosy", """
                java.net.http.HttpClient.Version.values();
                for (String name : new String[] {"io.netty.channel.Channel", "dev.errand.kernel.scheduling.Run"}) {
                    try { Class.forName(name); throw new Failure("sees " + name); } catch (ClassNotFoundException e) {}
                }
                """);
        assertThat(project.errand("plugins", "--plugin", jar).err()).isEmpty();
    }

    @Test
    void aPluginThatCannotBeLoadedStopsTheStartAndIsNamed() throws IOException {
        get("A", "/");
        project.file("corrupt.jar", "not a jar");
        assertRefused("corrupt.jar can't be read as a jar", "--plugin", "corrupt.jar");
        assertRefused("there is no bundled plugin 'nope'", "--plugin", "nope");
        assertRefused("plugin 'angry'", "--plugin", jar("angry", "throw new IllegalStateException(\"no\");"));
        assertRefused(
                "and 'twin' both provide ReportFormat 'json'",
                "--plugin",
                jar("twin", "r.provide(ReportFormat.class, \"json\", host -> null);"));
        assertRefused(
                "Plugin 'late' failed: IllegalStateException: no",
                "--plugin",
                jar(
                        "late",
                        "r.replace(Transport.class, \"http\", host -> { throw new IllegalStateException(\"no\"); });"));
        assertThat(api.seen()).isEmpty();
    }

    @Test
    void whatPf4jWouldSwallowOrGarbleIsSaidPlainly() throws IOException {
        Path classes = compile("odd", "", """
                public static class Life extends org.pf4j.Plugin {
                    public void stop() { throw new IllegalStateException("stuck"); }
                }
                """);
        Map.of(
                        Map.of("Plugin-Requires", ">=9.0.0"), "needs plugin API >=9.0.0",
                        Map.of("Plugin-Requires", "[1.0,2.0)"), "Plugin-Requires '[1.0,2.0)' is not a version range",
                        Map.of("Plugin-Dependencies", "other"), "a plugin sees no other plugin",
                        Map.of("Plugin-Class", "Lost"), "Plugin-Class Lost is not",
                        Map.of("Plugin-Id", ""), "has no Plugin-Id")
                .forEach((entries, message) -> assertRefused(
                        message, "--plugin", assertDoesNotThrow(() -> pack("odd.jar", classes, "Outsider", entries))));
        assertRefused("its name must end in .jar", "--plugin", pack("odd.zip", classes, "Outsider", Map.of()));

        Map<String, String> entries = Map.of("Plugin-Class", "Outsider$Life", "Plugin-Requires", "0.9.0");
        Outcome listed = project.errand(
                "plugins", "--plugin", pack("odd.jar", classes, "\uFEFF# Notepad\r\nOutsider\r\n", entries));
        assertThat(listed.out()).containsPattern("odd +2\\.1\\.0 +on");
        assertThat(listed.err()).isEqualTo("warning: plugin 'odd' failed to stop: IllegalStateException: stuck\n");
    }

    @Test
    void aPluginThatThrowsInMidRunFailsItsRequestOrReportAndTheRestIsKept() throws IOException {
        String jar = jar("shaky", """
                r.provide(ReportFormat.class, "full", host -> context -> { throw new java.io.IOException("No space"); });
                r.provide(Transport.class, "tcp", host -> send -> { throw new AssertionError("boom"); });
                r.provide(ReportFormat.class, "shaky", host -> context -> new Reporter() {
                    public void result(Result result) { throw new IllegalStateException("bang"); }
                    public void finish(Summary summary) {}
                    public void close() { host.warn(new Problem(Position.UNKNOWN, "closed")); }
                });
                """);
        project.request("Socket", "kind: tcp");
        get("After", "/");
        assertRefused("could not write the full report: No space", "--plugin", jar, "--reporter", "full");
        Outcome run = project.json("--plugin", jar, "--reporter", "shaky=out.txt");
        assertThat(run.each("error")).containsExactly("Plugin 'shaky' failed: AssertionError: boom", "");
        assertThat(run.err()).isEqualTo("""
                warning: closed
                error: could not save out.txt: Plugin 'shaky' failed: IllegalStateException: bang
                """);
        assertThat(project.dir().resolve("out.txt")).doesNotExist();
        assertThat(run.code()).isEqualTo(2);
    }
}
