package dev.errand.launch;

import dev.errand.plugin.Option;
import java.util.List;

/**
 * What a command accepts.
 *
 * @param operand what follows the options: {@code <path>} for one, {@code <path>...} for one or more, {@code [DIR]}
 *     for at most one, and empty for nothing
 * @param options each once; those that load plugins are added to every command's
 * @param examples command lines for the help
 */
public record Syntax(String operand, List<Option> options, List<String> examples) {
    public Syntax {
        options = List.copyOf(options);
        examples = List.copyOf(examples);
    }
}
