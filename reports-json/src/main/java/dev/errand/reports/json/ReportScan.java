package dev.errand.reports.json;

import static java.util.Objects.requireNonNull;

import dev.errand.model.Failure;
import dev.errand.model.Position;
import dev.errand.model.Problem;
import dev.errand.report.Result;
import dev.errand.report.Summary;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;

/** One pass over a saved report, from its first byte to its last, that holds one result at a time. */
final class ReportScan implements AutoCloseable {
    static final int MAX_DEPTH = 200;

    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            // The keys of a compared value come from a server, and may be anything.
            .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(MAX_DEPTH)
                    .maxNameLength(StreamReadConstraints.DEFAULT_MAX_STRING_LEN)
                    .build())
            .build();

    private final String file;
    private final WatchedEnd input;
    private final JsonParser json;
    private @Nullable Summary summary;
    private boolean hasResults;
    private boolean inResults;
    private boolean ended;

    ReportScan(Path path, String file) {
        this.file = file;
        try {
            input = new WatchedEnd(Files.newInputStream(path));
        } catch (IOException e) {
            throw Failure.of("could not read " + file, e);
        }
        try {
            json = JSON.createParser(ObjectReadContext.empty(), input);
        } catch (JacksonException e) {
            input.close();
            throw explain(e);
        }
    }

    /** The next result, or null once the whole file has been read. */
    @Nullable
    Result next() {
        try {
            if (!ended && !inResults) {
                start();
            }
            while (inResults) {
                if (json.nextToken() != JsonToken.END_ARRAY) {
                    return ReportValues.result(new Members(json, file));
                }
                inResults = false;
                readUpToResults();
            }
            return null;
        } catch (JacksonException e) {
            throw explain(e);
        }
    }

    /** The summary, which may stand anywhere; ask once {@link #next} has given null. */
    Summary summary() {
        if (summary == null || !hasResults) {
            throw Members.notAReport(Position.of(file), "it has no '" + (summary == null ? "summary'" : "results'"));
        }
        return summary;
    }

    private void start() {
        JsonToken first = json.nextToken();
        if (first != JsonToken.START_OBJECT) {
            throw Members.notAReport(Position.of(file), first == null ? "the file is empty" : "it is not an object");
        }
        readUpToResults();
    }

    private void readUpToResults() {
        for (String key = json.nextName(); key != null; key = json.nextName()) {
            JsonToken value = json.nextToken();
            if (key.equals("results") && value == JsonToken.START_ARRAY) {
                hasResults = true;
                inResults = true;
                return;
            } else if (key.equals("summary")) {
                summary = ReportValues.summary(new Members(json, file));
            } else {
                json.skipChildren();
            }
        }
        ended = true;
        if (json.nextToken() != null) {
            throw Members.notAReport(Members.position(file, json.currentTokenLocation()), "more follows its end");
        }
    }

    private Failure explain(JacksonException e) {
        if (e instanceof JacksonIOException io) {
            return Failure.of("could not read " + file, requireNonNull(io.getCause()));
        }
        Position position = Members.position(file, e.getLocation());
        if (e instanceof StreamConstraintsException) {
            return Members.notAReport(position, "a value is too long, or nested more than " + MAX_DEPTH + " deep");
        }
        if (input.reached()
                && !ended
                && json != null
                && !json.streamReadContext().inRoot()) {
            return new Failure(new Problem(position, "the report is cut short", "was all of it saved and copied?"));
        }
        // The parser's own text quotes the file, which may hold anything.
        return Members.notAReport(position, "this is not valid JSON, or repeats a key");
    }

    @Override
    public void close() {
        json.close();
    }

    /** Tells a file that ends early from one that is malformed, which the parser's exceptions do not always. */
    private static final class WatchedEnd extends InputStream {
        private final InputStream in;
        private boolean reached;

        WatchedEnd(InputStream in) {
            this.in = in;
        }

        boolean reached() {
            return reached;
        }

        @Override
        public int read() throws IOException {
            return watch(in.read());
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            return watch(in.read(buffer, offset, length));
        }

        private int watch(int read) {
            reached |= read < 0;
            return read;
        }

        @Override
        public void close() {
            try {
                in.close();
            } catch (IOException e) {
                // Nothing was written, so nothing is lost.
            }
        }
    }
}
