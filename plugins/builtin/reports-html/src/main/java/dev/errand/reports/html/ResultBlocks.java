package dev.errand.reports.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.errand.report.Attempt;
import dev.errand.report.ConsoleLine;
import dev.errand.report.Phase;
import dev.errand.report.ReportContext;
import dev.errand.report.Result;
import dev.errand.report.TestResult;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.SerializableString;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.io.CharacterEscapes;
import tools.jackson.core.json.JsonFactory;

/** Writes results as JSON in script elements, in the shape of {@code Saved} in model.js. What is empty is left out. */
final class ResultBlocks {
    /** A browser cannot hold one string of any length. */
    static final int RESULTS_PER_BLOCK = 500;

    /** Keeps the page small enough to open. Failed results have this much to themselves, and so have the others. */
    static final long MAX_CONSOLE_CHARACTERS = 20_000_000;

    private final JsonGenerator json;
    private final ReportContext context;
    private int inBlock;
    private long consoleOfFailed;
    private long consoleOfOthers;

    ResultBlocks(OutputStream out, ReportContext context) {
        this.context = context;
        json = JsonFactory.builder()
                .characterEscapes(new NoTags())
                .rootValueSeparator("")
                .build()
                .createGenerator(ObjectWriteContext.empty(), new OutputStreamWriter(out, UTF_8));
    }

    void add(Result result) throws IOException {
        try {
            if (inBlock++ == 0) {
                json.writeRaw("<script type=\"application/json\">");
                json.writeStartArray();
            }
            write(result);
            if (inBlock == RESULTS_PER_BLOCK) {
                endBlock();
            }
        } catch (JacksonIOException e) {
            throw requireNonNull(e.getCause());
        }
    }

    void end() throws IOException {
        try {
            if (inBlock > 0) {
                endBlock();
            }
            json.flush();
        } catch (JacksonIOException e) {
            throw requireNonNull(e.getCause());
        }
    }

    private void endBlock() {
        json.writeEndArray();
        json.writeRaw("</script>\n");
        inBlock = 0;
    }

    private void write(Result result) {
        json.writeStartObject();
        json.writeStringProperty("outcome", outcome(result));
        json.writeNumberProperty("iteration", result.iteration());
        json.writeStringProperty("path", result.path());
        json.writeStringProperty("name", result.name());
        json.writeStringProperty(
                "method", result.method().isEmpty() ? context.kindLabel(result.kind()) : result.method());
        json.writeStringProperty("url", result.url());
        if (result.phase() != Phase.MAIN) {
            json.writeStringProperty("phase", result.phase() == Phase.SETUP ? "Set-up" : "Tear-down");
        }
        whole("status", result.status());
        whole("size", result.size());
        whole("attempts", result.attempts());
        millis("ms", result.durationMs());
        millis("at", result.startOffsetMs());
        text("error", result.error());
        text("skipReason", result.skipReason());
        list("scriptErrors", result.scriptErrors(), json::writeString);
        list("unresolved", result.unresolved(), json::writeString);
        list("retryErrors", result.retryErrors(), json::writeString);
        list("tests", result.tests(), this::test);
        list("sends", result.attemptLog(), this::send);
        console(result);
        json.writeEndObject();
    }

    private static String outcome(Result result) {
        if (!result.passed()) {
            return "failed";
        }
        if (result.skipped()) {
            return "skipped";
        }
        return result.flaky() ? "flaky" : "passed";
    }

    private void test(TestResult test) {
        json.writeStartObject();
        json.writeStringProperty("name", test.name());
        if (test.failed() || test.skipped()) {
            json.writeStringProperty("outcome", test.skipped() ? "skipped" : "failed");
        }
        text("error", test.error());
        json.writeEndObject();
    }

    private void send(Attempt attempt) {
        json.writeStartObject();
        millis("at", attempt.offsetMs());
        millis("ms", attempt.durationMs());
        whole("status", attempt.status());
        json.writeStringProperty("note", attempt.note());
        json.writeEndObject();
    }

    private void console(Result result) {
        long characters = 0;
        for (ConsoleLine line : result.console()) {
            characters += line.level().length() + line.message().length();
        }
        if (characters + (result.passed() ? consoleOfOthers : consoleOfFailed) > MAX_CONSOLE_CHARACTERS) {
            json.writeNumberProperty("consoleLeftOut", result.console().size());
            return;
        }
        if (result.passed()) {
            consoleOfOthers += characters;
        } else {
            consoleOfFailed += characters;
        }
        list("console", result.console(), line -> json.writeArray(new String[] {line.level(), line.message()}, 0, 2));
    }

    private <T> void list(String key, List<T> items, Consumer<T> writer) {
        if (!items.isEmpty()) {
            json.writeArrayPropertyStart(key);
            items.forEach(writer);
            json.writeEndArray();
        }
    }

    private void text(String key, @Nullable String text) {
        if (text != null) {
            json.writeStringProperty(key, text);
        }
    }

    private void whole(String key, @Nullable Number number) {
        if (number != null) {
            json.writeNumberProperty(key, number.longValue());
        }
    }

    private void millis(String key, @Nullable Double millis) {
        if (millis != null) {
            json.writeNumberProperty(key, Math.rint(millis * 100) / 100);
        }
    }

    /** Without a {@code <}, no text can end its script element or open a comment in it. */
    @SuppressWarnings("serial")
    private static final class NoTags extends CharacterEscapes {
        @Override
        public int[] getEscapeCodesForAscii() {
            int[] codes = standardAsciiEscapesForJSON();
            codes['<'] = ESCAPE_STANDARD;
            codes['/'] = ESCAPE_NONE;
            return codes;
        }

        @Override
        public @Nullable SerializableString getEscapeSequence(int c) {
            return null;
        }
    }
}
