package dev.errand.scripting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.fixtures.Api;
import dev.errand.fixtures.BothFormats;
import java.util.Objects;
import okhttp3.mockwebserver.MockResponse;
import okhttp3.mockwebserver.RecordedRequest;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Assertions on a body that pass need no chai. Each sandbox has its own words for them, and no script may be able to tell. */
class ShortBodyPathTest extends BothFormats {
    private static final String SCRIPT = """
            const bodies = ['{"a":{"b":[1,null],"c]":2,"0":3},"a.b":0,"x.y":4,"":5,"n":-0}', '[{"a":1}]', "null", '"a"', "{", ""];
            const paths = ["a", "a.b", "a.b[1]", "a.b.0", "a[0]", "a.c]", "x.y", "", "n", "z", "a.z", "0", "[0].a", "length", "toString", 0, null];
            const calls = [
              ...paths.flatMap((path) => [[path], [path, 0], [path, null], [path, [1, null]], [path, undefined]]).map((args) => ["jsonBody", args]),
              ...[[], [undefined], [{}], [[{a: 1}]]].map((args) => ["jsonBody", args]),
              ...[[], [undefined], [""], ["{"], ["null"], [null], [/a/], ["{", "more"]].map((args) => ["body", args]),
              ...[[], [true], [{}], [{type: "array"}], [{type: "text"}], [{required: ["constructor"]}], [{items: undefined}], [[]],
                [{type: "string"}, {coerceTypes: true}]].map((args) => ["jsonSchema", args]),
            ];
            const subjects = [{a: 1}, "a"];
            for (const body of bodies) subjects.push(await pm.sendRequest("%s?body=" + encodeURIComponent(body)));
            let passedAlone = 0;
            // A failure takes milliseconds, so only the first response gets every call.
            const callsFor = (i) => calls.filter(([word], n) => i === 2 || word !== "jsonBody" || n %% 5 === 0 && i > 2);
            const outcomes = () => subjects.flatMap((subject, i) => callsFor(i).flatMap(([word, args]) => ["be", "not"].map((flag) => {
              let outcome = "passed";
              try {
                if (Object.hasOwn(pm.expect(subject).to[flag][word](...args), "_subject")) passedAlone++;
              } catch (error) {
                outcome = error.message;
              }
              return [i, flag, word, JSON.stringify(args), outcome].join(" ");
            })));
            const short = outcomes(), answered = passedAlone;
            require("chai");
            const differing = outcomes().filter((real, i) => real !== short[i]);
            pm.test(differing.slice(0, 3).join("; ") || "same", () => pm.expect(passedAlone).to.equal(answered).and.be.above(30));
            """;

    @Override
    protected MockResponse answer(RecordedRequest request) {
        return Api.json(Objects.toString(request.getRequestUrl().queryParameter("body"), "{}"));
    }

    @ParameterizedTest
    @ValueSource(strings = {WORKSPACE, COLLECTION})
    void theyEndAsTheyDoInChai(String target) {
        assertThat(run(target, SCRIPT.formatted(api.url()).replace('\n', '¶'))).containsExactly("+same");
    }
}
