package dev.errand.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.errand.plugin.Adapter;
import dev.errand.plugin.FileKey;
import dev.errand.plugin.Kind;
import dev.errand.plugin.Registry;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The kinds and keys that one bundled plugin declares, so that its files are understood while it is off. They are read
 * from an index, since loading every plugin would slow every start. A test makes the index from the plugins' jars.
 *
 * @param id the plugin's name
 * @param rows of the index, split at tabs: the plugin, then {@code kind} or {@code key}, then its values
 */
record BundledIndex(String id, List<List<String>> rows) implements Adapter {
    /** errand 1.0.0 accepted anything in these maps, so their keys are checked only while their plugin is on. */
    private static final Set<String> UNCHECKED = Set.of("socket", "socketio", "mqtt", "dns");

    static Iterable<BundledIndex> read() {
        Map<String, BundledIndex> plugins = new LinkedHashMap<>();
        try (InputStream index = requireNonNull(BundledIndex.class.getResourceAsStream("bundled-plugins.tsv"))) {
            for (String line : new String(index.readAllBytes(), UTF_8).split("\n", -1)) {
                if (!line.isBlank()) {
                    List<String> row = List.of(line.stripTrailing().split("\t", -1));
                    plugins.putIfAbsent(row.get(0), new BundledIndex(row.get(0), new ArrayList<>()));
                    requireNonNull(plugins.get(row.get(0))).rows().add(row);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return plugins.values();
    }

    @Override
    public void register(Registry registry) {
        for (List<String> row : rows) {
            if (row.get(1).equals("kind")) {
                registry.kind(Kind.builder(row.get(2), row.get(3))
                        .method(row.get(4))
                        .rank(Integer.parseInt(row.get(5)))
                        .skipReason(row.get(6))
                        .listedAs(row.subList(7, row.size()))
                        .build());
            } else {
                registry.offer(new FileKey(
                        FileKey.Place.valueOf(row.get(2)),
                        row.get(3),
                        UNCHECKED.contains(row.get(3)) ? FileKey.Type.ANY : FileKey.Type.valueOf(row.get(4)),
                        row.get(5),
                        row.subList(6, row.size())));
            }
        }
    }
}
