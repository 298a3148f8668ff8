package dev.errand.kernel.explaining;

import static java.util.Objects.requireNonNullElse;

import dev.errand.model.Node;
import dev.errand.model.Position;
import dev.errand.report.Cause;
import dev.errand.report.Difference;
import dev.errand.report.Result;
import dev.errand.report.TestResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Completes and masks what adapters said of a failure. */
public final class Causes {
    static final int MAX_CAUSES = 100;
    static final int MAX_CALLS = 10;
    static final int MAX_MESSAGE = 16_384;

    private Causes() {}

    /** {@code request} is the place of those that have none. */
    public static List<Cause> complete(List<Cause> given, Position request, Mask mask, Disclosure disclosure) {
        List<Cause> causes = new ArrayList<>();
        SourceLines sources = disclosure.sources();
        for (Cause cause : given.subList(0, Math.min(given.size(), MAX_CAUSES))) {
            if (mask.hidesPath(cause.path())) {
                // The message and the source line have these too, without the name beside them.
                Stream.of(cause.expected(), cause.actual())
                        .filter(Objects::nonNull)
                        .forEach(side -> disclosure.conceal(side.text()));
            }
            boolean placed = !cause.place().file().isEmpty();
            Position place = placed ? sources.shown(cause.place()) : request;
            SourceLines.Quote quote = placed ? sources.at(place, mask) : new SourceLines.Quote("", 0);
            Cause.Builder whole = cause.toBuilder()
                    .title(mask.text(cause.title()))
                    .message(cut(mask.message(cut(cause.message(), Recording.MAX_BODY)), MAX_MESSAGE))
                    .place(place)
                    .calls(cause.calls().stream()
                            .limit(MAX_CALLS)
                            .map(sources::shown)
                            .toList())
                    .source(quote.text())
                    .caret(quote.caret())
                    .path(mask.text(cause.path()))
                    .differences(Differences.of(cause, mask))
                    .expected(null)
                    .actual(null);
            Node expected = cause.expected();
            Node actual = cause.actual();
            if (expected != null && actual != null) {
                long size = Math.max(size(expected), size(actual));
                if (size <= Recording.MAX_BODY && disclosure.admits(2 * size, true)) {
                    boolean named = mask.hidesPath(cause.path());
                    whole.expected(mask.node(expected, named)).actual(mask.node(actual, named));
                }
            }
            causes.add(whole.build());
        }
        return causes;
    }

    /** Those that the saved result has, or else what its masked texts say. */
    static List<Cause> ofSaved(Result result) {
        if (!result.causes().isEmpty()) {
            return result.causes();
        }
        List<Cause> causes = new ArrayList<>();
        Stream.concat(Stream.ofNullable(result.error()), result.scriptErrors().stream())
                .forEach(error -> causes.add(
                        Cause.builder().message(error).place(result.place()).build()));
        for (int i = 0; i < result.tests().size(); i++) {
            if (result.tests().get(i).failed()) {
                causes.add(ofTest(
                        i,
                        result.tests().get(i),
                        Cause.builder().place(result.place()).build()));
            }
        }
        return causes.isEmpty()
                ? List.of(Cause.builder()
                        .message("HTTP " + result.status())
                        .place(result.place())
                        .build())
                : causes;
    }

    public static Cause ofTest(int index, TestResult test, Cause known) {
        return known.toBuilder()
                .test(index)
                .title(test.name())
                .message(known.message().isEmpty() ? requireNonNullElse(test.error(), "failed") : known.message())
                .build();
    }

    /** A masked value of a difference, or its start as text when it is large. */
    static Node bounded(Node value) {
        if (size(value) <= MAX_MESSAGE) {
            return value;
        }
        return Node.of(cut(value.type() == Node.Type.TEXT ? value.text() : Difference.show(value), MAX_MESSAGE));
    }

    private static long size(Node value) {
        long size = value.text().length() + 2L;
        for (Node item : value.items()) {
            size += size(item);
        }
        for (Map.Entry<String, Node> entry : value.entries().entrySet()) {
            size += entry.getKey().length() + size(entry.getValue());
        }
        return size;
    }

    private static String cut(String text, int most) {
        return text.length() <= most ? text : text.substring(0, most) + "… (truncated)";
    }
}
