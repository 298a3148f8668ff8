package dev.errand.cli.design;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Holds this build to every release in {@code src/test/resources/released}. Those files never change. Each run leaves
 * the present surface in {@code target/surface}, to be copied there when it is released.
 */
class CompatibilityTest {
    /** Interfaces that only errand implements, which may therefore gain abstract methods. */
    private static final Pattern IMPLEMENTED_BY_ERRAND =
            Pattern.compile(".*\\.(Cancellation|EventLog|Host|Lifetime|LoadContext"
                    + "|OptionEditor|Registry|ReportContext|ScriptCall|Send|Traffic|Variables|VariableSource\\$Query)");

    static Stream<Path> releases() throws IOException {
        try (Stream<Path> folders =
                Files.list(Path.of("src/test/resources/released").toAbsolutePath())) {
            return folders.toList().stream();
        }
    }

    private static Set<String> record(String name, Set<String> facts) throws IOException {
        Files.write(Files.createDirectories(Path.of("target/surface")).resolve(name), facts);
        return facts;
    }

    private static String owner(String fact) {
        return fact.substring(0, fact.indexOf(':'));
    }

    @ParameterizedTest
    @MethodSource("releases")
    void theApiOnlyGrowsAndAsksNothingNewOfPlugins(Path release) throws Exception {
        Set<String> now = record("api.txt", PublicSurface.api());
        List<String> released = Files.readAllLines(release.resolve("api.txt"));
        assertThat(now).containsAll(released);
        Set<String> releasedTypes =
                released.stream().map(CompatibilityTest::owner).collect(Collectors.toSet());
        assertThat(now)
                .filteredOn(fact -> fact.contains(": abstract ") && releasedTypes.contains(owner(fact)))
                .filteredOn(fact -> !IMPLEMENTED_BY_ERRAND.matcher(owner(fact)).matches())
                .isNotEmpty()
                .isSubsetOf(released);
    }

    @ParameterizedTest
    @MethodSource("releases")
    void everyCommandAndOptionRemains(Path release, @TempDir Path dir) throws IOException {
        assertThat(record("options.txt", PublicSurface.options(dir)))
                .containsAll(Files.readAllLines(release.resolve("options.txt")));
    }

    @ParameterizedTest
    @MethodSource("releases")
    void everyNewOptionGivesWayToAPlugin(Path release, @TempDir Path dir) throws IOException {
        String released = Files.readString(release.resolve("options.txt"));
        assertThat(PublicSurface.syntaxes(dir).get("run").options())
                // A family of names takes only what no option has.
                .filteredOn(option -> !option.givesWay() && !option.name().endsWith("*"))
                .isNotEmpty()
                .allSatisfy(option -> assertThat(released).contains("run " + option.name() + " "));
    }
}
