package dev.errand.scripting;

import org.junit.jupiter.api.Test;

/** {@code pm.expect} answers common assertions without chai. No script may be able to tell. */
class ShortPathTest extends Scripted {
    private static final String CHAINS = """
            let seed = 20261225;
            const below = (n) => (seed = (seed * 48271) % 2147483647) % n;
            const pick = (list) => list[below(list.length)];
            const loop = {a: 1}; loop.self = loop;
            const values = [0, -0, 1, 2, 1.5, NaN, 200, 1n, "", "a", "ab", "1", "b", "a.b", "a[0]", "a.b[1]", "length", "toString", "OK", "X-Tag",
              "string", "Object", "array", "number", "null", true, false, null, undefined, Symbol.iterator, /a/, /^b/g, Array, Object,
              [], [1], [1, 2], [2, 1], [1, 1], [NaN], [0], [, 1], [undefined, 1], ["a"], ["a", "b"], [[1]], [{a: 1}], [{a: 1}, 2],
              {}, {a: 1}, {a: 2}, {a: undefined}, {b: undefined}, {a: 1, b: 2}, {a: [1]}, {a: {b: [1, 2]}}, {"a.b": 1}, {a: -0}, {length: 1}, loop,
              Object.create({a: 1}), Object.create(null), {[Symbol.iterator]: 1}, {[Symbol.toStringTag]: "string"}, new Date(1), new Set([1]),
              new Map([["a", 1]]), new String("a"), (function () { return arguments })(1), new Error("e"), pm.response];
            const copy = (v) => { try { return v === pm.response ? v : JSON.parse(JSON.stringify(v)) } catch { return v } };
            const words = (text) => text.split(" ");
            const flags = words("to to be have and that not not deep deep nested own ordered any all a include length lengthOf");
            const checks = words("ok true false null undefined NaN exist empty finite json withBody success error notFound typo");
            const calls = words("a an include contains lengthOf length equal eq eql above least below most within closeTo property property "
              + "match string oneOf members instanceOf keys status header jsonBody");
            function related(subject) {
              const inside = typeof subject === "object" && subject !== null ? [...Object.keys(subject), ...Object.values(subject)] : [];
              return pick([subject, copy(subject), [copy(subject)], pick(values), pick(values), typeof subject, subject?.length,
                ...(inside.length ? [pick(inside), copy(pick(inside)), Object.keys(subject)] : [])]);
            }
            // Most cases are a call that suits its subject, so that it comes close to passing.
            const suited = {
              number: "a equal eql above least below most within closeTo oneOf", string: "a equal include lengthOf match string oneOf",
              array: "an eql equal include members members lengthOf property", object: "an eql equal include property property keys keys"};
            const callFor = (subject) => pick(subject === pm.response ? words("status header jsonBody")
              : below(4) ? words(suited[Array.isArray(subject) ? "array" : typeof subject] ?? "a equal eql") : calls);
            function likely(call, subject) {
              const keys = Object.keys(subject ?? {}), key = pick([...keys, "a", "a.b[1]"]), near = () => pick([-1, 0, 1, 1.5, 2, 200]);
              const part = () => (below(2) ? copy(subject?.[key]) : subject?.[key]);
              return {
                a: [pick([typeof subject, "array", "null"])], an: [pick(["object", "Array"])], equal: [pick([subject, copy(subject)])],
                eql: [pick([copy(subject), pick(values)])], above: [near()], least: [near()], below: [near()], most: [near()],
                within: [near(), near()], closeTo: [near(), near()], oneOf: [[pick(values), copy(subject)]], lengthOf: [below(3)],
                include: [pick([part(), {[key]: part()}])], match: [pick([/a/, /^b/g])], string: [pick(["a", "b", ""])],
                members: [keys.map(part)], property: pick([[key], [key, part()], [key, part(), "mine"]]), keys: pick([keys, [keys], [key]]),
                status: [pick([200, 404, "OK", "Gone"])], header: pick([["x-tag"], ["Z"], ["X-Tag", pick(["a", "b"])]]),
              }[call];
            }
            const cases = Array.from({length: CASES}, () => {
              const subject = below(12) ? pick(values) : pm.response;
              const steps = [];
              for (let assertions = pick([1, 1, 1, 2]); assertions > 0; assertions--) {
                for (let n = below(3); n > 0; n--) steps.push([pick(flags)]);
                const call = callFor(subject), anyArguments = Array.from({length: pick([0, 1, 1, 1, 2, 2, 3])}, () => related(subject));
                steps.push(below(6) ? [call, (below(3) && likely(call, subject)) || anyArguments] : [pick(checks)]);
              }
              // Some steps go back to an earlier assertion, as a script does that keeps one in a variable.
              return {subject, message: below(5) ? undefined : "why", steps, again: below(6) ? -1 : below(steps.length)};
            });
            let passedAlone = 0;
            function outcome({subject, message, steps, again}) {
              [subject, steps].flat(4).forEach((value) => value instanceof RegExp && (value.lastIndex = 0));
              try {
                let it = pm.expect(subject, message), before = it;
                steps.forEach(([word, args], i) => {
                  const from = i === again ? before : it;
                  before = from;
                  it = args ? from[word](...args) : from[word];
                });
                if (Object.hasOwn(it, "_subject")) passedAlone++;
                // This reveals the subject, the message and the negation that the chain has come to.
                it.to.satisfy((value) => { throw {value} });
              } catch (error) {
                return error instanceof Error ? error.name + ": " + error.message : error.value;
              }
            }
            const short = cases.map(outcome);
            pm.test("the short path answered many", () => pm.expect(passedAlone).to.be.above(CASES / 6));
            require("chai");
            passedAlone = 0;
            cases.forEach((one, i) => {
              const real = outcome(one);
              if (!Object.is(real, short[i])) pm.test(require("util").inspect(one, {depth: 5}), () => pm.expect(short[i]).to.equal(real));
            });
            pm.test("chai answered all", () => pm.expect(passedAlone).to.equal(0));
            """;

    @Test
    void randomChainsEndAsTheyDoInChai() {
        post("Chains", "const CASES = " + Integer.getInteger("errand.chains", 1000) + ";" + CHAINS);
        passes(2);
    }

    @Test
    void commonAssertionsPassWithoutChai() {
        post("Common", """
                const body = pm.response.json(), {expect} = pm;
                const chains = [
                  pm.response.to.have.status(200), pm.response.to.be.ok, pm.response.to.be.json, pm.response.to.have.header("X-Tag", "a"),
                  expect(body).to.be.an("object").that.has.all.keys("id", "rows", "note"), expect(body).to.include({id: 7}),
                  expect(body).to.have.nested.property("rows[1].sku", "B7"), expect(body).to.not.have.property("error"),
                  expect(body.rows).to.have.lengthOf(2).and.deep.include({sku: "A1"}), expect(body.rows).to.have.length.above(1),
                  expect(body.rows).to.eql([{sku: "A1"}, {sku: "B7"}]), expect([1, 2]).to.have.members([2, 1]), expect(body.note).to.be.null,
                  expect(body.id, "id").to.be.a("number").and.within(1, 9).and.oneOf([7, 8]), expect("abc").to.match(/b/).and.not.be.empty,
                ];
                same(chains.filter((chain) => !Object.hasOwn(chain, "_subject")).length, 0);
                """);
        passes(1);
    }

    @Test
    void misuseIsRefusedInChaisWordsAndAPluginChangesWhatWordsMean() {
        post("Misuse", """
                const misuses = [(it) => it.to.equal.true, (it) => it.to.equal.length, (it) => it.to.have.a.length(1), (it) => it.to.include.nope];
                const messages = () => misuses.map((misuse) => { try { return misuse(pm.expect([1])) } catch (error) { return error.message } });
                const short = messages();
                require("chai").Assertion.overwriteMethod("equal", () => () => { throw new Error("mine") });
                same(short, messages());
                same(short.map((message) => message.slice(0, 21)), Array(4).fill("Invalid Chai property"));
                fails(() => pm.expect(1).to.equal(1), "mine");
                """);
        passes(3);
    }
}
