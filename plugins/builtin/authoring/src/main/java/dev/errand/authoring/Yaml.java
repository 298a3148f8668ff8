package dev.errand.authoring;

import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.api.StreamDataWriter;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.emitter.Emitter;
import org.snakeyaml.engine.v2.events.DocumentEndEvent;
import org.snakeyaml.engine.v2.events.DocumentStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.ImplicitTuple;
import org.snakeyaml.engine.v2.events.MappingEndEvent;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.events.SequenceEndEvent;
import org.snakeyaml.engine.v2.events.SequenceStartEvent;
import org.snakeyaml.engine.v2.events.StreamEndEvent;
import org.snakeyaml.engine.v2.events.StreamStartEvent;
import tools.jackson.databind.JsonNode;

/** Writes YAML as a person would: short rows on one line, long texts as blocks, and quotes only where they are needed. */
final class Yaml {
    private static final int LONGEST_ROW = 100;
    private static final DumpSettings SETTINGS = DumpSettings.builder()
            .setSplitLines(false)
            .setIndicatorIndent(2)
            .setIndentWithIndicator(true)
            .build();
    private static final Pattern OTHER_TYPE = Pattern.compile("(?i)true|false|null|yes|no|on|off|[-+.\\d][-+.:\\w]*");
    private static final Pattern PLAIN = Pattern.compile("[\\p{L}\\p{N}/$(_][\\p{L}\\p{N}\\p{Punct} ]*+(?<![ :])");
    private static final Pattern NEEDS_ESCAPE = Pattern.compile("[\\p{C}\\p{Zl}\\p{Zp}&&[^\\n]]");

    private static final class Text extends StringWriter implements StreamDataWriter {}

    private final List<Event> events = new ArrayList<>();

    private Yaml() {}

    static String write(JsonNode tree) {
        return write(tree, false);
    }

    /** On one line, without its end. */
    static String inline(JsonNode tree) {
        return write(tree, true).strip();
    }

    private static String write(JsonNode tree, boolean inline) {
        Yaml yaml = new Yaml();
        yaml.events.add(new StreamStartEvent());
        yaml.events.add(new DocumentStartEvent(false, Optional.empty(), Map.of()));
        yaml.add(tree, inline);
        yaml.events.add(new DocumentEndEvent(false));
        yaml.events.add(new StreamEndEvent());
        Text text = new Text();
        yaml.events.forEach(new Emitter(SETTINGS, text)::emit);
        return text.toString();
    }

    private void add(JsonNode node, boolean inline) {
        if (node.isObject()) {
            events.add(new MappingStartEvent(Optional.empty(), Optional.empty(), true, style(inline)));
            node.forEachEntry((key, value) -> {
                scalar(key, style(key, inline));
                add(value, inline);
            });
            events.add(new MappingEndEvent());
        } else if (node.isArray()) {
            boolean flat = inline || isRow(node);
            events.add(new SequenceStartEvent(Optional.empty(), Optional.empty(), true, style(flat)));
            node.forEach(item -> add(item, flat || isRow(item)));
            events.add(new SequenceEndEvent());
        } else {
            scalar(node.asString(), node.isString() ? style(node.asString(), inline) : ScalarStyle.PLAIN);
        }
    }

    private void scalar(String text, ScalarStyle style) {
        events.add(new ScalarEvent(Optional.empty(), Optional.empty(), new ImplicitTuple(true, true), text, style));
    }

    private static boolean isRow(JsonNode node) {
        return node.valueStream()
                        .noneMatch(
                                value -> value.isObject() || value.asString("").contains("\n"))
                && node.toString().length() <= LONGEST_ROW;
    }

    private static FlowStyle style(boolean inline) {
        return inline ? FlowStyle.FLOW : FlowStyle.BLOCK;
    }

    private static ScalarStyle style(String text, boolean inline) {
        if (NEEDS_ESCAPE.matcher(text).find() || (inline && text.contains("\n"))) {
            return ScalarStyle.DOUBLE_QUOTED;
        }
        if (text.contains("\n")) {
            return ScalarStyle.LITERAL;
        }
        boolean plain = PLAIN.matcher(text).matches()
                && !OTHER_TYPE.matcher(text).matches()
                && !text.contains(": ")
                && !text.contains(" #")
                && !(inline && text.matches(".*[,\\[\\]{}?:].*"));
        if (plain) {
            return ScalarStyle.PLAIN;
        }
        return text.contains("\"") || text.contains("\\") ? ScalarStyle.SINGLE_QUOTED : ScalarStyle.DOUBLE_QUOTED;
    }
}
