package dev.errand.cli.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.errand.cli.testing.Project;
import dev.errand.fixtures.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SchemaTest {
    private static final Path PUBLISHED = Path.of("../docs/schema");
    private static final Path FRESH = Path.of("target/schema");
    private static final Path EVERY_KEY = Path.of("src/test/resources/workspace/every-key");

    @Test
    void thePublishedSchemasAreThoseThatInitWrites(@TempDir Path dir) throws IOException {
        assertThat(new Project(dir).errand("init", "new").err()).isEmpty();
        Files.createDirectories(FRESH);
        List<Path> written;
        try (Stream<Path> files = Files.list(dir.resolve("new/schema"))) {
            written = files.toList();
        }
        for (Path file : written) {
            Files.write(FRESH.resolve(file.getFileName()), Files.readAllBytes(file));
        }
        assertThat(written)
                .isNotEmpty()
                .allSatisfy(file -> assertThat(PUBLISHED.resolve(file.getFileName()))
                        .as("Stale. From the project's root, run: cp cli/target/schema/*.json docs/schema/")
                        .content(UTF_8)
                        .isEqualTo(Files.readString(file)));
    }

    @Test
    void aWorkspaceWithEveryKeyOfTheFormatIsValidAndDrawsNoWarning(@TempDir Path dir) throws IOException {
        try (Stream<Path> files = Files.walk(EVERY_KEY)) {
            assertThat(files.filter(file -> file.toString().endsWith(".yaml")))
                    .hasSize(12)
                    .allSatisfy(file -> assertThat(errors(schemaFor(file), Files.readString(file)))
                            .isEmpty());
        }
        Outcome check =
                new Project(dir).errand("check", EVERY_KEY.toAbsolutePath().toString());
        assertThat(check.out() + check.err()).isEqualTo("No problems in 9 requests.\n");
    }

    @Test
    void whatCheckObjectsToIsInvalidToo(@TempDir Path dir) throws IOException {
        List<String> faults = List.of(
                "header: []",
                "kind: htp",
                "seq: -1",
                "url: [a]",
                "auth: {token: a}",
                "auth: {type: Bearer}",
                "body: {type: yaml}",
                "headers: {Accept: a}",
                "headers: [{key: a, enabled: 1}]",
                "settings: {httpVersion: 2}",
                "websocket: {onConnect: [{type: sleep}]}");
        Project project = new Project(dir);
        for (int i = 0; i < faults.size(); i++) {
            project.file("requests/" + i + ".yaml", faults.get(i));
            assertThat(errors("request", faults.get(i))).as(faults.get(i)).isNotEmpty();
        }
        assertThat(project.errand("check", ".").out()).endsWith("11 problems in 11 requests.\n");
        assertThat(errors("folder", "settings: {repeat: {}}")).isNotEmpty();
        assertThat(errors("zorvik", "variables: [{value: a}]")).isNotEmpty();
        assertThat(errors("environment", "headers: []")).isNotEmpty();
    }

    private static String schemaFor(Path file) {
        return switch (file.getFileName().toString()) {
            case "zorvik.yaml" -> "zorvik";
            case "_folder.yaml" -> "folder";
            default -> file.getParent().endsWith("environments") ? "environment" : "request";
        };
    }

    private static List<?> errors(String schema, String yaml) throws IOException {
        return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
                .getSchema(Files.readString(file(PUBLISHED, schema)))
                .validate(yaml, InputFormat.YAML);
    }

    private static Path file(Path folder, String name) {
        return folder.resolve(name + ".schema.json");
    }
}
