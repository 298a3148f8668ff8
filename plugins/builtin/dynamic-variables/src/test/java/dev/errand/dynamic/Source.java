package dev.errand.dynamic;

import dev.errand.load.VariableSource;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** The variables, with a seed and a clock that stands still. */
final class Source {
    static final Instant NOW = Instant.parse("2031-04-09T17:05:00.250Z");

    private record Occurrence(String expression, RandomGenerator random, Clock clock) implements VariableSource.Query {}

    private final DynamicVariables variables = new DynamicVariables();
    private final RandomGenerator random;

    Source(long seed) {
        random = new SplittableRandom(seed);
    }

    String one(String expression) {
        return variables.value(new Occurrence(expression, random, Clock.fixed(NOW, ZoneId.of("Asia/Tokyo"))));
    }

    List<String> many(String expression) {
        return Stream.generate(() -> one(expression)).limit(200).toList();
    }
}
