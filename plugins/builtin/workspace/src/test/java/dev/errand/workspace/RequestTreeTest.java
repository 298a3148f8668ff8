package dev.errand.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.errand.load.Folder;
import dev.errand.load.Suite;
import dev.errand.model.Repeat;
import dev.errand.model.Request;
import dev.errand.model.Script;
import dev.errand.model.StreamSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RequestTreeTest {
    private Workspace shop;

    @BeforeEach
    void create(@TempDir Path folder) {
        shop = new Workspace(folder);
    }

    @Test
    void siblingsRunBySeqThenFoldersFirstThenNameWithBrokenFilesLast() {
        shop.request("Audit", "seq: 1").request("Billing/_folder", "seq: 1").request("Billing/Void", "seq: 9");
        shop.request("a", "name: Step 2").request("b", "name: step 10").request("Broken", "seq: -1");
        shop.request("c", "name: 😀").request("d", "name: \uFB01").file("requests/Ping.YAML", "");
        assertThat(shop.paths())
                .containsExactly(
                        "Ping.YAML",
                        "b.yaml",
                        "a.yaml",
                        "d.yaml",
                        "c.yaml",
                        "Billing/Void.yaml",
                        "Audit.yaml",
                        "Broken.yaml");
    }

    @Test
    void manyFilesKeepTheirOrderAndThatOfTheirWarnings() {
        IntStream.range(0, 300).forEach(i -> shop.request("R" + i, "seq: " + i + "\nk" + i + ": 1"));
        assertThat(shop.paths())
                .isEqualTo(
                        IntStream.range(0, 300).mapToObj(i -> "R" + i + ".yaml").toList());
        IntStream.range(0, 300).forEach(i -> assertThat(shop.warnings.get(i)).contains("'k" + i + "'"));
    }

    @Test
    void aRequestHasItsLevelsScriptsAndInheritedTags() {
        shop.file("zorvik.yaml", "name: Shop\nscripts: {preRequest: a(), postResponse: '  '}");
        shop.request("Out/_folder", "name: Outer\ntags: [smoke]").request("Out/In/_Folder", "tags: [slow]");
        shop.request("Out/In/Get", "tags: [own]\nwebsocket: {onMessage: [{script: m()}, {script: ''}]}");
        Request request = shop.load().requests().get(0);
        assertThat(request.id()).isEqualTo("Out/In/Get.yaml");
        assertThat(request.name()).isEqualTo("Get");
        assertThat(request.tags()).containsExactlyInAnyOrder("smoke", "slow", "own");
        assertThat(request.parents())
                .extracting(level -> level.path() + "|" + level.owner())
                .containsExactly("|workspace", "Out|folder 'Outer'", "Out/In|folder 'In'");
        assertThat(request.parents().get(0).preRequest())
                .extracting(Script::source)
                .containsExactly("a()");
        assertThat(request.parents().get(0).postResponse()).isEmpty();
        assertThat(request.otherScripts()).extracting(Script::source).containsExactly("m()");
    }

    @Test
    void settingsHaveTheirDefaults() {
        Request plain = shop.read("settings:\n  repeat:\n");
        assertThat(plain.timeout()).isNull();
        assertThat(plain.repeat()).isNull();
        assertThat(plain.stream()).isEqualTo(StreamSettings.DEFAULT);
        assertThat(shop.read("settings: {repeat: {}}").repeat()).isEqualTo(new Repeat(null, 1000, 30_000));
        Request set = shop.read("""
                settings:
                  timeoutMs: 0
                  repeat: {condition: done(), intervalMs: 5, timeoutMs: 0}
                  stream: {event: end, maxEvents: 0, timeoutMs: 7}
                """);
        assertThat(set.timeout()).isZero();
        assertThat(set.repeat()).isEqualTo(new Repeat(set.repeat().condition(), 5, 0));
        assertThat(set.repeat().condition().locate(1, 5)).hasToString("shop/requests/A.yaml:3:27");
        assertThat(set.stream()).isEqualTo(new StreamSettings("end", 0, 7));
    }

    @Test
    void aFolderIsFoundByItsExactPath() {
        shop.request("Bill/_folder", "name: Billing").request("Bill/Sub/A", "").request("Billy/B", "");
        Suite suite = shop.load();
        Folder folder = suite.folders().apply("/Bill/");
        assertThat(folder.name()).isEqualTo("Billing");
        assertThat(suite.requests())
                .filteredOn(folder.contains())
                .extracting(Request::name)
                .containsExactly("A");
        assertThat(suite.requests()).allMatch(suite.folders().apply("/").contains());
        for (String name : List.of("Billing", "..", "Bill/Sub/A.yaml")) {
            assertThatThrownBy(() -> suite.folders().apply(name)).hasMessage("Folder '" + name + "' not found");
        }
        for (String name : List.of("bill", "shop/requests/Bill/")) {
            assertThatThrownBy(() -> suite.folders().apply(name))
                    .hasMessage("Folder '" + name + "' not found (did you mean 'Bill'?)");
        }
    }

    @Test
    void aBrokenFolderFileFailsEveryRequestUnderIt() throws IOException {
        shop.request("F/_folder", "auth: {}")
                .request("F/Sub/A", "")
                .request("F/B", "seq: x")
                .request("G/C", "");
        shop.request("Empty/_folder", "[").request("Fine", "");
        Files.createSymbolicLink(shop.path().resolve("requests/G/_folder.yaml"), Path.of("../Fine.yaml"));
        shop.thorough = true;
        String missingType = "shop/requests/F/_folder.yaml:1:7: Invalid YAML: 'auth' has no 'type'";
        assertThat(shop.load().requests())
                .extracting(request -> String.valueOf(request.problem()))
                .containsExactly(
                        missingType,
                        missingType,
                        "shop/requests/G/_folder.yaml is a symbolic link, which is not followed",
                        "null");
        assertThat(shop.warnings).hasSize(2);
        assertThat(String.join("\n", shop.warnings)).contains("Empty/_folder.yaml:1:", "F/B.yaml:1:6");
    }

    @Test
    void whatLooksLikeARequestButIsNotReadDrawsAWarning() throws IOException {
        String deepest = "d/".repeat(RequestScan.MAX_FOLDER_DEPTH);
        shop.request(deepest + "A", "").request(deepest + "e/B", "").request("_folder", "");
        shop.file("requests/old.yml", "")
                .file("requests/notes.md", "")
                .request(".hidden/C", "")
                .request(".D", "");
        Files.createSymbolicLink(shop.path().resolve("requests/link"), Path.of("d"));
        assertThat(shop.paths()).containsExactly(deepest + "A.yaml");
        assertThat(shop.warnings)
                .containsExactly(
                        "shop/requests/_folder.yaml: this file has no effect"
                                + " (settings for all requests go in zorvik.yaml)",
                        "shop/requests/" + deepest + "e: folders nested more than 32 deep are not read (move it up)",
                        "shop/requests/link: a symbolic link is not followed (put a copy in its place)",
                        "shop/requests/old.yml: a .yml file is not read (rename it to end in .yaml)");
    }
}
