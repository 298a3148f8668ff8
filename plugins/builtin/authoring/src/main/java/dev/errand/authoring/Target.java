package dev.errand.authoring;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.errand.jsonschema.Documents;
import dev.errand.model.Failure;
import dev.errand.model.Level;
import dev.errand.model.Request;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The folder that is written to, as it is before the command. */
final class Target {
    static final String ROOT_FILE = "zorvik.yaml";
    static final String YAML = ".yaml";

    final Path folder;
    final String typed;
    final boolean isWorkspace;
    final List<Request> requests;

    /** The variables of the root file and of each environment, by the file's path and then by name. */
    final Map<String, Map<String, JsonNode>> variables = new LinkedHashMap<>();

    /** {@code reader} gives the requests of a workspace. */
    Target(Path folder, String typed, Supplier<List<Request>> reader) {
        this.folder = folder;
        this.typed = typed;
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new Failure(typed + " is not a folder");
        }
        isWorkspace = has(ROOT_FILE);
        requests = isWorkspace ? reader.get() : List.of();
        Documents documents = new Documents(folder, "file");
        if (isWorkspace) {
            readVariables(documents, ROOT_FILE);
        }
        for (String name : list("environments")) {
            if (name.endsWith(YAML) && Files.isRegularFile(folder.resolve("environments/" + name), NOFOLLOW_LINKS)) {
                readVariables(documents, "environments/" + name);
            }
        }
    }

    private void readVariables(Documents documents, String file) {
        Map<String, JsonNode> rows = new LinkedHashMap<>();
        for (JsonNode row : documents.open(file).node().path("variables")) {
            rows.put(row.path("key").asString("").strip(), row);
        }
        variables.put(file, rows);
    }

    String folderName() {
        Path name = folder.toAbsolutePath().normalize().getFileName();
        return name == null ? "Workspace" : name.toString();
    }

    boolean has(String path) {
        return Files.exists(folder.resolve(path), NOFOLLOW_LINKS);
    }

    /** The names in one of its folders, sorted. */
    List<String> list(String path) {
        if (!Files.isDirectory(folder.resolve(path))) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(folder.resolve(path))) {
            return entries.map(entry -> String.valueOf(entry.getFileName()))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw Failure.of("Could not read " + typed + "/" + path, e);
        }
    }

    /** Where a real path lies in it, or null when it lies outside. */
    @Nullable
    String relative(Path file) {
        try {
            Path real = folder.toRealPath();
            return file.startsWith(real) ? slashed(real.relativize(file)) : null;
        } catch (IOException notYetThere) {
            return null;
        }
    }

    static String slashed(Path relative) {
        return relative.toString().replace(relative.getFileSystem().getSeparator(), "/");
    }

    /** The highest {@code seq} in a folder under {@code requests/}, whose own path is empty. */
    long lastSeq(String path) {
        long last = 0;
        for (Request request : requests) {
            List<Level> levels = request.parents();
            for (int i = 0; i < levels.size(); i++) {
                if (levels.get(i).path().equals(path)) {
                    String seq = (i + 1 < levels.size() ? levels.get(i + 1).fields() : request.fields())
                            .get("seq")
                            .text();
                    last = Math.max(last, seq.matches("\\d{1,9}") ? Long.parseLong(seq) : 0);
                }
            }
        }
        return last;
    }

    /** Whether its root file has a key that whatever is added would inherit. */
    boolean handsDown(String key) {
        return isWorkspace
                && !new Documents(folder, "file")
                        .open(ROOT_FILE)
                        .node()
                        .path(key)
                        .isEmpty();
    }

    /** Whether it already talks to that origin, so that its secrets are meant for it. */
    boolean knows(String origin) {
        Stream<String> values = variables.values().stream()
                .flatMap(rows -> rows.values().stream())
                .map(row -> row.path("value").asString(""));
        return Stream.concat(
                        values,
                        requests.stream()
                                .map(request -> request.fields().get("url").text()))
                .anyMatch(url -> Urls.origin(url).equals(origin));
    }
}
