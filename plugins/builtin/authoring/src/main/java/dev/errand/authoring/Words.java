package dev.errand.authoring;

import dev.errand.model.Failure;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The commands of a text, as a shell collects them. */
final class Words {
    private final List<List<String>> commands = new ArrayList<>();
    private final List<String> command = new ArrayList<>();
    private @Nullable StringBuilder word;

    /** Even an empty text starts a word, as empty quotes do. */
    void add(String text) {
        if (word == null) {
            word = new StringBuilder();
        }
        word.append(text);
    }

    boolean inWord() {
        return word != null;
    }

    void endWord() {
        if (word != null) {
            command.add(word.toString());
            word = null;
        }
    }

    void endCommand() {
        endWord();
        if (!command.isEmpty()) {
            commands.add(List.copyOf(command));
            command.clear();
        }
    }

    List<List<String>> commands() {
        endCommand();
        return commands;
    }

    static Failure unclosed(String text, int at) {
        return new Failure("The quote on line " + line(text, at) + " of the command is never closed. Copy all of it");
    }

    static long line(String text, int at) {
        return text.chars().limit(at).filter(c -> c == '\n').count() + 1;
    }
}
