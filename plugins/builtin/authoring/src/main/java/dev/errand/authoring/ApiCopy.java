package dev.errand.authoring;

import static java.util.Objects.requireNonNull;

import dev.errand.contract.ApiDocument;
import dev.errand.contract.Contract;
import dev.errand.jsonschema.Spot;
import dev.errand.model.Failure;
import dev.errand.model.Request;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** The place of a document in {@code specs/}: that of its earlier version, if the workspace links one. */
final class ApiCopy {
    private static final String SPECS = "specs/";

    /** What folders link. */
    final String path;

    private final Target target;
    private final Input input;
    private final Contract contract;
    private final Path folder;

    ApiCopy(Target target, Input input, Contract contract) {
        this.target = target;
        this.input = input;
        this.contract = contract;
        folder = requireNonNull(input.file.getParent());
        readReferredFiles(contract);
        path = links(target).stream().filter(this::isEarlierVersion).findFirst().orElseGet(this::newPath);
        if (path.endsWith(".json") && !input.isJson()) {
            throw new Failure("The workspace links this API as " + path + ". Import its JSON form");
        }
    }

    static Set<String> links(Target target) {
        return target.requests.stream()
                .map(ApiCopy::link)
                .filter(link -> !link.isEmpty())
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** The document of the innermost folder that links one; else empty. */
    static String link(Request request) {
        return request.parents().stream()
                .map(level -> level.fields().get("openapi").get("spec").text().strip())
                .reduce("", (outer, inner) -> inner.isEmpty() ? outer : inner);
    }

    static String title(ApiDocument document) {
        return document.top().node().path("info").path("title").asString("").strip();
    }

    void addTo(Draft draft) {
        draft.outdated.add(path);
        draft.outdated.addAll(earlierFiles());
        String place = path.substring(0, path.lastIndexOf('/') + 1);
        for (Path file : new TreeSet<>(contract.files())) {
            draft.files.put(
                    file.equals(input.file) ? path : place + Target.slashed(folder.relativize(file)),
                    Input.bytes(file));
        }
    }

    private List<String> earlierFiles() {
        try {
            Contract earlier = new Contract(target.folder, path);
            readReferredFiles(earlier);
            return earlier.files().stream()
                    .map(target::relative)
                    .filter(file -> file != null && file.startsWith(SPECS))
                    .toList();
        } catch (Failure missingOrBroken) {
            return List.of();
        }
    }

    private static void readReferredFiles(Contract contract) {
        ApiDocument document = contract.open();
        Set<Path> searched = new HashSet<>();
        Deque<Spot> found = new ArrayDeque<>(List.of(document.top()));
        while (!found.isEmpty()) {
            Spot spot = found.pop();
            if (searched.add(spot.file())) {
                for (JsonNode reference : spot.node().findValues("$ref")) {
                    String file = reference.stringValue("").split("#", 2)[0];
                    if (!file.isEmpty()) {
                        whole(document, spot.file(), file).ifPresent(found::add);
                    }
                }
            }
        }
    }

    private static Optional<Spot> whole(ApiDocument document, Path from, String file) {
        try {
            return Optional.of(document.follow(new Spot(
                    from, List.of(), JsonNodeFactory.instance.objectNode().put("$ref", file))));
        } catch (Failure toldForEachOperationThatNeedsIt) {
            return Optional.empty();
        }
    }

    /** Titles change and many files are called openapi.json, so it takes two signs of three. */
    private boolean isEarlierVersion(String link) {
        if (!link.startsWith(SPECS)) {
            return false;
        }
        boolean sameName = link.endsWith("/" + fileName());
        try {
            ApiDocument earlier = new Contract(target.folder, link).open();
            Set<String> paths = new HashSet<>(contract.open().paths());
            boolean samePaths =
                    2 * earlier.paths().stream().filter(paths::contains).count()
                            >= earlier.paths().size();
            boolean sameTitle = title(earlier).equals(title(contract.open()));
            return sameTitle ? sameName || samePaths : sameName && samePaths;
        } catch (Failure missingOrBroken) {
            return sameName;
        }
    }

    private String newPath() {
        String own = target.relative(input.file);
        if (own != null && own.startsWith(SPECS) && target.isWorkspace) {
            return own;
        }
        FileNames names = new FileNames(target.list(SPECS));
        return contract.files().size() == 1
                ? SPECS + names.claimWhole(fileName())
                : SPECS + names.claim(FileNames.slug(title(contract.open())), "") + "/" + input.file.getFileName();
    }

    private String fileName() {
        String name =
                input.isPiped() ? FileNames.slug(title(contract.open())) : String.valueOf(input.file.getFileName());
        boolean fits = name.matches("(?is).*\\.ya?ml") || (name.endsWith(".json") && input.isJson());
        return new FileNames(List.of()).claimWhole(fits ? name : name + (input.isJson() ? ".json" : Target.YAML));
    }
}
