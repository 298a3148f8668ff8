package dev.errand.kernel.host;

import dev.errand.load.OptionEditor;
import dev.errand.model.Failure;
import dev.errand.model.Position;
import dev.errand.model.Problem;
import dev.errand.model.Spelling;
import dev.errand.plan.RunRequest;
import dev.errand.plugin.Option;
import dev.errand.plugin.Setting;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The values of the options, each checked as it is set. */
public final class OptionValues implements OptionEditor {
    private final Map<String, Option> declared = new LinkedHashMap<>();
    private final Map<String, List<String>> values = new ConcurrentHashMap<>();

    /** The values of a request, which may use any name of an option. */
    public OptionValues(Collection<Option> options, RunRequest request) {
        options.forEach(option -> declared.put(option.name(), option));
        for (String typed : request.names()) {
            String name = declared.containsKey(typed) ? typed : withAlias(typed);
            List<String> given = new ArrayList<>(values(name));
            given.addAll(request.values(typed));
            set(name, given);
        }
    }

    private String withAlias(String typed) {
        for (Option option : declared.values()) {
            if (option.aliases().contains(typed)) {
                return option.name();
            }
        }
        String hint = Spelling.hint(typed, declared.keySet());
        throw new Failure(new Problem(Position.UNKNOWN, "there is no option " + typed, hint));
    }

    /** Values that can be changed apart from these. */
    public OptionValues copy() {
        OptionValues copy =
                new OptionValues(declared.values(), RunRequest.builder().build());
        copy.values.putAll(values);
        return copy;
    }

    /** The options that have a value. */
    public List<Option> given() {
        List<Option> given = new ArrayList<>(declared.values());
        given.removeIf(option -> !has(option.name()));
        return given;
    }

    /** Takes over what a suite's loader made of the options that concern the reports, which the suites share. */
    public void adoptReporting(OptionValues translated, OptionValues typed) {
        for (Option option : translated.given()) {
            List<String> changed = translated.values(option.name());
            if (option.reporting() && !changed.equals(typed.values(option.name()))) {
                values.put(option.name(), changed);
            }
        }
    }

    @Override
    public <T> List<T> all(Setting<T> setting) {
        return hasKeptItsName(setting.option()) ? OptionEditor.super.all(setting) : List.of();
    }

    @Override
    public boolean has(Setting<?> setting) {
        return hasKeptItsName(setting.option()) && has(setting.option().name());
    }

    private boolean hasKeptItsName(Option option) {
        Option own = declared.get(option.name());
        return !option.givesWay() || (own != null && own.givesWay());
    }

    @Override
    public List<String> values(String name) {
        return values.getOrDefault(name, List.of());
    }

    @Override
    public void set(String name, List<String> given) {
        Option option = declared.get(name);
        if (option == null) {
            throw new Failure("there is no option " + name);
        }
        if (given.size() > 1 && !option.repeatable() && !option.label().isEmpty()) {
            throw new Failure(name + " can be given only once");
        }
        given.forEach(value -> check(option, value));
        values.put(name, List.copyOf(given));
    }

    /** Throws when an option was given that none of these loaders takes, or that is for one suite alone. */
    public void requireFitFor(Set<String> loaders, int suites) {
        for (Option option : given()) {
            if (option.loader() != null && !loaders.contains(option.loader())) {
                throw new Failure(option.name() + " is an option for " + option.loader() + " collections, not for a "
                        + String.join(" or a ", loaders) + "; see errand run --help");
            }
            if (option.oneSuite() && suites > 1) {
                throw new Failure(option.name() + " is for one suite, and this run has " + suites + "; run them apart");
            }
        }
    }

    private static void check(Option option, String value) {
        boolean bareFlag = option.label().isEmpty() && value.isEmpty();
        if (!option.choices().isEmpty() && !bareFlag && !option.choices().contains(value)) {
            throw wrong(option, "one of " + String.join(", ", option.choices()), value);
        }
        if (option.max() != 0 && !isInRange(option, value)) {
            String from = option.min() == Long.MIN_VALUE ? "" : " from " + option.min();
            throw wrong(
                    option,
                    "a whole number" + from + (option.max() == Long.MAX_VALUE ? "" : " to " + option.max()),
                    value);
        }
    }

    private static boolean isInRange(Option option, String value) {
        try {
            long number = Long.parseLong(value);
            return number >= option.min() && number <= option.max();
        } catch (NumberFormatException e) {
            return false;
        }
    }

    private static Failure wrong(Option option, String wanted, String value) {
        return new Failure(option.name() + " expects " + wanted + ", got '" + value + "'");
    }
}
