package dev.errand.scripting;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.proxy.ProxyExecutable;
import org.junit.jupiter.api.Test;

/** With a reviver, {@code JSON.parse} is the engine's own. No script may be able to tell the two apart. */
class JsonReaderTest extends Scripted {
    private static final String COMPARED = """
            function describe(value) {
              if (typeof value !== "object" || value === null) return Object.is(value, -0) ? "-0" : typeof value + escape(value);
              const kind = Object.getPrototypeOf(value) === (Array.isArray(value) ? Array : Object).prototype;
              return `(${kind} ${Reflect.ownKeys(value).map((key) => {
                const {value: member, ...flags} = Object.getOwnPropertyDescriptor(value, key);
                return [escape(key), Object.entries(flags), describe(member)];
              })})`;
            }
            const outcome = (...args) => { try { return describe(JSON.parse(...args)) } catch (e) { return "refused: " + e } };
            const differs = (text) => outcome(text) !== outcome(text, (key, value) => value);
            """;

    @Test
    void anyTextGivesWhatTheEngineWouldGive() {
        post("a", COMPARED + """
                let seed = 20261230;
                const below = (n) => (seed = (seed * 48271) % 2147483647) % n;
                const pick = (list) => list[below(list.length)];
                const texts = String.raw`"" "a" "b" "0" "10" "-1" "length" "__proto__" "toJSON" "é😀" "\\ud800" "\\u0000\\n\\/" "\\"\\\\"`.split(" ");
                const leaves = [...texts, ...`0 -0 -0.0 0e0 1 -1 1.0 0.1 1E+2 1e400 -1e-400 2147483647 2147483648 -2147483648 -2147483649
                  9007199254740993 9223372036854775808 123456789012345678901234567890 2.2250738585072011e-308 true false null`.split(/\\s+/)];
                const some = (make) => Array.from({length: below(4)}, make).join(pick([",", " ,\\r\\n\\t"]));
                const value = (depth) => depth === 0 || below(3) === 0 ? pick(leaves)
                  : below(2) ? `[${some(() => value(depth - 1))}]` : `{${some(() => pick(texts) + ":" + value(depth - 1))}}`;
                const strays = ["", ...`{}[],:"'\\\\/+-.0ex# \\n\\0\\x1e\\f\\xa0\\ufeff\\u2028`, "NaN", "//", "/**/"];
                const damaged = (text, at = below(text.length + 1)) => text.slice(0, at) + pick(strays) + text.slice(at + below(2));
                const valid = Array.from({length: 400}, () => value(3)), others = Array.from({length: 2000}, () => damaged(value(2)));
                same([...valid, ...others, "", " ", "1 2", "[] []", "{}x", "truefalse", "[", '{"a"', '{"a":'].filter(differs), []);
                same(valid.filter((text) => outcome(text).startsWith("refused")), []);
                same(others.filter((text) => outcome(text).startsWith("refused")).length > 1000, true);
                """);
        passes(3);
    }

    @Test
    void whatIsPastItsLimitsIsStillRead() {
        post("a", """
                same(JSON.parse("[".repeat(600) + "7" + "]".repeat(600)).flat(Infinity), [7]);
                same(JSON.parse(`{"${"k".repeat(5000)}": 1}`), {["k".repeat(5000)]: 1});
                same(JSON.parse("0." + "3".repeat(2000)), 1 / 3);
                same(JSON.parse({toString: () => "[1]"}), [1]);
                """);
        passes(4);
    }

    @Test
    void whatWasReadCanBeChanged() {
        post("a", """
                const text = '{"n": 1, "list": [3, 1], "none": []}', one = JSON.parse(text);
                one.n = "x"; one.list.push(2); one.list.sort(); one.none[2] = 0; delete one.list[0]; one.more = {};
                same(JSON.stringify(one), '{"n":"x","list":[null,2,3],"none":[null,null,0],"more":{}}');
                same(JSON.parse(text), {n: 1, list: [3, 1], none: []});
                """);
        passes(2);
    }

    @Test
    void itReadsByItselfUpToItsLimits() {
        try (Context context = Contexts.create()) {
            ProxyExecutable read = args -> Builtin.named("readJson");
            var count = context.eval("js", "(read, text) => Object.keys(read()(text) ?? {}).length");
            String many = IntStream.rangeClosed(0, JsonReader.MAX_KEYS)
                    .mapToObj(n -> "\"k" + n + "\":1")
                    .collect(Collectors.joining(",", "{", "}"));
            String longest = "k".repeat(JsonReader.LONGEST_KEY);
            assertThat(count.execute(read, many).asInt()).isEqualTo(JsonReader.MAX_KEYS + 1);
            assertThat(count.execute(read, "{\"" + longest + "\":1}").asInt()).isEqualTo(1);
            assertThat(count.execute(read, "{\"" + longest + "k\":1}").asInt()).isZero();
        }
    }
}
