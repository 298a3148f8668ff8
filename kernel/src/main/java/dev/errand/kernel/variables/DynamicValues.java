package dev.errand.kernel.variables;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.kernel.host.AdapterHost;
import dev.errand.load.ValueReader;
import dev.errand.load.VariableSource;
import dev.errand.model.Request;
import dev.errand.model.Value;
import dev.errand.plugin.Host;
import java.security.SecureRandom;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Asks the {@link VariableSource}s, with randomness that a seed makes repeatable. One for each unit. */
public final class DynamicValues {
    private final AdapterHost host;
    private final @Nullable Long seed;
    private final Map<String, Integer> visits = new HashMap<>();
    private @Nullable RandomGenerator random;
    private String scenario = "";
    private int branches;

    public DynamicValues(AdapterHost host, @Nullable Long seed) {
        this.host = host;
        this.seed = seed;
    }

    DynamicValues fresh() {
        return new DynamicValues(host, seed);
    }

    /** Keeps the values of one scenario apart from those of another that sends the same requests. */
    void name(String id) {
        scenario = "\n" + id;
    }

    DynamicValues branch() {
        DynamicValues branch = fresh();
        branch.scenario = scenario + "\n" + ++branches;
        return branch;
    }

    void startIteration() {
        visits.clear();
    }

    /** Each visit of a request draws from its own stream, so that what else ran has no effect on its values. */
    void startRequest(int iteration, Request request) {
        if (seed != null) {
            String place = iteration + "\n" + request.path() + "\n" + request.id() + scenario;
            String stream = seed + "\n" + place + "\n" + visits.merge(place, 1, Integer::sum);
            UUID digest = UUID.nameUUIDFromBytes(stream.getBytes(UTF_8));
            random = new SplittableRandom(digest.getMostSignificantBits() ^ digest.getLeastSignificantBits());
        }
    }

    @Nullable
    String value(String expression) {
        String longest = null;
        for (String prefix : host.names(VariableSource.class)) {
            // Names are sorted, so a longer prefix comes later.
            if (expression.startsWith(prefix)) {
                longest = prefix;
            }
        }
        if (longest == null) {
            return null;
        }
        if (random == null) {
            random = new SecureRandom();
        }
        try {
            return host.get(VariableSource.class, longest).value(new Occurrence(expression, random, host.clock()));
        } catch (RuntimeException | LinkageError fault) {
            throw host.blame(VariableSource.class, longest, fault);
        }
    }

    private record Occurrence(String expression, RandomGenerator random, Clock clock) implements VariableSource.Query {}

    /** See {@link ValueReader#part}. */
    @Nullable
    Value part(Value whole, List<String> steps) {
        return host.names(ValueReader.class).contains(Host.DEFAULT)
                ? host.<ValueReader, @Nullable Value>call(ValueReader.class, Host.DEFAULT, it -> it.part(whole, steps))
                : null;
    }
}
