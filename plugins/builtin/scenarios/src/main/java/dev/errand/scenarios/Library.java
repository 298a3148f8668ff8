package dev.errand.scenarios;

import dev.errand.load.Document;
import dev.errand.load.Suite;
import dev.errand.model.Failure;
import dev.errand.model.Node;
import dev.errand.model.Problem;
import dev.errand.model.Request;
import dev.errand.model.Spelling;
import dev.errand.plan.Scenario;
import dev.errand.plugin.Host;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A suite's scenarios and requests, as steps name them. Not changed once it is made. */
final class Library {
    private static final String EXTENSION = ".yaml";

    final Suite suite;
    final Host host;
    private final List<ScenarioFile> scenarios = new ArrayList<>();
    private final Map<String, Request> requests = new HashMap<>();

    Library(Suite suite, Host host) {
        this.suite = suite;
        this.host = host;
        for (Document document : suite.documents().apply("scenarios")) {
            String path = document.path();
            scenarios.add(new ScenarioFile(
                    path.substring(0, path.length() - (hasExtension(path) ? EXTENSION.length() : 0)), document, this));
        }
        scenarios.sort(Comparator.comparingLong((ScenarioFile file) -> file.seq)
                .thenComparing(ScenarioFile::name, String.CASE_INSENSITIVE_ORDER));
        suite.requests().forEach(request -> requests.put(plain(request.path()), request));
    }

    List<Scenario> all() {
        return List.copyOf(scenarios);
    }

    @Nullable
    Request request(String path) {
        Request found = at(plain(path));
        return found != null ? found : at(plain(path).replaceFirst("(?i)^requests/", ""));
    }

    /** Another letter case names the same file on Windows and macOS, so it does here if only one fits. */
    private @Nullable Request at(String path) {
        if (requests.containsKey(path)) {
            return requests.get(path);
        }
        List<String> alike =
                requests.keySet().stream().filter(path::equalsIgnoreCase).toList();
        return alike.size() == 1 ? requests.get(alike.get(0)) : null;
    }

    Problem missingRequest(Node path) {
        return new Problem(
                path.position(),
                "The request '" + path.text() + "' was not found",
                Spelling.hint(plain(path.text()), requests.keySet()));
    }

    /** The one that a step calls, by its id or else its name; a {@link Failure} when it cannot be run. */
    ScenarioFile called(Node reference) {
        String wanted = plain(reference.text());
        List<ScenarioFile> found =
                scenarios.stream().filter(one -> plain(one.id()).equals(wanted)).toList();
        if (found.isEmpty()) {
            found = scenarios.stream()
                    .filter(one -> plain(one.id()).equalsIgnoreCase(wanted)
                            || plain(one.name()).equalsIgnoreCase(wanted))
                    .toList();
        }
        List<String> ids = (found.isEmpty() ? scenarios : found)
                .stream().map(ScenarioFile::id).toList();
        if (found.size() != 1) {
            String message = found.isEmpty()
                    ? "The scenario '" + reference.text() + "' was not found"
                    : "Several scenarios are named '" + reference.text() + "'";
            throw new Failure(new Problem(
                    reference.position(),
                    message,
                    found.isEmpty() ? Spelling.hint(wanted, ids) : "give one of " + String.join(", ", ids)));
        }
        found.get(0).requireRunnable();
        return found.get(0);
    }

    /** A path as it is compared: with slashes, composed accents, and no extension. */
    private static String plain(String typed) {
        String path = Normalizer.normalize(typed.strip(), Normalizer.Form.NFC)
                .replace('\\', '/')
                .replaceFirst("^(\\.?/)+", "");
        return hasExtension(path) ? path.substring(0, path.length() - EXTENSION.length()) : path;
    }

    private static boolean hasExtension(String path) {
        return path.toLowerCase(Locale.ROOT).endsWith(EXTENSION);
    }
}
