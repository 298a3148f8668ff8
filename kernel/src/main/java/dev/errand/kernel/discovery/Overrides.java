package dev.errand.kernel.discovery;

import dev.errand.kernel.host.AdapterHost;
import dev.errand.load.VariableFile;
import dev.errand.model.Value;
import dev.errand.plan.Settings;
import dev.errand.plugin.Host;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The variables that the command line, the process environment and a dotenv file set. */
final class Overrides {
    private static final String VAR_PREFIX = "ERRAND_VAR_";
    private static final String SECRET_PREFIX = "ERRAND_SECRET_";

    final Map<String, Value> values = new LinkedHashMap<>();
    final Set<String> secretNames = new HashSet<>();

    /** Reads them from the weakest to the strongest. */
    Overrides(AdapterHost host) {
        String file = host.options().get(Settings.VARIABLE_FILE);
        if (file != null) {
            host.call(VariableFile.class, Host.DEFAULT, it -> it.read(host.file(file, false)))
                    .forEach((name, value) -> put(name, value, false));
        }
        for (Map.Entry<String, String> variable : new TreeMap<>(host.environment()).entrySet()) {
            String name = variable.getKey();
            if (name.startsWith(SECRET_PREFIX)) {
                put(name.substring(SECRET_PREFIX.length()), variable.getValue(), true);
            } else if (name.startsWith(VAR_PREFIX) && !secretNames.contains(name.substring(VAR_PREFIX.length()))) {
                put(name.substring(VAR_PREFIX.length()), variable.getValue(), false);
            }
        }
        host.options().all(Settings.VARIABLE).forEach(pair -> put(pair.getKey(), pair.getValue(), false));
        host.options().all(Settings.SECRET).forEach(pair -> put(pair.getKey(), pair.getValue(), true));
    }

    private void put(String name, String value, boolean secret) {
        values.put(name, Value.of(value));
        if (secret) {
            secretNames.add(name);
        }
    }
}
