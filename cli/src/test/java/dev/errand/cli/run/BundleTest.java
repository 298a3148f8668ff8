package dev.errand.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.cli.testing.Project;
import dev.errand.fixtures.Api;
import dev.errand.fixtures.Outcome;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.Collections;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import okhttp3.mockwebserver.MockResponse;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The bundle's archive, unpacked at another path and read-only, on a machine whose Java cannot be found. */
@DisabledIfSystemProperty(named = "quick", matches = ".*", disabledReason = "A quick build packs no archive")
class BundleTest extends RunFixture {
    @TempDir
    static Path tools;

    private static Path home;

    @BeforeAll
    static void unpack() throws IOException {
        home = Files.createDirectory(tools.resolve("my tools"));
        try (DirectoryStream<Path> archives =
                Files.newDirectoryStream(Project.HOME.getParent(), "errand-*-*-*.tar.gz")) {
            String archive = archives.iterator().next().toString();
            succeed("tar", "-xmzf", archive, "--strip-components=1", "-C", home.toString());
        }
        succeed("chmod", "-R", "a-w", home.toString());
    }

    @AfterAll
    static void allowDeleting() {
        succeed("chmod", "-R", "u+w", home.toString());
    }

    private static void succeed(String... command) {
        Outcome outcome = Project.await(new Project(tools).exec(command));
        assertThat(outcome.code()).as(outcome.err()).isZero();
    }

    private Outcome errand(String arguments) {
        project.env("JAVA_HOME", "/nowhere").env("HOME", "/nowhere").env("BUNDLE", home.toString());
        return Project.await(project.exec("sh", "-c", "\"$BUNDLE/bin/errand\" " + arguments));
    }

    @Test
    void runsTheDemoWithEveryOptionalPluginAndAThirdPartysReport() {
        Path tap = Project.example("tap-reporter");
        Outcome demo =
                errand("demo --plugin all --plugin '" + tap + "' --reporter tap=run.tap --reporter html=run.html");
        assertThat(demo.err()).isEmpty();
        assertThat(demo.out()).contains("0 failed, 0 skipped");
        assertThat(project.read("run.tap"))
                .startsWith("ok 1 - Log in\n")
                .contains("ok 9 - Support chat (iteration 1)\n");
        assertThat(demo.code()).isZero();
    }

    @Test
    void startsFromItsOwnCacheAsModules() {
        get("A", "/", post("pm.test('ok', () => pm.expect(JSON.parse(JSON.stringify({a: 1}))).to.eql({a: 1}));"));
        project.env("ERRAND_JAVA_OPTS", "-XshowSettings:properties -Xlog:class+load:file=start.log");
        Outcome run = errand("run .");
        assertThat(run.code()).isZero();
        assertThat(run.err()).contains("jdk.module.main = dev.errand.cli");
        assertThat(project.read("start.log"))
                .contains("dev.errand.cli.Main source: shared objects file")
                .contains("picocli.CommandLine source: shared objects file")
                .contains("org.graalvm.polyglot.Context source: shared objects file")
                .as("the built-in functions have the access that they need")
                .contains(" dev.errand.scripting.JsonReader$Key ", " dev.errand.scripting.DataEquality ");
        assertThat(errand("warm-up").err()).contains("nothing to do");
    }

    @Test
    void itsCacheHoldsWhatATrustedServerWithHttp2Needs() {
        project.env("ERRAND_JAVA_OPTS", "-XX:+PrintSharedArchiveAndExit");
        assertThat(errand("--version").err())
                .contains(" sun.security.util.HostnameChecker ", " io.netty.handler.codec.http2.HpackDecoder ");
    }

    /** The training ignores verdicts, so a script that broke would only make runs start later. Its last step awaits. */
    @Test
    void theScriptsThatTrainedItsCacheRanToTheirEnd() {
        project.env("ERRAND_JAVA_OPTS", "-XX:+PrintSharedArchiveAndExit");
        assertThat(errand("--version").err()).contains(" com.oracle.truffle.js.nodes.control.AwaitResumeNode ");
    }

    @Test
    void scriptsStartWithoutProxiesAndUnicodeTables() {
        get("A", "/", post("pm.test('ok', () => pm.expect('Ab 1').to.match(/^[a-z]+\\s\\w$/i));"));
        project.env("ERRAND_JAVA_OPTS", "-Xlog:class+load:file=start.log");
        assertThat(errand("run .").code()).isZero();
        assertThat(project.read("start.log"))
                .contains(".JSRegexLexer ")
                .doesNotContain("__dynamic_proxy__", ".UnicodePropertyDataVersion ", ".CaseUnfoldingTrie ");
    }

    @Test
    void patternsThatNeedUnicodeTablesGetThem() {
        get("A", "/", post("""
                pm.test("property", () => pm.expect("Łλ1".match(/\\p{L}+/u)[0]).to.equal("Łλ"));
                pm.test("named group", () => pm.expect(/(?<größe>\\d+)/.exec("a12").groups.größe).to.equal("12"));
                pm.test("sets", () => pm.expect([/\\w/iv.test("ſ"), /\\W/iv.test("ſ")]).to.eql([true, false]));
                """));
        Outcome run = errand("run . -n 2 --parallel 2");
        assertThat(run.out()).contains("6 passed, 0 failed");
        assertThat(run.code()).isZero();
    }

    @Test
    void ordinaryNumbersNeedNoBigDecimal() {
        get("A", "/", "checks: [{from: status, value: 200}, {from: time, op: less, value: 60000.5}]");
        get("B", "/", post("pm.test('ok', () => pm.expect(JSON.parse('[1.5]')).to.eql([1.5]));"));
        project.env("ERRAND_JAVA_OPTS", "-Xlog:class+init:file=start.log");
        assertThat(errand("run .").code()).isZero();
        assertThat(project.read("start.log"))
                .contains("Initializing 'tools/jackson/core/base/ParserMinimalBase'")
                .doesNotContain("Initializing 'java/math/BigDecimal'");
    }

    @Test
    void plainHttpNeedsNoneOfNettysMethodHandlesForBuffers() throws IOException {
        try (Api chunked = new Api(request -> new MockResponse().setChunkedBody("{\"a\": 1}", 3))) {
            project.request("A", "url: " + chunked.url() + "\nchecks: [{path: $.a, value: 1}]");
            project.env("ERRAND_JAVA_OPTS", "-Xlog:class+init:file=start.log");
            assertThat(errand("run .").code()).isZero();
        }
        assertThat(project.read("start.log"))
                .contains("Initializing 'io/netty/util/internal/PlatformDependent0'")
                .doesNotContainPattern("Initializing 'io/netty/util/internal/PlatformDependent0\\$(\\$|[89]|1[0-3])");
    }

    @Test
    void aFormatThatNeedsBigDecimalsGetsThem() {
        get("A", "/", post("""
                const time = { seconds: 1, milliseconds: 2, microseconds: 3, nanoseconds: 4 };
                const text = new Intl.DurationFormat("en", { style: "digital" }).format(time);
                pm.test("fraction", () => pm.expect(text).to.equal("0:00:01.002003004"));
                """));
        assertThat(errand("run .").out()).contains("Tests     1 passed, 0 failed");
    }

    @Test
    void scriptsInParallelLanesKeepTheirOwnCallStacks() {
        get("A", "/", post("""
                const down = (n) => (n ? down(n - 1) : new Error().stack.match(/at down/g).length);
                const depth = pm.info.iteration + 1;
                pm.test("stack", () => { for (let i = 0; i < 100; i++) pm.expect(down(depth)).to.equal(depth + 1); });
                """));
        project.env("ERRAND_JAVA_OPTS", "-Xlog:class+load:file=start.log");
        Outcome run = errand("run . -n 16 --parallel 4");
        assertThat(run.out()).contains("Tests     16 passed, 0 failed");
        assertThat(project.read("start.log")).contains(".ThreadCells$Cell source: shared objects file");
    }

    @Test
    void itsCacheLoadsNoJavaScriptForARunOfChecks() {
        get("A", "/", "checks: [{from: status, value: 200}]");
        project.env("ERRAND_JAVA_OPTS", "-Xlog:class+load:file=start.log");
        assertThat(errand("run .").code()).isZero();
        assertThat(project.read("start.log").lines())
                .anyMatch(line -> line.contains(" dev.errand.checks.Check source: shared objects file"))
                .noneMatch(line -> line.matches(".* (org\\.graalvm|com\\.oracle\\.(truffle|js))\\..*"));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void onlyScriptsCopyTheirPartOfTheCacheAndAllAtOnce() throws Exception {
        assertThat(copiedShareOfTheCache("checks: [{from: status, value: 200}]"))
                .isLessThan(0.5);
        assertThat(copiedShareOfTheCache(pre("pm.variables.set('a', 1);"))).isEqualTo(1);
    }

    /** Of the second layer's writable pages, while a request is under way. */
    private double copiedShareOfTheCache(String yaml) throws Exception {
        CompletableFuture<Void> sent = new CompletableFuture<>();
        onHang = () -> sent.complete(null);
        get("A", "/hang", yaml);
        Process run = project.exec(home + "/bin/errand", "run", ".");
        try {
            sent.get(1, TimeUnit.MINUTES);
            long jvm = run.children().findFirst().orElseThrow().pid();
            Matcher sizes = Pattern.compile(" rw-p .*start\\.jsa\\nSize: +(\\d+)(?s:.*?)Anonymous: +(\\d+)")
                    .matcher(Files.readString(Path.of("/proc/" + jvm + "/smaps")));
            assertThat(sizes.find()).isTrue();
            return Double.parseDouble(sizes.group(2)) / Double.parseDouble(sizes.group(1));
        } finally {
            run.toHandle().destroy();
            Project.await(run);
        }
    }

    @Test
    void largeBodiesDoNotPileUpInTheHeap() throws IOException {
        String body = "x".repeat(4 << 20);
        try (Api large = new Api(request -> new MockResponse().setBody(body))) {
            project.request("Large", "url: " + large.url()).env("ERRAND_JAVA_OPTS", "-Xlog:gc:file=gc.log");
            assertThat(errand("run . -n 600").code()).isZero();
        }
        assertThat(Pattern.compile("->\\d+M\\((\\d+)M\\)")
                        .matcher(project.read("gc.log"))
                        .results())
                .isNotEmpty()
                .allSatisfy(heap -> assertThat(Integer.parseInt(heap.group(1))).isLessThan(200));
    }

    /** The bundle's classes are rewritten, and most runs do not verify them. */
    @Test
    void everyClassPassesVerificationAndKeepsItsAnnotations() {
        String tests = Project.HOME.resolveSibling("test-classes").toString();
        Outcome verified = Project.await(project.exec(
                home + "/runtime/bin/java",
                "@" + home + "/lib/jvm.options",
                "-Xshare:off",
                "--add-exports=org.graalvm.truffle/com.oracle.truffle.api.impl=ALL-UNNAMED",
                "-cp",
                tests,
                EveryClass.class.getName()));
        assertThat(verified.err()).isEmpty();
        String[] counts = verified.out().strip().split(" ", 2);
        assertThat(Integer.parseInt(counts[0])).isGreaterThan(20_000);
        assertThat(Integer.parseInt(counts[1])).isGreaterThan(5_000);
    }

    @Test
    void hasTheModulesThatPluginsExpect() {
        Outcome modules = Project.await(project.exec(home + "/runtime/bin/java", "--list-modules"));
        assertThat(modules.out())
                .contains("java.net.http@", "java.sql@", "java.desktop@", "jdk.unsupported@", "jdk.charsets@");
    }

    @Test
    void holdsNoPathOrCertificateOfThisMachine() throws IOException, GeneralSecurityException {
        String checkout = Path.of("..").toRealPath() + "/";
        String jdks = Path.of(System.getProperty("java.home")).getParent() + "/";
        Outcome found = Project.await(project.exec(
                "grep", "-rlF", "-e", checkout + "cli", "-e", jdks, "-e", "/errand-build-", home.toString()));
        assertThat(found).isEqualTo(new Outcome(1, "", ""));

        KeyStore trusted = KeyStore.getInstance(
                home.resolve("runtime/lib/security/cacerts").toFile(), "changeit".toCharArray());
        assertThat(Collections.list(trusted.aliases()))
                .hasSizeGreaterThan(100)
                .allMatch(alias -> alias.startsWith("mozilla-"));
    }
}
