package dev.errand.kernel.discovery;

import dev.errand.kernel.host.AdapterHost;
import dev.errand.load.Folder;
import dev.errand.load.Suite;
import dev.errand.model.Failure;
import dev.errand.model.Position;
import dev.errand.model.Problem;
import dev.errand.model.Request;
import dev.errand.model.Spelling;
import dev.errand.plan.Scenario;
import dev.errand.plan.Settings;
import dev.errand.plugin.Options;
import dev.errand.plugin.Setting;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The requests of one suite that the selectors choose. */
final class Selection {
    /** A selector, and the failure to report if it matches in no suite. */
    record Selector(Setting<String> setting, String text) {}

    /** What the selectors matched nothing of here. */
    final Map<Selector, Failure> misses = new LinkedHashMap<>();

    final List<Scenario> scenarios;
    final List<Folder> folders;
    final List<Folder> setup;
    final List<Folder> teardown;

    /** What is asked for, before any exclusion. */
    final Set<Request> wanted;

    final Set<Request> excluded;

    /** Whether selectors were given that leave nothing of this suite. */
    final boolean isLeftOut;

    /** Whether the tags and the other selectors each match, but never the same request. */
    final boolean contradictsItself;

    private final Suite suite;
    private final AdapterHost host;

    Selection(Suite suite, Source source) {
        this.suite = suite;
        this.host = source.host();
        Options options = host.options();
        boolean byScenario = options.has(Settings.SCENARIO);
        scenarios = byScenario ? ScenarioChoice.of(source.scenarios(suite), options, misses) : List.of();
        folders = folders(Settings.FOLDER);
        setup = folders(Settings.SETUP);
        teardown = folders(Settings.TEARDOWN);
        if (!Collections.disjoint(inside(setup), inside(teardown))) {
            throw new Failure("--setup and --teardown name the same requests; give each its own folder");
        }
        wanted = new HashSet<>(byScenario ? List.of() : suite.requests());
        boolean missed = byScenario && scenarios.isEmpty();
        if (options.has(Settings.FOLDER) || options.has(Settings.REQUEST)) {
            Set<Request> named = matching(Settings.REQUEST, this::isNamed);
            missed = named.isEmpty() && folders.isEmpty();
            named.addAll(inside(folders));
            wanted.retainAll(named);
        }
        boolean disjoint = false;
        if (options.has(Settings.TAG)) {
            Set<Request> tagged = matching(Settings.TAG, Selection::isTagged);
            disjoint = !wanted.isEmpty() && Collections.disjoint(tagged, wanted);
            // The tags of an unreadable file are unknown, and leaving it out would hide its failure.
            wanted.removeIf(request -> !tagged.contains(request) && request.problem() == null);
        }
        contradictsItself = disjoint;
        isLeftOut = missed || (disjoint && wanted.isEmpty());
        excluded = matching(Settings.EXCLUDE, Selection::isCovered);
        for (String tag : options.all(Settings.EXCLUDE_TAG)) {
            suite.requests().stream().filter(isTagged(tag)).forEach(excluded::add);
        }
    }

    /** The name of a run of it. */
    String name() {
        return scenarios.size() == 1
                ? scenarios.get(0).name()
                : folders.size() == 1 ? folders.get(0).name() : suite.name();
    }

    Set<Request> inside(List<Folder> some) {
        Set<Request> found = new HashSet<>();
        for (Folder folder : some) {
            suite.requests().stream().filter(folder.contains()).forEach(found::add);
        }
        return found;
    }

    private List<Folder> folders(Setting<String> setting) {
        List<Folder> found = new ArrayList<>();
        for (String text : new LinkedHashSet<>(host.options().all(setting))) {
            try {
                Folder folder = suite.folders().apply(text);
                if (!setting.equals(Settings.FOLDER) && inside(List.of(folder)).isEmpty()) {
                    throw new Failure("Folder '" + text + "' has no requests to set up or tear down with");
                }
                found.add(folder);
            } catch (Failure missing) {
                misses.put(new Selector(setting, text), missing);
            }
        }
        return found;
    }

    private Set<Request> matching(Setting<String> setting, Function<String, Predicate<Request>> test) {
        Set<Request> found = new HashSet<>();
        for (String text : host.options().all(setting)) {
            List<Request> matches =
                    suite.requests().stream().filter(test.apply(text)).toList();
            if (matches.isEmpty()) {
                misses.put(new Selector(setting, text), noMatch(setting, text));
            }
            found.addAll(matches);
        }
        return found;
    }

    private Failure noMatch(Setting<String> setting, String text) {
        Stream<String> known = suite.requests().stream()
                .flatMap(request -> setting.equals(Settings.TAG)
                        ? request.tags().stream()
                        : Stream.of(request.name(), request.path()));
        String message = setting.option().name() + " '" + text + "' matches no request";
        return new Failure(new Problem(Position.UNKNOWN, message, Spelling.hint(text, known.toList())));
    }

    private Predicate<Request> isNamed(String selector) {
        String name = Accents.joined(selector);
        String path = name.replace('\\', '/');
        Predicate<Request> isFile = isFile(selector);
        return request -> Accents.joined(request.name()).equals(name)
                || request.id().equals(selector)
                || Accents.joined(request.path()).equals(path)
                || Accents.joined(stem(request)).equals(path)
                || isFile.test(request);
    }

    /** The request's own file, as a shell completes it. A file that holds many requests names none of them. */
    private Predicate<Request> isFile(String selector) {
        try {
            Path file = host.workingDirectory().resolve(selector).toRealPath();
            List<Request> held = new ArrayList<>();
            for (Request request : suite.requests()) {
                Path own = host.workingDirectory().resolve(request.place().file());
                if (own.endsWith(file.getFileName()) && own.toRealPath().equals(file)) {
                    held.add(request);
                }
            }
            return request -> held.equals(List.of(request));
        } catch (IOException | InvalidPathException noFile) {
            return request -> false;
        }
    }

    private static Predicate<Request> isTagged(String tag) {
        return request -> request.tags().contains(tag);
    }

    private static Predicate<Request> isCovered(String pattern) {
        Glob glob = new Glob(pattern);
        return request -> glob.covers(request.path()) || glob.covers(stem(request));
    }

    /** The path without an extension. A dot in a path that ends with the request's name starts none. */
    private static String stem(Request request) {
        String path = request.path();
        int dot = path.lastIndexOf('.');
        return dot > path.lastIndexOf('/') && !path.endsWith(request.name()) ? path.substring(0, dot) : path;
    }
}
