package dev.errand.authoring;

import static java.util.stream.Collectors.joining;

import dev.errand.report.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Tells what was written, what was not carried over, and what to type next. */
final class Receipt {
    private static final int LISTED_FILES = 12;
    private static final int SECRETS_IN_COMMAND = 3;

    private final StringBuilder text = new StringBuilder();

    private Receipt() {}

    static String of(Draft draft, Changes changes) {
        Receipt receipt = new Receipt();
        receipt.files(draft, changes);
        receipt.notes(draft);
        receipt.next(draft);
        return receipt.text.toString();
    }

    private void files(Draft draft, Changes changes) {
        long requests = draft.root.all().filter(item -> !item.isFolder).count();
        line("Added " + count(requests, "request") + " to "
                + (draft.target.typed.equals(".") ? "this folder" : draft.target.typed));
        boolean few = changes.created.size() <= LISTED_FILES;
        changes.created.keySet().stream()
                .filter(path -> few || !path.startsWith("requests/"))
                .sorted()
                .forEach(path -> line("  " + path));
        if (!few) {
            long loose =
                    draft.root.children.stream().filter(item -> !item.isFolder).count();
            if (loose > 0) {
                line("  requests/ (" + count(loose, "request") + ")");
            }
            draft.root.children.stream()
                    .filter(item -> item.isFolder)
                    .forEach(folder -> line("  requests/" + folder.path + "/ ("
                            + count(folder.all().filter(item -> !item.isFolder).count(), "request") + ")"));
        }
        changes.replaced
                .keySet()
                .forEach(
                        path -> line("  " + path + (path.startsWith("specs/") ? " (replaced)" : " (variables added)")));
    }

    private void notes(Draft draft) {
        if (!draft.notes.isEmpty()) {
            line("");
            line("Notes:");
        }
        draft.notes.forEach((message, places) -> {
            line("  - " + message + (places.isEmpty() ? "" : ":"));
            places.forEach(item -> line("      " + (item.path == null ? Target.ROOT_FILE : "requests/" + item.path)));
        });
    }

    private void next(Draft draft) {
        Set<String> secrets = draft.variables.needed;
        line("");
        if (!secrets.isEmpty()) {
            line("No credential was written. Give these with --secret NAME=VALUE, or as ERRAND_SECRET_NAME:");
            line("  " + String.join(", ", secrets));
            line("");
        }
        List<String> words = new ArrayList<>(List.of("errand", "run", draft.target.typed));
        Stream<String> existing = draft.target.list("environments").stream()
                .filter(file -> file.endsWith(Target.YAML))
                .map(file -> file.replaceFirst("\\.yaml$", ""));
        Stream.concat(draft.environments.keySet().stream(), existing)
                .findFirst()
                .ifPresent(name -> words.addAll(List.of("-e", name)));
        words.addAll(draft.runOptions);
        if (draft.runOptions.isEmpty() && !draft.target.requests.isEmpty()) {
            draft.root.children.forEach(
                    item -> words.addAll(List.of(item.isFolder ? "--folder" : "--request", String.valueOf(item.path))));
        }
        draft.keySecrets.stream()
                .limit(SECRETS_IN_COMMAND)
                .forEach(name -> words.addAll(List.of("--secret", name + "=...")));
        line("Next: " + words.stream().map(Receipt::quoted).collect(joining(" ")));
    }

    private static String quoted(String word) {
        return word.matches("[\\w./=:@+,-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }

    static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    private void line(String line) {
        text.append(PlainText.escape(line)).append('\n');
    }
}
