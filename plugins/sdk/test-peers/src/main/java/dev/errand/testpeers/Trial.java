package dev.errand.testpeers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.model.Request;
import dev.errand.report.Result;
import dev.errand.report.TestResult;
import dev.errand.support.Json;
import dev.errand.testkit.Adapters;
import dev.errand.testkit.Harness;
import dev.errand.testkit.Outcome;
import dev.errand.transport.Response;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

/** One request, sent with the adapters on the class path, and what came of it. */
public record Trial(Outcome outcome) {
    /** A request of a kind, from the YAML of its other keys. */
    public static Request request(String kind, String yaml) {
        Map<String, Object> fields = new LinkedHashMap<>();
        ((Map<?, ?>) new Load(LoadSettings.builder().build()).loadFromString(yaml))
                .forEach((key, value) -> fields.put((String) key, value));
        return Harness.request(kind, fields).build();
    }

    /** Sends it, with options given as names and values. */
    public static Trial of(String kind, String yaml, String... options) {
        Harness harness = new Harness(Adapters.onClassPath());
        for (int i = 0; i < options.length; i += 2) {
            harness.option(options[i], options[i + 1]);
        }
        return new Trial(harness.run(request(kind, yaml)));
    }

    public Result result() {
        return outcome.results().get(0);
    }

    /** Why it failed: its error, its failed tests' and its scripts', on a line each. Empty when there is none. */
    public String failure() {
        return Stream.of(
                        Stream.ofNullable(result().error()),
                        result().tests().stream().map(TestResult::error),
                        result().scriptErrors().stream())
                .flatMap(Function.identity())
                .filter(Objects::nonNull)
                .map(String::valueOf)
                .collect(Collectors.joining("\n"));
    }

    public List<String> testNames() {
        return result().tests().stream().map(TestResult::name).toList();
    }

    public Response response() {
        assertThat(outcome.responses()).as(failure()).isNotEmpty();
        return outcome.responses().get(0);
    }

    /** Of a conversation that passed, the values of the keys in each message, joined by spaces. */
    public List<String> said(String... keys) {
        assertThat(result().passed()).as(failure()).isTrue();
        return ((List<?>) Json.parse(response().text()))
                .stream()
                        .map(message -> Stream.of(keys)
                                .<Object>map(((Map<?, ?>) message)::get)
                                .filter(Objects::nonNull)
                                .map(String::valueOf)
                                .collect(Collectors.joining(" ")))
                        .toList();
    }
}
