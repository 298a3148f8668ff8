package dev.errand.scripting;

import org.junit.jupiter.api.Test;

/** Deep equality is answered in Java until a script requires chai. The two must agree. */
class DataEqualityTest extends Scripted {
    @Test
    void nearlyEqualValuesAreJudgedAsChaiJudgesThem() {
        post("Pairs", """
                let seed = 20261230;
                const below = (n) => (seed = (seed * 48271) % 2147483647) % n;
                const symbol = Symbol("s");
                const plain = [() => 0, () => -0, () => 1, () => 0.5 + 0.5, () => NaN, () => 2 ** 31, () => 1n, () => "1", () => "é",
                  () => "a".repeat(40) + "b", () => true, () => null, () => undefined, () => symbol, () => Object, () => [], () => ({})];
                const odd = [() => new Date(1), () => /a/, () => () => 1, () => new String("1"), () => Object.create(null), () => [, 1],
                  () => ({[symbol]: 1}), () => new (class { a = 1 })(), () => new Proxy([1], {}), () => new Uint8Array(1), () => new Error("e"),
                  () => Object.defineProperty({}, "a", {value: 1}), () => ({get a() { return 1 }}), () => Object.assign([1], {a: 1}),
                  () => Object.assign([], {[Symbol.toStringTag]: "T"}), () => { const loop = {}; return (loop.a = loop) }];
                // Both values follow one list of choices, of which the second may see one changed.
                function value(choose, depth) {
                  const kind = choose(depth === 0 ? 12 : 36), pick = (list) => list[choose(list.length)];
                  if (kind < 12) return pick(kind === 0 ? odd : plain)();
                  const members = Array.from({length: choose(4)}, () => [pick(["a", "b", "0", "length"]), value(choose, depth - 1)]);
                  return kind < 22 ? members.map(([, member]) => member) : Object.fromEntries(kind < 29 ? members : members.reverse());
                }
                const pairs = Array.from({length: 500}, () => {
                  const choices = Array.from({length: 40}, () => below(100000)), changed = below(12);
                  const following = (list, at = 0) => (n) => list[at++ % list.length] % n;
                  return [choices, choices.with(changed, below(100000))].map((list) => value(following(list), 2));
                });
                const alone = [0, 0];
                const judge = ([a, b]) => [pm.expect(a).to, pm.expect(a).not].map((it, side) => {
                  try { alone[side] += Object.hasOwn(it.eql(b), "_subject"); return "holds" } catch (error) { return error.message }
                }).join();
                const short = pairs.map(judge), answered = Math.min(...alone);
                require("chai");
                const differing = pairs.filter((pair, i) => judge(pair) !== short[i]);
                pm.test("they agree", () => pm.expect(require("util").inspect(differing, {depth: 5})).to.equal("[]"));
                pm.test("Java gave both answers often", () => pm.expect(answered).to.be.above(pairs.length / 4));
                """);
        passes(2);
    }

    @Test
    void wideAndDeepValuesAreComparedToTheirEnds() {
        post("Large", """
                const wide = (last) => Object.fromEntries(Array.from({length: 3000}, (_, i) => ["k" + i, i === 2999 ? last : i]));
                const deep = (last) => Array.from({length: 200}).reduce((inner) => [inner], last);
                pm.test("wide", () => pm.expect(wide(1)).to.eql(wide(1)).and.not.eql(wide(2)));
                pm.test("deep", () => pm.expect(deep(1)).to.eql(deep(1)).and.not.eql(deep(2)));
                fails(() => pm.expect({a: 1}).to.eql({get a() { throw new Error("from the getter") }}), "from the getter");
                """);
        passes(3);
    }
}
