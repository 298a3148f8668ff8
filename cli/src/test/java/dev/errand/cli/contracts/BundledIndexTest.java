package dev.errand.cli.contracts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.cli.testing.Project;
import dev.errand.plugin.FileKey;
import dev.errand.plugin.Kind;
import dev.errand.plugin.Registry;
import dev.errand.testkit.Adapters;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BundledIndexTest {
    private static final String INDEX = "embed/host/src/main/resources/dev/errand/host/bundled-plugins.tsv";

    @Test
    void theIndexHoldsWhatTheBundledPluginsDeclare() throws IOException {
        StringBuilder fresh = new StringBuilder();
        try (Stream<Path> files = Files.list(Project.HOME.resolve("plugins"))) {
            files.filter(Files::isRegularFile)
                    .sorted()
                    .flatMap(jar -> Adapters.inJar(jar).stream())
                    .forEach(plugin -> plugin.register(recorder(plugin.id(), fresh)));
        }
        Files.writeString(Path.of("target/bundled-plugins.tsv"), fresh);
        assertThat(Path.of("..", INDEX))
                .as("Stale. From the project's root, run: cp cli/target/bundled-plugins.tsv " + INDEX)
                .content(UTF_8)
                .isEqualTo(fresh.toString());
    }

    @Test
    void aPluginThatIsOffIsNamedAndItsKeysAreChecked(@TempDir Path dir) {
        Project project = new Project(dir).request("A", "kind: websocket\nwebsocket: {mesages: []}\nmqtt: {topik: a}");
        assertThat(project.json().err())
                .contains("did you mean 'messages'?", "--plugin websocket would send")
                .doesNotContain("topik");
        assertThat(project.json("--plugin", "mqtt").err()).contains("did you mean 'topic'?");
    }

    private static Registry recorder(String plugin, StringBuilder index) {
        return (Registry) Proxy.newProxyInstance(
                Registry.class.getClassLoader(), new Class<?>[] {Registry.class}, (proxy, method, arguments) -> {
                    if (arguments[0] instanceof Kind kind) {
                        index.append(row(
                                kind.listedAs(),
                                plugin,
                                "kind",
                                kind.name(),
                                kind.label(),
                                kind.method(),
                                kind.rank(),
                                kind.skipReason()));
                    } else if (arguments[0] instanceof FileKey key) {
                        index.append(row(
                                key.choices(), plugin, "key", key.place(), key.path(), key.type(), key.description()));
                    }
                    return null;
                });
    }

    private static String row(List<String> last, Object... first) {
        return Stream.concat(Stream.of(first), last.stream())
                .map(Object::toString)
                .collect(Collectors.joining("\t", "", "\n"));
    }
}
