package dev.errand.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.errand.load.Suite;
import dev.errand.model.Request;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Files and names as people, Windows and macOS make them. */
class OrdinaryFilesTest {
    private Workspace shop;

    @BeforeEach
    void create(@TempDir Path folder) {
        shop = new Workspace(folder);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void filesWhoseNamesAreNotUtf8AreEachRead() throws IOException {
        URI requests = Files.createDirectory(shop.path().resolve("requests")).toUri();
        Files.writeString(Path.of(URI.create(requests + "caf%E9.yaml")), "name: One");
        Files.writeString(Path.of(URI.create(requests + "caf%E8.yaml")), "name: Two");
        assertThat(shop.load().requests()).extracting(Request::name).containsExactly("One", "Two");
    }

    @Test
    void aTypedNameFindsWhatMacOsOrWindowsSpellsOtherwise() {
        shop.request("Cafe\u0301/Sub/A", "").request("B", "").file("environments/pre\u0301prod.yaml", "name: Trial");
        Suite suite = shop.load();
        for (String typed : List.of("Café", ".\\Café\\Sub\\", "./Cafe\u0301/")) {
            assertThat(suite.requests())
                    .filteredOn(suite.folders().apply(typed).contains())
                    .extracting(Request::name)
                    .containsExactly("A");
        }
        assertThat(shop.variables("préprod").environmentName()).isEqualTo("Trial");
    }

    @Test
    void thePathOfAnEnvironmentIsAnsweredWithItsName() {
        shop.file("environments/ci.yaml", "");
        assertThatThrownBy(() -> shop.variables("environments\\ci.yaml"))
                .hasMessageEndingWith("not found (did you mean 'ci'?)");
    }

    @Test
    void notepadsExtensionIsPointedOut() throws IOException {
        assertThat(shop.file("requests/A.yaml.txt", "")
                        .file("requests/notes.txt", "")
                        .paths())
                .isEmpty();
        assertThat(shop.warnings)
                .containsExactly("shop/requests/A.yaml.txt: a .txt file is not read (rename it to end in .yaml)");
        Files.move(shop.path().resolve("zorvik.yaml"), shop.path().resolve("Zorvik.yml.txt"));
        assertThatThrownBy(shop::load).hasMessageEndingWith("(no zorvik.yaml). Rename Zorvik.yml.txt to zorvik.yaml");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aRequestsFolderInAnotherCaseIsPointedOut() {
        assertThat(shop.file("Requests/A.yaml", "").paths()).isEmpty();
        assertThat(shop.warnings).containsExactly("shop/Requests: this folder is not read (rename it to requests)");
        assertThat(shop.file("Scenarios/a.yaml", "").load().documents().apply("scenarios"))
                .isEmpty();
        assertThat(shop.warnings).contains("shop/Scenarios: this folder is not read (rename it to scenarios)");
    }

    @Test
    void whatSilentlyLosesATestOrAHeaderIsExplained() {
        Map.of(
                        "scripts:\n  postResponse: >\n    // check\n    test();\n", "2:17: YAML joins the lines",
                        "scripts:\n  preRequest:\n    a(); // then\n    b();\n", "3:5: YAML joins the lines",
                        "scripts:\n\u00A0\u00A0postResponse: test()", "invisible character U+00A0",
                        "url: a\n\uFEFFscripts: {}", "invisible character U+FEFF",
                        "headers:\n  - X-Tenant: acme", "write each item as '- key: …'")
                .forEach((yaml, warning) -> {
                    shop.warnings.clear();
                    shop.read(yaml);
                    assertThat(shop.warnings).singleElement().asString().contains(warning);
                });
    }

    @Test
    void commentsThatHideNothingDrawNoWarning() {
        for (String script : List.of(
                "|\r\n    // one\r\n    a(); // two\r\n",
                ">\n    get('http://a');\n    b();\n\n    // end\n",
                "\"// say \\\"hi\\\"\\na();\"",
                "'a(); // it''s fine'")) {
            assertThat(shop.read("scripts:\n  postResponse: " + script).postResponse())
                    .hasSize(1);
        }
        assertThat(shop.warnings).isEmpty();
    }

    @Test
    void slipsOfTypingAndMergingAreNamed() {
        Map.of(
                        "url:http://a", "a space must follow the colon",
                        "url: a\nmethod：POST\n", "a plain colon and a space",
                        "url: a\n<<<<<<< HEAD\nseq: 1\n", "merge conflict")
                .forEach((yaml, message) ->
                        assertThat(shop.read(yaml).problem()).asString().contains(message));
    }
}
