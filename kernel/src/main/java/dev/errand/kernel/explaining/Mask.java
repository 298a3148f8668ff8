package dev.errand.kernel.explaining;

import dev.errand.kernel.variables.LearntCredentials;
import dev.errand.model.Header;
import dev.errand.model.Headers;
import dev.errand.model.Node;
import dev.errand.model.Position;
import dev.errand.report.Attempt;
import dev.errand.report.ConsoleLine;
import dev.errand.report.Result;
import dev.errand.report.Step;
import dev.errand.report.Summary;
import dev.errand.report.TestResult;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Masks all that is meant to be passed around: declared secrets and, unless they are to be shown, credentials. */
public final class Mask {
    private static final int SHOWN_OF_A_SAVED_VALUE = 300;
    private static final int READ_OF_A_SAVED_VALUE = 16_384;
    private static final String SECRET = "••••••";

    private final UnaryOperator<String> declared;
    private final @Nullable LearntCredentials learnt;

    Mask(UnaryOperator<String> declared, @Nullable LearntCredentials learnt) {
        this.declared = declared;
        this.learnt = learnt;
    }

    /** The same, which also hides these unless credentials are to be shown. */
    public Mask with(UnaryOperator<String> credentials) {
        return learnt == null ? this : new Mask(text -> credentials.apply(declared.apply(text)), learnt);
    }

    public String text(String text) {
        return learnt == null ? declared.apply(text) : learnt.mask(declared.apply(text));
    }

    /** An assertion library quotes the start of a long text, which could be that of a secret. */
    String message(String text) {
        String masked = text(text);
        return masked.contains("…'") ? masked.replaceAll("'[^'\\n]{1,40}…'", "'…'") : masked;
    }

    private @Nullable String optional(@Nullable String text) {
        return text == null ? null : message(text);
    }

    boolean hides(String name) {
        return learnt != null && LearntCredentials.isCredential(name);
    }

    boolean hidesPath(String path) {
        return Arrays.stream(path.split("[.\\[]", -1)).anyMatch(this::hides);
    }

    Headers headers(Headers headers) {
        List<Header> masked = new ArrayList<>();
        for (Header header : headers.readable().all()) {
            masked.add(new Header(
                    header.name(),
                    hides(header.name())
                            ? LearntCredentials.hide(declared.apply(header.value()))
                            : text(header.value())));
        }
        return new Headers(masked);
    }

    /** {@code named} says that it stands under a credential's name. */
    public Node node(Node node, boolean named) {
        if (node.type() == Node.Type.MAP) {
            Map<String, Node> entries = new LinkedHashMap<>();
            node.entries().forEach((key, value) -> entries.put(text(key), node(value, named || hides(key))));
            return Node.map(entries, Position.UNKNOWN);
        }
        if (node.type() == Node.Type.LIST) {
            return Node.list(
                    node.items().stream().map(item -> node(item, named)).toList(), Position.UNKNOWN);
        }
        if (node.type() != Node.Type.TEXT && node.type() != Node.Type.NUMBER) {
            return node;
        }
        String masked = named ? LearntCredentials.hide(declared.apply(node.text())) : text(node.text());
        return masked.equals(node.text()) ? node : Node.of(masked);
    }

    private TestResult test(TestResult test) {
        return new TestResult(text(test.name()), test.passed(), test.skipped(), optional(test.error()));
    }

    /** The result, with its masked texts beside its own. */
    public Result.Builder beside(Result own) {
        // A saved result may bring texts in which the secrets of its run are masked.
        Result result = own.masked();
        Result texts = withStep(result, this::text, this::hides)
                .url(text(result.url()))
                .tests(result.tests().stream().map(this::test).toList())
                .console(result.console().stream()
                        .map(line -> new ConsoleLine(line.level(), text(line.message())))
                        .toList())
                .error(optional(result.error()))
                .scriptErrors(result.scriptErrors().stream().map(this::message).toList())
                .retryErrors(result.retryErrors().stream().map(this::message).toList())
                .attemptLog(result.attemptLog().stream()
                        .map(one -> new Attempt(one.offsetMs(), one.durationMs(), one.status(), message(one.note())))
                        .toList())
                .build();
        return own.toBuilder().masked(texts);
    }

    /** Masks what a step made of its values: its name, its note and what it saved. */
    public static Result.Builder withStep(Result result, UnaryOperator<String> mask, Predicate<String> hidden) {
        Step step = result.step();
        if (step == null) {
            return result.toBuilder();
        }
        String note = step.note();
        List<Step.Saved> saved = new ArrayList<>();
        for (Step.Saved one : step.saved()) {
            String start = one.value().substring(0, Math.min(one.value().length(), READ_OF_A_SAVED_VALUE));
            String value =
                    one.secret() ? SECRET : hidden.test(one.key()) ? LearntCredentials.hide(start) : mask.apply(start);
            int end = value.offsetByCodePoints(
                    0, Math.min(SHOWN_OF_A_SAVED_VALUE, value.codePointCount(0, value.length())));
            saved.add(new Step.Saved(one.key(), value.substring(0, end), one.secret()));
        }
        return result.toBuilder()
                .name(mask.apply(result.name()))
                .path(mask.apply(result.path()))
                .step(step.toBuilder()
                        .note(note == null ? null : mask.apply(note))
                        .saved(saved)
                        .build());
    }

    public Summary summary(Summary summary) {
        return summary.toBuilder().error(optional(summary.error())).build();
    }
}
