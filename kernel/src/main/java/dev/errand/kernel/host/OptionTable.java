package dev.errand.kernel.host;

import dev.errand.model.Failure;
import dev.errand.plugin.Option;
import dev.errand.plugin.Setting;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Joins the options of the settings and of the adapters into those of a run. */
public final class OptionTable {
    private OptionTable() {}

    /** An option with a known name adds its aliases, bare names and choices to that, unless one of the two gives way. */
    public static List<Option> of(List<Setting<?>> settings, List<Option> added) {
        List<Option> all = new ArrayList<>();
        for (Setting<?> setting : settings) {
            all.add(setting.option());
        }
        all.addAll(added);
        Set<String> claimed = new HashSet<>();
        for (Option option : all) {
            if (!option.givesWay()) {
                claimed.add(option.name());
                claimed.addAll(option.aliases());
            }
        }
        Map<String, Option> byName = new LinkedHashMap<>();
        for (Option option : all) {
            if (!option.givesWay()) {
                byName.merge(option.name(), option, OptionTable::widen);
            } else if (!claimed.contains(option.name())) {
                byName.putIfAbsent(option.name(), withoutAliases(option, claimed));
            }
        }
        requireDistinctNames(byName.values());
        return List.copyOf(byName.values());
    }

    private static Option withoutAliases(Option option, Set<String> claimed) {
        List<String> free = new ArrayList<>(option.aliases());
        return free.removeAll(claimed) ? option.toBuilder().aliases(free).build() : option;
    }

    private static void requireDistinctNames(Collection<Option> options) {
        Set<String> names = new HashSet<>(List.of("-h", "--help"));
        for (Option option : options) {
            for (String name : union(List.of(option.name()), option.aliases())) {
                if (!names.add(name)) {
                    throw new Failure("two options are named " + name + "; a plugin must rename its " + option.name());
                }
            }
        }
    }

    private static Option widen(Option known, Option more) {
        return known.toBuilder()
                .aliases(union(known.aliases(), more.aliases()))
                .bareNames(union(known.bareNames(), more.bareNames()))
                .choices(union(known.choices(), more.choices()))
                .build();
    }

    private static List<String> union(List<String> first, List<String> second) {
        Set<String> all = new LinkedHashSet<>(first);
        all.addAll(second);
        return List.copyOf(all);
    }
}
