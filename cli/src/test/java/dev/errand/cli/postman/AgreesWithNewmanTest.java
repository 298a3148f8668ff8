package dev.errand.cli.postman;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.cli.testing.Project;
import dev.errand.fixtures.Outcome;
import dev.errand.fixtures.Peer;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Holds errand to recordings of newman. The README beside the cases says how to add one and record it. */
class AgreesWithNewmanTest {
    private static final Path CASES = Path.of("src/test/resources/postman");
    private static final String SUFFIX = ".collection.json";
    private static final Set<String> SERVER_GLOBALS = Set.of("base", "port", "other");
    private static final JsonMapper JSON = JsonMapper.shared();

    private static Peer server;

    @TempDir
    Path copy;

    @BeforeAll
    static void start() {
        server = Peer.start("postman-server.mjs");
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @TestFactory
    Stream<DynamicTest> sendsTheSameRequestsAndReachesTheSameVerdicts() throws IOException {
        for (Path file : files(CASES)) {
            Path target = copy.resolve(CASES.relativize(file));
            Files.createDirectories(target.getParent());
            Files.copy(file, target);
        }
        String word = System.getenv().getOrDefault("POSTMAN_CASE", "");
        List<String> names = cases().filter(name -> name.contains(word)).toList();
        assertThat(names).isNotEmpty();
        return names.stream().map(name -> DynamicTest.dynamicTest(name, () -> compare(name)));
    }

    @Test
    void everyDeviationIsInTheManual() throws IOException {
        String manual = Files.readString(Path.of("../docs/coming-from-newman.md"));
        List<String> titles = new ArrayList<>();
        for (String name : cases().toList()) {
            deviations(name).forEach(deviation -> titles.add(deviation.title()));
        }
        assertThat(titles)
                .isNotEmpty()
                .filteredOn(title -> !manual.contains(title))
                .isEmpty();
    }

    private void compare(String name) throws IOException {
        List<String> expected = Files.readAllLines(CASES.resolve(name + ".newman.txt"));
        for (Deviation deviation : deviations(name)) {
            expected = deviation.applyTo(expected);
        }
        Path runs = CASES.resolve(name + ".runs.txt");
        List<String> actual = new ArrayList<>();
        List<String> notes = new ArrayList<>();
        for (String options : Files.exists(runs) ? Files.readAllLines(runs) : List.of("")) {
            actual.addAll(run(copy.resolve(name + SUFFIX), options, notes));
        }
        assertThat(difference(expected, actual))
                .withFailMessage(
                        "%s differs (- expected, + errand):%n%s%nerrand said:%n%s",
                        name, String.join("\n", difference(expected, actual)), String.join("\n", notes))
                .isEmpty();
    }

    /** Runs errand, and describes the run in the form of a recording. */
    private List<String> run(Path collection, String options, List<String> notes) throws IOException {
        Path out = Files.createTempDirectory(copy, "out");
        List<String> args =
                new ArrayList<>(List.of("run", collection.getFileName().toString(), "--json"));
        args.addAll(List.of("--global-var", "base=" + server.url(), "--global-var", "port=" + server.port()));
        args.addAll(
                List.of("--global-var", "other=http://127.0.0.1:" + received().get("otherPort")));
        Stream.of(options.split(" "))
                .filter(arg -> !arg.isEmpty())
                .forEach(arg -> args.add(arg.replace("OUT", out.toString())));
        Outcome outcome = new Project(collection.getParent()).errand(args.toArray(String[]::new));
        notes.add(outcome.err());
        notes.addAll(outcome.problems());

        List<String> lines = new ArrayList<>(List.of(("# run " + options).strip()));
        received().get("lines").forEach(line -> lines.add(line.asString()));
        outcome.report().get("results").forEach(result -> lines.addAll(describe(result)));
        for (Path file : files(out)) {
            lines.add("file " + file.getFileName());
            lines.addAll(variables(JSON.readTree(file)));
        }
        lines.add("exit " + outcome.code());
        return lines;
    }

    private static List<String> describe(JsonNode result) {
        boolean error =
                result.hasNonNull("error") || !result.get("scriptErrors").isEmpty();
        String note = error ? " (error)" : result.get("skipped").asBoolean() ? " (skipped)" : "";
        List<String> lines = new ArrayList<>();
        if (!note.isEmpty() || !result.get("tests").isEmpty()) {
            lines.add(result.get("iteration").asInt() + 1 + ". "
                    + result.get("name").asString() + note);
        }
        for (JsonNode test : result.get("tests")) {
            String outcome = test.get("skipped").asBoolean()
                    ? "skip"
                    : test.get("passed").asBoolean() ? "pass" : "FAIL";
            lines.add("  " + outcome + " " + test.get("name"));
        }
        return lines;
    }

    private static List<String> variables(JsonNode file) {
        return file.get("values")
                .valueStream()
                .filter(variable -> !SERVER_GLOBALS.contains(variable.get("key").asString()))
                .map(variable -> "  " + variable.get("key").asString() + " = " + variable.get("value")
                        + (variable.has("disabled") ? " (disabled)" : ""))
                .sorted()
                .toList();
    }

    /** The lines that only one side has, each run of them under the last heading that both have. */
    private static List<String> difference(List<String> expected, List<String> actual) {
        int[][] common = new int[expected.size() + 1][actual.size() + 1];
        for (int e = expected.size() - 1; e >= 0; e--) {
            for (int a = actual.size() - 1; a >= 0; a--) {
                boolean same = expected.get(e).equals(actual.get(a));
                common[e][a] = same ? common[e + 1][a + 1] + 1 : Math.max(common[e + 1][a], common[e][a + 1]);
            }
        }
        List<String> lines = new ArrayList<>();
        List<String> heading = List.of();
        int e = 0;
        int a = 0;
        while (e < expected.size() || a < actual.size()) {
            boolean both = e < expected.size() && a < actual.size();
            if (both && expected.get(e).equals(actual.get(a))) {
                heading = actual.get(a).startsWith(" ") ? heading : List.of(" " + actual.get(a));
                e++;
                a++;
                continue;
            }
            boolean lost = both ? common[e + 1][a] >= common[e][a + 1] : e < expected.size();
            lines.addAll(heading);
            lines.add(lost ? "-" + expected.get(e++) : "+" + actual.get(a++));
            heading = List.of();
        }
        return lines;
    }

    private static JsonNode received() throws IOException {
        try (InputStream in = URI.create(server.url() + "/transcript").toURL().openStream()) {
            return JSON.readTree(new String(in.readAllBytes(), UTF_8));
        }
    }

    private static List<Deviation> deviations(String name) throws IOException {
        Path file = CASES.resolve(name + ".deviations.txt");
        return Files.exists(file) ? Deviation.parse(Files.readString(file)) : List.of();
    }

    private static Stream<String> cases() throws IOException {
        return files(CASES).stream()
                .map(file -> CASES.relativize(file).toString())
                .filter(name -> name.endsWith(SUFFIX))
                .map(name -> name.substring(0, name.length() - SUFFIX.length()));
    }

    private static List<Path> files(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(Files::isRegularFile).sorted().toList();
        }
    }
}
