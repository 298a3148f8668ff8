package dev.errand.support.yaml;

import dev.errand.model.Position;
import java.io.StringReader;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import tools.jackson.core.ErrorReportConfiguration;
import tools.jackson.core.JsonEncoding;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamWriteConstraints;
import tools.jackson.core.io.ContentReference;
import tools.jackson.core.io.IOContext;
import tools.jackson.core.util.BufferRecycler;
import tools.jackson.dataformat.yaml.YAMLParser;

/** Jackson's YAML parser, made to keep scalars as typed and to tell what it otherwise hides: style and anchors. */
final class YamlTokens extends YAMLParser {
    private static final int SMALL_BUFFER = 1024;
    private static final LoadSettings SMALL_FILES = settings(SMALL_BUFFER);
    private static final StreamReadConstraints CONSTRAINTS =
            StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build();

    private final String file;

    YamlTokens(String file, String text) {
        this(file, text, new BufferRecycler());
    }

    private YamlTokens(String file, String text, BufferRecycler buffers) {
        super(
                ObjectReadContext.empty(),
                context(buffers),
                buffers,
                0,
                0,
                settingsFor(text),
                new StringReader(text),
                true);
        this.file = file;
    }

    private static IOContext context(BufferRecycler buffers) {
        return new IOContext(
                CONSTRAINTS,
                StreamWriteConstraints.defaults(),
                ErrorReportConfiguration.defaults(),
                buffers,
                ContentReference.unknown(),
                true,
                JsonEncoding.UTF8);
    }

    // The scanner copies an unfinished line at each refill, so a long one takes quadratic time with a fixed buffer.
    private static LoadSettings settingsFor(String text) {
        int size = text.length() / 16;
        return size <= SMALL_BUFFER ? SMALL_FILES : settings(size);
    }

    private static LoadSettings settings(int bufferSize) {
        return LoadSettings.builder()
                .setBufferSize(bufferSize)
                .setCodePointLimit(Integer.MAX_VALUE)
                .build();
    }

    @Override
    protected JsonToken _decodeScalar(ScalarEvent scalar) {
        _textValue = scalar.getValue();
        return JsonToken.VALUE_STRING;
    }

    /** Whether the token is a scalar without quotes or a block header. */
    boolean isPlain() {
        return _lastEvent instanceof ScalarEvent scalar && scalar.isPlain();
    }

    /** The name after the token's {@code &}, or after the {@code *} of an alias. */
    @Nullable
    String anchor() {
        Anchor anchor = _lastEvent instanceof NodeEvent node ? node.getAnchor().orElse(null) : null;
        return anchor == null ? null : anchor.getValue();
    }

    /** The token's own tag in full, or empty. */
    String tag() {
        if (_lastEvent instanceof ScalarEvent scalar) {
            return scalar.getTag().orElse("");
        }
        return _lastEvent instanceof CollectionStartEvent start ? start.getTag().orElse("") : "";
    }

    /** Where the token starts. */
    Position position() {
        return _lastEvent == null
                ? new Position(file, 1, 1)
                : at(_lastEvent.getStartMark().orElseThrow());
    }

    Position at(Mark mark) {
        return new Position(file, mark.getLine() + 1, mark.getColumn() + 1);
    }
}
