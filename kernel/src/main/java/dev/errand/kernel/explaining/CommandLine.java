package dev.errand.kernel.explaining;

import dev.errand.kernel.host.OptionValues;
import dev.errand.kernel.variables.Credentials;
import dev.errand.model.CredentialNames;
import dev.errand.plan.Settings;
import dev.errand.plugin.Option;
import dev.errand.plugin.Setting;
import dev.errand.report.Shell;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Writes the command that sends one request of a suite again. */
public final class CommandLine {
    /** What chooses or repeats requests has no place in it, and a secret must not be printed. */
    private static final List<Setting<?>> LEFT_OUT = List.of(
            Settings.ENVIRONMENT,
            Settings.SECRET,
            Settings.FOLDER,
            Settings.REQUEST,
            Settings.SCENARIO,
            Settings.EXCLUDE,
            Settings.TAG,
            Settings.EXCLUDE_TAG,
            Settings.PARALLEL,
            Settings.SHARD,
            Settings.RERUN_FAILED,
            Settings.SPLIT,
            Settings.ITERATIONS,
            Settings.RETRIES,
            Settings.RETRY_DELAY,
            Settings.FAIL_ON_FLAKY,
            Settings.BAIL,
            Settings.STRICT,
            Settings.DELAY,
            Settings.RUN_TIMEOUT,
            Settings.VERBOSE,
            Settings.MASK);

    private CommandLine() {}

    /** {@code typed} has the options before any loader translated them. */
    public static String of(
            String typedPath, OptionValues typed, Setting<String> selector, String pathOrId, Mask mask) {
        List<String> words =
                new ArrayList<>(List.of("errand", "run", typedPath.startsWith("-") ? "./" + typedPath : typedPath));
        typed.all(Settings.ENVIRONMENT).forEach(name -> words.addAll(List.of("-e", name)));
        add(selector.option(), pathOrId, words);
        for (Option option : typed.given()) {
            boolean leftOut = option.reporting()
                    || option.oneSuite()
                    || option.name().endsWith("*")
                    || CredentialNames.matches(option.name())
                    || LEFT_OUT.stream()
                            .anyMatch(setting -> setting.option().name().equals(option.name()));
            for (String value : leftOut ? List.<String>of() : typed.values(option.name())) {
                int equals = value.indexOf('=');
                add(
                        option,
                        equals > 0 && mask.hides(value.substring(0, equals))
                                ? value.substring(0, equals + 1) + Credentials.HIDDEN
                                : value,
                        words);
            }
        }
        return words.stream()
                .map(CommandLine::withoutQuery)
                .map(mask::text)
                .map(Shell::word)
                .collect(Collectors.joining(" "));
    }

    /** A link to a file is often signed, under names that say nothing of it. */
    private static String withoutQuery(String word) {
        return word.replaceFirst("(?is)^(https?://[^?]*\\?).+", "$1" + Credentials.HIDDEN);
    }

    private static void add(Option option, String value, List<String> words) {
        if (option.label().isEmpty()) {
            words.add(option.name());
        } else {
            words.addAll(value.startsWith("-") ? List.of(option.name() + "=" + value) : List.of(option.name(), value));
        }
    }
}
