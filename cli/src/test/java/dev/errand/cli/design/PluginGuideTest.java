package dev.errand.cli.design;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import dev.errand.cli.testing.Project;
import dev.errand.fixtures.Outcome;
import java.io.File;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

/** The files of the distribution's own guide, compiled against the distribution's jars. */
class PluginGuideTest {
    private static final Pattern FILE = Pattern.compile("(?s)`((?:src|requests)/[^`]+)`:\n\n```\\w+\n(.*?)```");

    @TempDir
    static Path dir;

    private static Project project;

    @BeforeAll
    static void followTheGuide() throws Exception {
        project = new Project(dir);
        List<String> javac = new ArrayList<>(List.of("-proc:none", "-d", dir + "/classes", "-cp", classPath()));
        Matcher file = FILE.matcher(Files.readString(Project.HOME.resolve("docs/plugins.md")));
        while (file.find()) {
            project.file(file.group(1), file.group(2));
            if (file.group(1).endsWith(".java")) {
                javac.add(dir.resolve(file.group(1)).toString());
            }
        }
        tool("javac", javac.toArray(String[]::new));
        String index = project.read("src/main/resources/META-INF/extensions.idx") + "example.LineAdapter\n";
        project.file("classes/META-INF/extensions.idx", index)
                .file("manifest", "Plugin-Id: markdown\nPlugin-Version: 1.0.0\n");
        tool("jar", "cfm", dir + "/guide.jar", dir + "/manifest", "-C", dir + "/classes", ".");
    }

    private static String classPath() throws Exception {
        try (Stream<Path> shipped = Files.walk(Project.HOME)) {
            return Stream.concat(
                            shipped.map(Path::toString)
                                    .filter(jar -> jar.matches(".*errand-(kernel|test-kit)-[\\d.]+jar")),
                            Stream.of(Path.of(Test.class
                                            .getProtectionDomain()
                                            .getCodeSource()
                                            .getLocation()
                                            .toURI())
                                    .toString()))
                    .collect(joining(File.pathSeparator));
        }
    }

    private static void tool(String name, String... args) {
        assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, args))
                .isZero();
    }

    @Test
    void itsTestsPass() throws Exception {
        ClassLoader before = Thread.currentThread().getContextClassLoader();
        try (URLClassLoader guide =
                new URLClassLoader(new URL[] {dir.resolve("guide.jar").toUri().toURL()}, before)) {
            Thread.currentThread().setContextClassLoader(guide);
            for (String name : List.of("example.MarkdownTest", "example.LineTest")) {
                SummaryGeneratingListener listener = new SummaryGeneratingListener();
                LauncherFactory.create()
                        .execute(
                                LauncherDiscoveryRequestBuilder.request()
                                        .selectors(selectClass(guide.loadClass(name)))
                                        .build(),
                                listener);
                TestExecutionSummary summary = listener.getSummary();
                assertThat(summary.getFailures())
                        .extracting(TestExecutionSummary.Failure::getException)
                        .isEmpty();
                assertThat(summary.getTestsSucceededCount()).isGreaterThan(1);
            }
        } finally {
            Thread.currentThread().setContextClassLoader(before);
        }
    }

    @Test
    void itsTransportSendsItsRequestAndItsReportTellsOfThat() throws Exception {
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            new Thread(new FutureTask<>(() -> {
                        try (Socket client = server.accept()) {
                            return client.getInputStream().transferTo(client.getOutputStream());
                        }
                    }))
                    .start();
            String echo = "echo=127.0.0.1:" + server.getLocalPort();
            assertThat(project.run("--plugin", "guide.jar", "--var", echo, "--reporter", "markdown", "--strict"))
                    .isEqualTo(new Outcome(0, "- Greet: passed\n\n0 of 1 failed.\n", ""));
        }
    }
}
