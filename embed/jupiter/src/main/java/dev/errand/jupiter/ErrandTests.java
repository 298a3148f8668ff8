package dev.errand.jupiter;

import dev.errand.jupiter.link.Runner.Order;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;

/**
 * Runs workspaces and Postman collections as dynamic tests. Immutable: each method gives a changed copy.
 *
 * <pre>{@code
 * @TestFactory
 * Stream<DynamicNode> api() {
 *     return ErrandTests.of(Path.of("src/test/api")).variable("base", "http://localhost:" + port).stream();
 * }
 * }</pre>
 *
 * <p>{@link #option(String, Object)} reaches every option of {@code errand run} that has no method here.
 */
public final class ErrandTests {
    private final Order order;

    private ErrandTests(Order order) {
        this.order = order;
    }

    /** One suite for each workspace folder or collection file. */
    public static ErrandTests of(Path suite, Path... more) {
        List<String> paths = Stream.concat(Stream.of(suite), Stream.of(more))
                .map(Path::toString)
                .toList();
        return new ErrandTests(
                new Order(paths, List.of(), System.getenv(), Path.of("").toAbsolutePath()));
    }

    /** The environment, by its name or file name. */
    public ErrandTests environment(String name) {
        return option("--env", name);
    }

    /** Sets a variable, above every other scope. */
    public ErrandTests variable(String name, Object value) {
        return option("--var", name + "=" + value);
    }

    /** As {@link #variable}, and masks the value. */
    public ErrandTests secret(String name, String value) {
        return option("--secret", name + "=" + value);
    }

    /** A CSV or JSON file with a row for each iteration. */
    public ErrandTests data(Path file) {
        return option("--data", file);
    }

    /** How often to run. */
    public ErrandTests iterations(int count) {
        return option("--iterations", count);
    }

    /** Selects a folder. Repeatable. */
    public ErrandTests folder(String folder) {
        return option("--folder", folder);
    }

    /** Selects a request by its path, name or file. Repeatable. */
    public ErrandTests request(String request) {
        return option("--request", request);
    }

    /** Runs a scenario, by its id or name, in place of the requests. Repeatable. */
    public ErrandTests scenario(String scenario) {
        return option("--scenario", scenario);
    }

    /** Selects the requests with a tag. Repeatable. */
    public ErrandTests tag(String tag) {
        return option("--tag", tag);
    }

    /** Leaves out the requests with a tag. Repeatable. */
    public ErrandTests excludeTag(String tag) {
        return option("--exclude-tag", tag);
    }

    /** Runs this many units at a time. The tests still show in order. */
    public ErrandTests parallel(int units) {
        return option("--parallel", units);
    }

    /** How often a failed request is sent again. */
    public ErrandTests retries(int count) {
        return option("--retries", count);
    }

    /** The time for one request; zero is unlimited. */
    public ErrandTests timeout(Duration limit) {
        return option("--timeout", limit);
    }

    /** Stops at the first failure. */
    public ErrandTests bail() {
        return option("--bail");
    }

    /** Fails the run on any warning or undefined variable. */
    public ErrandTests strict() {
        return option("--strict");
    }

    /** Also writes a report, such as {@code html}. Repeatable. */
    public ErrandTests reporter(String name, Path file) {
        return option("--reporter", name + "=" + file);
    }

    /** Switches on a bundled plugin, such as {@code websocket}. Repeatable. */
    public ErrandTests plugin(String name) {
        return option("--plugin", name);
    }

    /** Loads a plugin jar. Repeatable. */
    public ErrandTests plugin(Path jar) {
        return option("--plugin", jar);
    }

    /** Gives a flag of {@code errand run}, such as {@code --fail-on-flaky}. */
    public ErrandTests option(String flag) {
        return option(flag, "");
    }

    /**
     * Gives an option of {@code errand run}, or of a plugin, one more value. A {@link Duration} is taken in
     * milliseconds, and anything else as its text. A wrong name or value fails the run.
     */
    public ErrandTests option(String name, Object value) {
        List<Map.Entry<String, String>> options = new ArrayList<>(order.options());
        options.add(
                Map.entry(name, value instanceof Duration time ? Long.toString(time.toMillis()) : value.toString()));
        return new ErrandTests(new Order(order.paths(), options, order.environment(), order.workingDirectory()));
    }

    /** What relative paths start from, in place of the JVM's working directory. */
    public ErrandTests workingDirectory(Path folder) {
        return new ErrandTests(new Order(order.paths(), order.options(), order.environment(), folder.toAbsolutePath()));
    }

    /** What the run takes for the process environment, in place of the JVM's. */
    public ErrandTests processEnvironment(Map<String, String> variables) {
        return new ErrandTests(
                new Order(order.paths(), order.options(), Map.copyOf(variables), order.workingDirectory()));
    }

    /**
     * A new run, which starts when the first node is asked for. Folders are containers, and requests are tests that
     * come as they finish. A skipped request is an aborted test. An error of the run fails a last test, named
     * {@code The run}. Closing the stream, as JUnit does, stops the run as Ctrl+C would, and waits for its threads.
     */
    public Stream<DynamicNode> stream() {
        return new BackgroundRun(order).nodes();
    }
}
