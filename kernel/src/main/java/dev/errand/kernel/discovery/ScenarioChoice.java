package dev.errand.kernel.discovery;

import dev.errand.model.Failure;
import dev.errand.plan.Scenario;
import dev.errand.plan.Settings;
import dev.errand.plugin.Options;
import dev.errand.plugin.Setting;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds the scenarios that {@link Settings#SCENARIO} names. */
final class ScenarioChoice {
    private static final List<Setting<?>> OF_LISTS = List.of(
            Settings.FOLDER,
            Settings.REQUEST,
            Settings.TAG,
            Settings.EXCLUDE,
            Settings.EXCLUDE_TAG,
            Settings.DELAY,
            Settings.BAIL);

    private ScenarioChoice() {}

    /** In the order of the selectors. Those that match nothing go into {@code misses}. */
    static List<Scenario> of(List<Scenario> all, Options options, Map<Selection.Selector, Failure> misses) {
        for (Setting<?> setting : OF_LISTS) {
            if (options.has(setting)) {
                throw new Failure(
                        setting.option().name()
                                + " can't be used with --scenario, whose steps decide what is sent, when, and what a failure ends");
            }
        }
        Set<Scenario> chosen = new LinkedHashSet<>();
        for (String text : options.all(Settings.SCENARIO)) {
            List<Scenario> matches = matching(text, all);
            if (matches.isEmpty()) {
                String known = all.isEmpty()
                        ? "there are none"
                        : "there are: " + all.stream().map(Scenario::name).collect(Collectors.joining(", "));
                misses.put(
                        new Selection.Selector(Settings.SCENARIO, text),
                        new Failure("scenario '" + text + "' not found (" + known + ")"));
            }
            chosen.addAll(matches);
        }
        return List.copyOf(chosen);
    }

    private static List<Scenario> matching(String text, List<Scenario> all) {
        String wanted = plain(text);
        String path = wanted.replace('\\', '/');
        List<Scenario> byId =
                all.stream().filter(one -> plain(one.id()).equals(path)).toList();
        List<Scenario> named = !byId.isEmpty()
                ? byId
                : all.stream()
                        .filter(one -> plain(one.name()).equals(wanted) || isFile(one, path))
                        .toList();
        List<Scenario> exact =
                named.stream().filter(one -> one.id().equals(text)).toList();
        if (named.size() > 1 && exact.isEmpty()) {
            throw new Failure("several scenarios are named '" + text + "'; give one of their ids: "
                    + named.stream().map(Scenario::id).collect(Collectors.joining(", ")));
        }
        if (!named.isEmpty() || (wanted.indexOf('*') < 0 && wanted.indexOf('?') < 0)) {
            return exact.isEmpty() ? named : exact;
        }
        Glob glob = new Glob(wanted);
        return all.stream()
                .filter(one -> glob.covers(plain(one.id())) || glob.covers(plain(one.name())))
                .toList();
    }

    /** Its file, as a shell completes it, or the end of that path. */
    private static boolean isFile(Scenario scenario, String typed) {
        return ("/" + plain(scenario.place().file())).endsWith("/" + typed);
    }

    private static String plain(String text) {
        return Accents.joined(text.strip()).toLowerCase(Locale.ROOT);
    }
}
