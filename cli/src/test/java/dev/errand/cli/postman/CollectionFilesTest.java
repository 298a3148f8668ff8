package dev.errand.cli.postman;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.cli.testing.Project;
import dev.errand.fixtures.Api;
import dev.errand.fixtures.Outcome;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What has no counterpart in newman: errand's messages, reports and limits for Postman files. */
class CollectionFilesTest {
    private final Api api = new Api();
    private Project project;

    @BeforeEach
    void create(@TempDir Path dir) {
        project = new Project(dir);
    }

    @AfterEach
    void stop() throws IOException {
        api.close();
    }

    /** Single quotes stand for double ones, and URL for the server. */
    private String json(String text) {
        return text.replace('\'', '"').replace("URL", api.url());
    }

    private Outcome run(String collection, String... options) {
        project.file("c.json", json(collection));
        return project.errand(NewmanOptionsTest.command("c.json", options));
    }

    private static void assertRefused(Outcome outcome, String message) {
        assertThat(outcome.err()).startsWith("error: ").contains(message).hasLineCount(1);
        assertThat(outcome.code()).isEqualTo(2);
    }

    @Test
    void resultsAreNamedByTheirFoldersAndNamelessOnesByTheirUrl() {
        Outcome outcome = run(
                "{'item': [{'name': 'A', 'item': [{'name': 'B', 'item': [{'name': 'x', 'request': 'URL/x'}]}]},"
                        + "{'item': [{'request': {'method': 'put', 'url': 'URL/:id/{{v}}'}}]}]}",
                "--json");

        assertThat(outcome.each("path")).containsExactly("A/B/x", json("Unnamed folder/URL/:id/{{v}}"));
        assertThat(outcome.each("method")).containsExactly("GET", "PUT");
        assertThat(outcome.result(1).get("unresolved").toString()).isEqualTo("[\"v\",\":id\"]");
        assertThat(outcome.summary().get("name").asString()).isEqualTo("c");
    }

    @Test
    void optionsThatNewmanTakesWithoutAValueCountAsNotGiven() {
        String collection = "{'item': [{'request': 'URL/a'}]}";
        Outcome outcome = run(
                collection, "--delay-request", "--timeout", "--timeout-request", "--timeout-script", "--json", "-r");
        assertThat(outcome.each("status")).containsExactly("200");
        assertThat(outcome.err()).isEmpty();
        assertRefused(run(collection, "--delay"), "--delay needs a value");
    }

    @Test
    void filesSavedOnWindowsRunAsCleanOnes() {
        String collection = json("\uFEFF{\r\n'item': [{'request': 'URL/é/{{a}}'}]\r\n}\r\n");
        String environment = json("\uFEFF{'values': [{'key': 'a', 'value': 'ü'}]}\r\n");
        for (var charset : List.of(UTF_8, UTF_16LE)) {
            project.file("c.postman_collection", collection.getBytes(charset))
                    .file("e.json", environment.getBytes(charset))
                    .errand("run", "c.postman_collection", "-e", "e.json");
        }

        assertThat(api.paths()).containsExactly("/%C3%A9/%C3%BC", "/%C3%A9/%C3%BC");
    }

    @Test
    void whatIsNotAV2CollectionIsRefusedByName() {
        Map.of(
                        "{'name': 'Old', 'order': [], 'requests': []}", "format v1, which is not supported. Export",
                        "{'name': 'Staging', 'values': []}", "Give it with -e or -g",
                        "{'openapi': '3.1.0', 'info': {}}", "an OpenAPI document",
                        "{'info': {}, 'Item': []}", "it has no 'item' list",
                        "[1]", "it has no 'item' list",
                        " ", "c.json is empty",
                        "{'item': [\n  {'name': 'a',}\n]}",
                                "c.json:2:16: Invalid JSON: something is missing before this bracket, or a comma",
                        "{'item': [ // none\n]}", "c.json:1:12: Invalid JSON: comments are not allowed",
                        "{'item': [{'name': 'a", "the file ends too soon",
                        "{'item': []} {}", "more text follows")
                .forEach((text, message) -> assertRefused(run(text), message));

        assertRefused(run("<!DOCTYPE html>"), "c.json:1:1: Invalid JSON: this looks like a web page");
        project.file("latin.json", json("{'item': [{'name': 'café au lait'}]}").getBytes(ISO_8859_1));
        assertRefused(project.errand("run", "latin.json"), "not UTF-8");

        assertRefused(project.errand("run", "gone.json"), "Could not read gone.json: No such file");

        assertThat(api.seen()).isEmpty();
    }

    @Test
    void aBadEnvironmentStopsTheStartWithoutQuotingAValue() {
        String collection = "{'item': [{'request': 'URL'}]}";
        project.file("flat.json", json("{'token': 'x'}")).file("bare.json", json("{'values': [{'value': hunter2}]}"));

        assertRefused(run(collection, "-e", "flat.json"), "flat.json is not a Postman environment file");
        assertRefused(run(collection, "-g", "c.json"), "c.json is not a Postman globals file");
        assertRefused(run(collection, "-e", "staging"), "Could not read staging: No such file");

        assertThat(run(collection, "-e", "bare.json").err())
                .contains("bare.json:1:")
                .doesNotContain("hunter2");
        assertThat(api.seen()).isEmpty();
    }

    @Test
    void whatARunIgnoresDrawsAWarningWithItsPlace() {
        String collection = """
                {'item': [
                {'name': 'a', 'disabled': true, 'request': 'URL'},
                {'name': 'b', 'variable': [{'key': 'k'}], 'request': 'URL'},
                {'name': 'c', 'request': {'url': 'URL'}},
                {'name': 'd', 'request': 'URL', 'event': [{'listen': 'tests', 'script': 'x'}, {'script': {'src': 's'}}]},
                {'name': 'e', 'request': 'URL', 'protocolProfileBehavior': {'tlsCipherSelection': ['x']}},
                {'name': 'f', 'request': 'URL', 'item': []},
                {'name': 'g', 'request': {'method': 'PUT', 'url': 'URL', 'body': {'mode': 'file', 'file': 'gone'}}},
                {'name': 'h', 'request': {'url': 'URL', 'auth': {'type': 'oauth2'}}},
                {'name': 'i', 'request': 'URL', 'event': ['@{listen=test; script=}']}
                ]}""";
        Outcome outcome = run(collection);

        assertThat(outcome.err()
                        .lines()
                        .map(line -> line.replaceAll("^warning: c.json:(\\d+):\\d+: (.{12}).*", "$1 $2")))
                .containsExactly(
                        "2 'disabled' d",
                        "3 The variable",
                        "5 This script ",
                        "5 A script wit",
                        "6 The setting ",
                        "7 This request",
                        "10 This event i",
                        "8 There is no ",
                        "9 OAuth 2.0 ha");
        assertThat(outcome.code()).isZero();
        assertThat(run(collection, "--strict").code()).isEqualTo(1);
    }

    @Test
    void aRequestThatCannotBeBuiltFailsAloneAndSaysWhy() {
        Outcome outcome = run("""
                {'variable': [{'key': 'a', 'value': '{{a}}{{a}}{{a}}'}], 'item': [
                {'name': 'kerberos', 'request': {'url': 'URL', 'auth': {'type': 'kerberos'}}},
                {'name': 'host', 'request': '{{base}}/x'},
                {'name': 'growth', 'request': 'URL/{{a}}'},
                {'name': 'fine', 'request': 'URL/fine'}]}""", "--json");

        assertThat(outcome.each("error"))
                .satisfiesExactly(
                        error -> assertThat(error).contains("c.json:2:", "The auth type 'kerberos' is not supported"),
                        error -> assertThat(error).startsWith("{{base}} in the URL is not defined"),
                        error -> assertThat(error).startsWith("Variables add more than 16 MB"),
                        error -> assertThat(error).isEmpty());
        assertThat(api.paths()).containsExactly("/fine");
    }

    @Test
    void checkPointsIntoTheCollectionFile() {
        project.file("c.json", json("""
                {'item': [{'request': {'url': 'URL',
                  'auth': {'type': 'kerberos'}},
                  'event': [{'listen': 'test', 'script': {'exec': [
                    'let a = 1;',
                    'a = \\'x\\' + ;'
                ]}}]}]}"""));
        Outcome outcome = project.errand("check", "c.json");

        assertThat(outcome.out()).contains("c.json:2:20", "'kerberos' is not supported", "c.json:5:18");
        assertThat(outcome.code()).isEqualTo(1);
    }

    @Test
    void secretsAreMaskedInTheReportedUrl() {
        project.file("e.json", json("{'name': 'CI', 'values': [{'key': 't', 'value': 'a/b c', 'type': 'secret'}]}"));
        Outcome outcome = run("{'item': [{'request': 'URL/?t={{t}}'}]}", "-e", "e.json", "--json");

        assertThat(api.paths()).containsExactly("/?t=a/b%20c");
        assertThat(outcome.each("url")).containsExactly(api.url() + "/?t={{t}}");
        assertThat(outcome.summary().get("environment").asString()).isEqualTo("CI");
    }

    @Test
    void aFileOutsideTheWorkingFolderIsSentOnlyWhenAllowed() {
        project.file("private.txt", "mine").file("uploads/public.txt", "");
        String collection = "{'item': [{'request': {'method': 'PUT', 'url': 'URL',"
                + " 'body': {'mode': 'file', 'file': {'src': '../private.txt'}}}}]}";

        assertThat(run(collection, "--working-dir", "uploads").out()).contains("--allow-outside-files");
        assertThat(api.seen()).isEmpty();
        run(collection, "--working-dir", "uploads", "--allow-outside-files");
        assertThat(api.seen().get(0).getBody().readUtf8()).isEqualTo("mine");
    }

    @Test
    void aBodyFileOrFormPastItsLimitFailsTheRequest() throws IOException {
        for (var file : Map.of("over", (100L << 20) + 1, "full", 100L << 20).entrySet()) {
            try (RandomAccessFile sparse =
                    new RandomAccessFile(project.dir().resolve(file.getKey()).toFile(), "rw")) {
                sparse.setLength(file.getValue());
            }
        }
        Outcome outcome = run("""
                {'item': [
                {'request': {'method': 'PUT', 'url': 'URL', 'body': {'mode': 'file', 'file': 'over'}}},
                {'request': {'method': 'PUT', 'url': 'URL', 'body': {'mode': 'formdata', 'formdata': [
                  {'key': 'a', 'value': 'x'}, {'key': 'b', 'type': 'file', 'src': ['full', 'full']}]}}}]}""", "--json");

        assertThat(outcome.each("error"))
                .containsExactly(
                        "Body file 'over' is larger than 100 MB",
                        "The parts of the multipart body are larger than 200 MB together");
    }

    @Test
    void aCollectionAtTheSizeLimitLoadsAndALargerOneIsRefused() throws IOException {
        String saved = "{'name': 'r', 'request': 'URL', 'response': [{'body': '" + "x".repeat(10_000) + "'}]},";
        String text = json("{'item': [" + saved.repeat(10_000) + "{'name': 'last', 'request': 'URL/last'}]}");
        project.file("big.json", text + " ".repeat((100 << 20) - text.length()));

        assertThat(project.errand("run", "big.json", "--folder", "last").code()).isZero();
        assertThat(api.paths()).containsExactly("/last");
        Files.writeString(project.dir().resolve("big.json"), " ", StandardOpenOption.APPEND);
        assertRefused(project.errand("run", "big.json"), "big.json is larger than 100 MB");
    }

    @Test
    void nestingIsLimited() {
        String start = "{'item': [{'request': 'URL'}], 'x': ";

        assertThat(run(start + "[".repeat(199) + "]".repeat(199) + "}").code()).isZero();
        assertRefused(run(start + "[".repeat(200) + "]".repeat(200) + "}"), "nested more than 200 levels");
    }
}
