package dev.errand.kernel.plan;

import dev.errand.load.Folder;
import dev.errand.load.Suite;
import dev.errand.model.Failure;
import dev.errand.model.Position;
import dev.errand.model.Problem;
import dev.errand.model.Request;
import dev.errand.model.Spelling;
import dev.errand.plugin.Options;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The requests that the options choose, each list in running order.
 *
 * @param name the name of the run
 * @param folders what {@code --folder} named
 * @param setup runs once, first
 * @param main runs in each iteration
 * @param teardown runs once, last
 */
public record Selection(
        String name, List<Folder> folders, List<Request> setup, List<Request> main, List<Request> teardown) {

    /** Applies the selectors; one that names nothing is a {@link Failure}. */
    public static Selection of(Suite suite, Options options) {
        List<Folder> folders = new ArrayList<>();
        for (String selector : new LinkedHashSet<>(options.values("--folder"))) {
            folders.add(suite.folders().apply(selector));
        }
        List<Request> all = suite.requests();
        List<Request> setup = phase(suite, options.value("--setup"));
        List<Request> teardown = phase(suite, options.value("--teardown"));
        if (!Collections.disjoint(new HashSet<>(setup), teardown)) {
            throw new Failure("--setup and --teardown name the same requests; give each its own folder");
        }
        Set<Request> main = new LinkedHashSet<>(all);
        if (!folders.isEmpty() || options.has("--request")) {
            Set<Request> named = matching(all, options, "--request", Selection::isNamed);
            folders.forEach(folder -> all.stream().filter(folder.contains()).forEach(named::add));
            main.retainAll(named);
        }
        if (options.has("--tag")) {
            Set<Request> tagged = matching(all, options, "--tag", Selection::isTagged);
            if (!main.isEmpty() && Collections.disjoint(tagged, main)) {
                throw new Failure("--tag matches none of the requests that --folder and --request choose");
            }
            // The tags of an unreadable file are unknown, and leaving it out would hide its failure.
            main.removeIf(request -> !tagged.contains(request) && request.problem() == null);
        }
        main.removeAll(matching(all, options, "--exclude", Selection::isCovered));
        for (String tag : options.values("--exclude-tag")) {
            main.removeIf(isTagged(tag));
        }
        setup.forEach(main::remove);
        teardown.forEach(main::remove);
        String name = folders.size() == 1 ? folders.get(0).name() : suite.name();
        return new Selection(name, folders, setup, List.copyOf(main), teardown);
    }

    /** Every chosen request. */
    public List<Request> all() {
        List<Request> all = new ArrayList<>(setup);
        all.addAll(main);
        all.addAll(teardown);
        return all;
    }

    private static List<Request> phase(Suite suite, @Nullable String selector) {
        if (selector == null) {
            return List.of();
        }
        List<Request> requests = suite.requests().stream()
                .filter(suite.folders().apply(selector).contains())
                .toList();
        if (requests.isEmpty()) {
            throw new Failure("Folder '" + selector + "' has no requests to set up or tear down with");
        }
        return requests;
    }

    private static Set<Request> matching(
            List<Request> all, Options options, String option, Function<String, Predicate<Request>> test) {
        Set<Request> found = new HashSet<>();
        for (String selector : options.values(option)) {
            List<Request> matches = all.stream().filter(test.apply(selector)).toList();
            if (matches.isEmpty()) {
                Stream<String> known = all.stream()
                        .flatMap(request -> option.equals("--tag")
                                ? request.tags().stream()
                                : Stream.of(request.name(), request.path()));
                String hint = Spelling.hint(selector, known.toList());
                throw new Failure(
                        new Problem(Position.UNKNOWN, option + " '" + selector + "' matches no request", hint));
            }
            found.addAll(matches);
        }
        return found;
    }

    private static Predicate<Request> isNamed(String selector) {
        String name = Accents.joined(selector);
        String path = name.replace('\\', '/');
        return request -> Accents.joined(request.name()).equals(name)
                || request.id().equals(selector)
                || Accents.joined(request.path()).equals(path)
                || Accents.joined(stem(request)).equals(path);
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
