package dev.errand.scripting;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Value;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** No script may be able to tell the short path from {@code JSON.parse}. */
class RepeatedJsonTest {
    private static final List<String> STRINGS = List.of(
            "",
            "a",
            "b",
            "0",
            "10",
            "9",
            "-1",
            "$0",
            "length",
            "constructor",
            "__proto__",
            "\\u005f_proto__",
            "é日😀",
            "\\ud83d",
            "\\u0000",
            "\\n\\\"\\\\\\/",
            "\u2028",
            "`${a}`",
            "*/");
    private static final List<String> OTHER_SCALARS = List.of(
            "true",
            "false",
            "null",
            "0",
            "-0",
            "-0.0",
            "7",
            "1.0",
            "1.5",
            "1E+2",
            "2147483648",
            "9007199254740993",
            "1e400",
            "-1e-400",
            "4.9e-324",
            "0.1234567890123456789012345");
    private static final String SLIPS = "{}[],:\"'\\/ \t\n\f\u0000\u001e\u00a0\ufeff0.-+eux";

    /** Compares all that a script can see: prototypes, key order, descriptors, and -0. */
    private static final String AGREES = """
            (text, value) => {
              const same = (a, b) => typeof a !== "object" || a === null ? Object.is(a, b)
                : typeof b === "object" && b !== null && Object.getPrototypeOf(a) === Object.getPrototypeOf(b)
                  && JSON.stringify(Object.getOwnPropertyDescriptors(a)) === JSON.stringify(Object.getOwnPropertyDescriptors(b))
                  && Object.keys(a).every((key) => same(a[key], b[key]));
              try { return same(JSON.parse(text), value) } catch { return false }
            }
            """;

    private final Random random = new Random(20261226);
    private final Context context = Contexts.create();
    private final RepeatedJson json = new RepeatedJson(context);

    @AfterEach
    void close() {
        context.close();
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private String value(int depth) {
        return switch (random.nextInt(depth < 3 ? 0 : 2, depth == 0 ? 2 : 5)) {
            case 0 -> "[" + members(depth, false) + "]";
            case 1 -> "{" + members(depth, true) + "}";
            case 2 -> '"' + pick(STRINGS) + '"';
            default -> pick(OTHER_SCALARS);
        };
    }

    private String members(int depth, boolean keyed) {
        return IntStream.range(0, random.nextInt(4))
                .mapToObj(i -> (keyed ? '"' + pick(STRINGS) + "\":" : "") + value(depth + 1))
                .collect(Collectors.joining(pick(List.of(",", " ,\r\n\t"))));
    }

    private String withSlip(String text) {
        int at = random.nextInt(text.length() + 1);
        String put = random.nextInt(4) == 0 ? "" : String.valueOf(SLIPS.charAt(random.nextInt(SLIPS.length())));
        return text.substring(0, at) + put + text.substring(Math.min(text.length(), at + random.nextInt(2)));
    }

    private static Value onceKnown(RepeatedJson json, String text) {
        IntStream.range(1, RepeatedJson.SIGHTINGS_TO_COMPILE).forEach(i -> json.parse(text));
        return json.parse(text);
    }

    @Test
    void whateverItAnswersIsWhatJsonParseGives() {
        Value agrees = context.eval("js", AGREES);
        int cases = Integer.getInteger("errand.texts", 1500);
        int answered = 0;
        for (int i = 0; i < cases; i++) {
            String text = i % 3 == 0 ? value(0) : withSlip(value(0));
            Value value = onceKnown(new RepeatedJson(context), text);
            if (value != null) {
                answered++;
                assertThat(agrees.execute(text, value).asBoolean()).as(text).isTrue();
            }
        }
        assertThat(answered).isBetween(cases / 4, cases * 2 / 3);
    }

    @Test
    void aKnownLayoutGivesAFreshValueWithEachTextsOwnScalars() {
        onceKnown(json, "{\"a\":[1,{}]}").getMember("a").getArrayElement(1).putMember("changed", true);
        Value next = json.parse("{\"a\":[\"x\",{}]}");
        assertThat(context.eval("js", "JSON.stringify").execute(next).asString())
                .isEqualTo("{\"a\":[\"x\",{}]}");
    }

    @Test
    void itBeginsAfterSomeCallsAndTakesSmallBodies() {
        assertThat(IntStream.range(0, RepeatedJson.CALLS_TO_BEGIN)).noneMatch(i -> json.wants(2));
        assertThat(json.wants(RepeatedJson.MAX_BYTES)).isTrue();
        assertThat(json.wants(RepeatedJson.MAX_BYTES + 1)).isFalse();
    }

    @Test
    void itLeavesLongDeepAndTooManyLayoutsToJsonParse() {
        assertThat(onceKnown(json, "[" + "1,".repeat(JsonLayout.MAX_TOKENS - 3) + "1]"))
                .isNotNull();
        assertThat(onceKnown(json, "[" + "1,".repeat(JsonLayout.MAX_TOKENS - 2) + "1]"))
                .isNull();
        assertThat(onceKnown(json, "[".repeat(JsonLayout.MAX_DEPTH) + "]".repeat(JsonLayout.MAX_DEPTH)))
                .isNotNull();
        assertThat(onceKnown(json, "[".repeat(JsonLayout.MAX_DEPTH + 1) + "]".repeat(JsonLayout.MAX_DEPTH + 1)))
                .isNull();
        assertThat(IntStream.range(2, RepeatedJson.MAX_LAYOUTS))
                .allMatch(i -> onceKnown(json, "{\"" + i + "\":1}") != null);
        assertThat(onceKnown(json, "{\"more\":1}")).isNull();
    }
}
