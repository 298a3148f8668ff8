package dev.errand.kernel.host;

import dev.errand.model.Failure;
import dev.errand.model.Request;
import dev.errand.plugin.Adapter;
import dev.errand.plugin.FileKey;
import dev.errand.plugin.Host;
import dev.errand.plugin.Kind;
import dev.errand.plugin.Option;
import dev.errand.plugin.Registry;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Everything that the adapters of one launcher registered. Filled on one thread, and only read after that. */
public final class Registrations {
    /** A transport's wish to take requests that are not of its own kind. */
    public record Claim(String transport, Predicate<Request> test) {}

    private final List<Provision> provisions = new ArrayList<>();
    private final Set<String> pluginIds = new HashSet<>();
    private final List<Claim> claims = new ArrayList<>();
    private final Map<String, Kind> kinds = new LinkedHashMap<>();
    private final Map<String, String> switchedOffByKind = new HashMap<>();
    private final List<FileKey> keys = new ArrayList<>();
    private final List<FileKey> offeredKeys = new ArrayList<>();
    private final List<Option> options = new ArrayList<>();

    /** Lets the adapter register. A plugin may have the id of a built-in adapter, which may be newer than it. */
    public void add(Adapter adapter, boolean builtIn) {
        if (!builtIn && !pluginIds.add(adapter.id())) {
            throw new Failure("two adapters have the id '" + adapter.id() + "'; load only one of them");
        }
        adapter.register(new Entries(adapter));
    }

    /** Takes the kinds and keys of a plugin that is off. They give way to those of any that is on. */
    public void describe(String plugin, Adapter adapter) {
        Registrations all = new Registrations();
        all.add(adapter, true);
        for (Kind kind : all.kinds()) {
            kinds.putIfAbsent(kind.name(), kind);
            switchedOffByKind.put(kind.name(), plugin);
        }
        offeredKeys.addAll(all.keys());
    }

    public List<Option> options() {
        return options;
    }

    /** What an adapter provides, in words. */
    public List<String> providedBy(Adapter adapter) {
        Map<String, List<String>> names = new LinkedHashMap<>();
        Map<Class<?>, Map<String, Provision>> inUse = resolve();
        for (Provision provision : provisions) {
            if (provision.adapter().equals(adapter)) {
                boolean used = inUse.getOrDefault(provision.port(), Map.of()).containsValue(provision);
                names.computeIfAbsent(provision.port().getSimpleName(), port -> new ArrayList<>())
                        .add(provision.name() + (used ? "" : " (replaced)"));
            }
        }
        return names.entrySet().stream()
                .map(port -> port.getValue().equals(List.of(Host.DEFAULT))
                        ? port.getKey()
                        : port.getKey() + " " + String.join(", ", port.getValue()))
                .toList();
    }

    boolean hasPlugins() {
        return !pluginIds.isEmpty();
    }

    List<Claim> claims() {
        return claims;
    }

    Collection<Kind> kinds() {
        return kinds.values();
    }

    @Nullable
    String switchedOffFor(String kind) {
        return switchedOffByKind.get(kind);
    }

    /** The declared keys, and the offered ones that none of those is in the way of. */
    List<FileKey> keys() {
        Map<String, List<FileKey>> byFirstStep = new HashMap<>();
        for (FileKey key : keys) {
            byFirstStep
                    .computeIfAbsent(firstStep(key), step -> new ArrayList<>())
                    .add(key);
        }
        List<FileKey> undisplaced = new ArrayList<>(offeredKeys);
        for (FileKey offered : offeredKeys) {
            for (FileKey key : byFirstStep.getOrDefault(firstStep(offered), List.of())) {
                if (isWithin(key, offered)) {
                    undisplaced.removeIf(inner -> isWithin(inner, offered));
                }
            }
        }
        List<FileKey> all = new ArrayList<>(keys);
        all.addAll(undisplaced);
        return List.copyOf(all);
    }

    private static String firstStep(FileKey key) {
        return key.path().replace('[', '.').split("\\.", 2)[0];
    }

    private static boolean isWithin(FileKey key, FileKey outer) {
        boolean sameFiles = key.place() == outer.place()
                || ((key.place() == FileKey.Place.EVERY_LEVEL || outer.place() == FileKey.Place.EVERY_LEVEL)
                        && key.place() != FileKey.Place.ENVIRONMENT
                        && outer.place() != FileKey.Place.ENVIRONMENT);
        String path = key.path() + ".";
        return sameFiles && (path.startsWith(outer.path() + ".") || path.startsWith(outer.path() + "["));
    }

    /** The provision in use for each port and name, whatever the order in which adapters came. */
    Map<Class<?>, Map<String, Provision>> resolve() {
        Map<Class<?>, Map<String, Provision>> inUse = new HashMap<>();
        for (Provision.Strength strength : Provision.Strength.values()) {
            for (Provision provision : provisions) {
                if (provision.strength() == strength) {
                    Provision earlier = inUse.computeIfAbsent(provision.port(), port -> new TreeMap<>())
                            .put(provision.name(), provision);
                    if (earlier != null && earlier.strength() == strength && strength != Provision.Strength.OFFERED) {
                        throw clash(earlier, provision);
                    }
                }
            }
        }
        return inUse;
    }

    private static Failure clash(Provision first, Provision second) {
        String both = "plugins '" + first.adapter().id() + "' and '"
                + second.adapter().id() + "' both ";
        return new Failure(
                first.strength() == Provision.Strength.REPLACING
                        ? both + "replace " + first + "; load only one of them"
                        : both + "provide " + first + "; one must use another name, or register with replace()");
    }

    private final class Entries implements Registry {
        private final Adapter adapter;

        Entries(Adapter adapter) {
            this.adapter = adapter;
        }

        @Override
        public <T> void offer(Class<T> port, String name, Function<Host, ? extends T> factory) {
            provisions.add(new Provision(adapter, port, name, Provision.Strength.OFFERED, factory));
        }

        @Override
        public <T> void provide(Class<T> port, String name, Function<Host, ? extends T> factory) {
            provisions.add(new Provision(adapter, port, name, Provision.Strength.PROVIDED, factory));
        }

        @Override
        public <T> void replace(Class<T> port, String name, Function<Host, ? extends T> factory) {
            provisions.add(new Provision(adapter, port, name, Provision.Strength.REPLACING, factory));
        }

        @Override
        public void claim(String transport, Predicate<Request> test) {
            claims.add(new Claim(transport, test));
        }

        @Override
        public void kind(Kind kind) {
            kinds.put(kind.name(), kind);
        }

        @Override
        public void key(FileKey key) {
            keys.add(key);
        }

        @Override
        public void offer(FileKey key) {
            offeredKeys.add(key);
        }

        @Override
        public void option(Option option) {
            options.add(option);
        }
    }
}
