package dev.errand.plan;

import dev.errand.model.Failure;
import dev.errand.plugin.Option;
import dev.errand.plugin.Setting;
import dev.errand.report.Shard;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The settings that belong to no adapter, each with its spelling on the command line. */
public final class Settings {
    /** What a unit is, for parallel runs, shards and reruns. */
    public enum Split {
        ITERATION,
        FOLDER,
        SUITE
    }

    /** Where secrets are masked in the text, JSON and JUnit reports. */
    public enum Mask {
        URL,
        ALL
    }

    /** Whose exchanges results carry. */
    public enum Exchanges {
        NONE,
        FAILED,
        ALL
    }

    public static final int MAX_ITERATIONS = 100_000;
    public static final int MAX_RETRIES = 100;
    static final int MAX_DELAY_MS = 600_000;
    static final int MAX_LANES = 256;
    static final int MAX_SHARDS = 10_000;

    public static final Setting<String> ENVIRONMENT = Setting.text(
            one("--env", "NAME", "The environment: its name or file name.").aliases(List.of("-e")));
    public static final Setting<Map.Entry<String, String>> VARIABLE = Setting.of(
            several("--var", "KEY=VALUE", "Set a variable, above every other scope."),
            pair -> assignment(pair, "--var expects KEY=VALUE, got '" + pair + "'"),
            Settings::pair);
    public static final Setting<Map.Entry<String, String>> SECRET = Setting.of(
            several("--secret", "KEY=VALUE", "As --var, and mask the value in reports."),
            pair -> assignment(pair, "--secret expects KEY=VALUE, and one has no key"),
            Settings::pair);
    public static final Setting<String> VARIABLE_FILE =
            Setting.text(one("--env-file", "FILE", "Read variables from a dotenv file."));
    public static final Setting<String> DATA =
            Setting.text(one("--data", "FILE", "A CSV or JSON file with a row for each iteration.")
                    .aliases(List.of("-d")));
    public static final Setting<Long> ITERATIONS = Setting.number(
            option("--iterations", "How often to run. Default: once for each data row.")
                    .aliases(List.of("-n")),
            1,
            MAX_ITERATIONS);
    public static final Setting<Long> SEED =
            Setting.number(option("--seed", "Make random variables repeatable."), Long.MIN_VALUE, Long.MAX_VALUE);
    public static final Setting<Mask> MASK =
            Setting.choice(one("--mask", "WHAT", "Mask secrets in URLs, or in all text. Default: url."), Mask.values());

    public static final Setting<String> FOLDER =
            Setting.text(several("--folder", "FOLDER", "Run this folder.").aliases(List.of("-f")));
    public static final Setting<String> REQUEST =
            Setting.text(several("--request", "PATH|NAME", "Run this request: its path, name or file."));
    public static final Setting<String> SCENARIO = Setting.text(
            several("--scenario", "ID|NAME", "Run this scenario in place of the requests; a glob may choose several.")
                    .aliases(List.of("-s"))
                    .givesWay(true));
    public static final Setting<String> EXCLUDE =
            Setting.text(several("--exclude", "GLOB", "Leave out the requests whose path or folder matches."));
    public static final Setting<String> TAG =
            Setting.text(several("--tag", "TAG", "Run only requests with one of these tags."));
    public static final Setting<String> EXCLUDE_TAG =
            Setting.text(several("--exclude-tag", "TAG", "Leave out the requests with this tag."));
    public static final Setting<String> SETUP =
            Setting.text(several("--setup", "FOLDER", "Run this folder once, before the others."));
    public static final Setting<String> TEARDOWN =
            Setting.text(several("--teardown", "FOLDER", "Run this folder once, last, even after a failure."));
    public static final Setting<Long> PARALLEL =
            Setting.number(option("--parallel", "Run N units at a time."), 1, MAX_LANES);
    public static final Setting<Shard> SHARD = Setting.of(
            one("--shard", "I/N", "Run share I of N of the units."),
            Settings::shard,
            shard -> shard.index() + "/" + shard.count());
    public static final Setting<String> RERUN_FAILED =
            Setting.text(one("--rerun-failed", "REPORT", "Run the units that failed in a JSON report."));
    public static final Setting<Split> SPLIT = Setting.choice(
            one("--split", "UNIT", "What a unit is. Default: suite or iteration when there are several, else folder."),
            Split.values());

    public static final Setting<Duration> DELAY =
            Setting.time(option("--delay", "Wait between requests."), MAX_DELAY_MS);
    public static final Setting<Duration> TIMEOUT = Setting.time(
            option("--timeout", "The time for one request; 0 is unlimited. Default: 60000."), Long.MAX_VALUE);
    public static final Setting<Duration> SCRIPT_TIMEOUT =
            Setting.time(option("--script-timeout", "The time for one script; 0 is unlimited."), Integer.MAX_VALUE);
    public static final Setting<Duration> RUN_TIMEOUT = Setting.time(
            option("--run-timeout", "The time for the whole run; tear-downs still run. 0 is unlimited.")
                    .givesWay(true),
            Long.MAX_VALUE);
    public static final Setting<Duration> TEARDOWN_GRACE = Setting.time(
            option("--teardown-grace", "The time that tear-downs get after a signal. Default: 0.")
                    .givesWay(true),
            Integer.MAX_VALUE);
    public static final Setting<Long> RETRIES =
            Setting.number(option("--retries", "Send a failed request again, up to N times."), 0, MAX_RETRIES);
    public static final Setting<Duration> RETRY_DELAY =
            Setting.time(option("--retry-delay", "Wait before each retry."), MAX_DELAY_MS);
    public static final Setting<Boolean> FAIL_ON_FLAKY =
            Setting.flag(option("--fail-on-flaky", "Fail the run if a request passes only on a retry.")
                    .givesWay(true));
    public static final Setting<Boolean> BAIL = Setting.flag(option("--bail", "Stop at the first failure."));
    public static final Setting<Boolean> STRICT =
            Setting.flag(option("--strict", "Fail the run on any warning or undefined variable."));
    public static final Setting<Boolean> ALLOW_HTTP_ERRORS =
            Setting.flag(option("--allow-http-errors", "Pass a request without tests whatever its status."));
    public static final Setting<Boolean> ALLOW_OUTSIDE_FILES =
            Setting.flag(option("--allow-outside-files", "Let requests read files outside the workspace."));
    public static final Setting<Boolean> INSECURE =
            Setting.flag(option("--insecure", "Do not verify TLS certificates.").aliases(List.of("-k")));
    public static final Setting<Boolean> VERBOSE =
            Setting.flag(option("--verbose", "Show console lines, polling and kept exchanges on stderr.")
                    .aliases(List.of("-v")));

    public static final Setting<Exchanges> EXCHANGES = Setting.choice(
            one(
                            "--exchanges",
                            "WHOSE",
                            "Whose requests and responses to keep; it also puts them in JSON and JUnit. Default: failed.")
                    .givesWay(true)
                    .reporting(true),
            Exchanges.values());
    public static final Setting<Boolean> SHOW_CREDENTIALS =
            Setting.flag(option("--show-credentials", "Do not mask passwords, tokens and cookies by their names.")
                    .givesWay(true)
                    .reporting(true));
    public static final Setting<String> REPORTER =
            Setting.text(several("--reporter", "NAME[=FILE]", "Write this report; errand plugins lists the names.")
                    .reporting(true));
    public static final Setting<String> REPORTER_OPTION =
            Setting.text(several("--reporter-option", "NAME.KEY=VALUE", "Set an option of a report.")
                    .reporting(true));
    public static final Setting<String> COLOR =
            Setting.text(one("--color", "WHEN", "Use colours; auto means on a terminal, unless NO_COLOR is set.")
                    .choices(List.of("auto", "always", "never"))
                    .reporting(true));

    private Settings() {}

    /** In the order of the help. */
    public static List<Setting<?>> all() {
        return List.of(
                ENVIRONMENT,
                VARIABLE,
                SECRET,
                VARIABLE_FILE,
                DATA,
                ITERATIONS,
                SEED,
                MASK,
                FOLDER,
                REQUEST,
                SCENARIO,
                EXCLUDE,
                TAG,
                EXCLUDE_TAG,
                SETUP,
                TEARDOWN,
                PARALLEL,
                SHARD,
                RERUN_FAILED,
                SPLIT,
                DELAY,
                TIMEOUT,
                SCRIPT_TIMEOUT,
                RUN_TIMEOUT,
                TEARDOWN_GRACE,
                RETRIES,
                RETRY_DELAY,
                FAIL_ON_FLAKY,
                BAIL,
                STRICT,
                ALLOW_HTTP_ERRORS,
                ALLOW_OUTSIDE_FILES,
                INSECURE,
                VERBOSE,
                EXCHANGES,
                SHOW_CREDENTIALS,
                REPORTER,
                REPORTER_OPTION,
                COLOR);
    }

    private static Option.Builder option(String name, String help) {
        return Option.builder(name, help);
    }

    private static Option.Builder one(String name, String label, String help) {
        return option(name, help).label(label);
    }

    private static Option.Builder several(String name, String label, String help) {
        return one(name, label, help).repeatable(true);
    }

    private static Map.Entry<String, String> assignment(String pair, String complaint) {
        int equals = pair.indexOf('=');
        if (equals < 0 || pair.substring(0, equals).isBlank()) {
            throw new Failure(complaint);
        }
        return Map.entry(pair.substring(0, equals).strip(), pair.substring(equals + 1));
    }

    private static String pair(Map.Entry<String, String> assignment) {
        return assignment.getKey() + "=" + assignment.getValue();
    }

    private static Shard shard(String text) {
        Matcher parts = Pattern.compile("(\\d{1,9})/(\\d{1,9})").matcher(text);
        if (parts.matches()) {
            Shard shard = new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
            if (shard.index() >= 1 && shard.index() <= shard.count() && shard.count() <= MAX_SHARDS) {
                return shard;
            }
        }
        throw new Failure("--shard expects I/N, such as 2/4, with I from 1 to N and N at most " + MAX_SHARDS + ", got '"
                + text + "'");
    }
}
