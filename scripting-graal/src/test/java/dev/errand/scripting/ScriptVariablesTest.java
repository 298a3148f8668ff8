package dev.errand.scripting;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ScriptVariablesTest extends Scripted {
    @Test
    void eachScopeHasItsOwnValuesAndPmVariablesSeesTheStrongest() {
        project.file(
                "zorvik.yaml", "name: Shop\nvariables: [{key: a, value: 1}, {key: b, value: 1}, {key: c, value: 1}]");
        project.file("environments/dev.yaml", "name: Dev\nvariables: [{key: b, value: 2}, {key: c, value: 2}]");
        project.file("rows.json", "[{\"c\": [3]}]");
        request(
                "Scopes",
                "",
                """
                same(["a", "b", "c", "d"].map((name) => pm.variables.get(name)), ["1", "2", [3], undefined]);
                same([pm.environment.name, pm.environment.has("a"), pm.collectionVariables.get("c")], ["Dev", false, "1"]);
                pm.variables.set("base", "ignored"); pm.variables.set("b", 4); pm.variables.set(null, 1);
                same(pm.variables.toJSON(), {base: "ignored", b: 4});
                same({...pm.variables.toObject(), base: pm.variables.get("base").slice(0, 4)}, {a: "1", b: 4, c: [3], base: "http"});
                pm.iterationData.set("c", 5); pm.iterationData.set("e", 6);
                same([pm.variables.get("c"), pm.iterationData.toObject()], [5, {c: 5, e: 6}]);
                pm.variables.unset("b"); pm.environment.clear();
                """,
                "same([pm.variables.get('b'), pm.iterationData.toObject(), pm.environment.toObject()], ['1', {c: [3]}, {}])");
        passes(6, "--env", "dev", "--data", "rows.json");
    }

    @Test
    void typesSurviveAsACopyAndWhatJsonCannotHoldComesBackAsText() {
        request("Types", "url: '{{base}}/order?{{seats}}&{{none}}&{{nil}}&{{n}}'", """
                const seats = [4, 9], loop = {}; loop.self = loop;
                const nest = (depth) => depth ? [nest(depth - 1)] : 1;
                Object.entries({seats, none: undefined, nil: null, n: 1.5, yes: true, nan: NaN, big: 5n, loop,
                  text: 'a"\\\\\\n\\u0001é', deep: nest(100), deeper: nest(101)}).forEach(([k, v]) => pm.globals.set(k, v));
                seats.push(1);
                """, """
                const {deep, deeper, ...rest} = pm.globals.toObject();
                same(rest, {seats: [4, 9], none: "", nil: null, n: 1.5, yes: true, nan: "NaN", big: "5", loop: "[object Object]", text: 'a"\\\\\\n\\u0001é'});
                same([typeof deep, typeof deeper, pm.globals.get("seats")], ["object", "string", [4, 9]]);
                """);
        passes(2);
        assertThat(api.paths()).containsExactly("/order?[4,9]&&null&1.5");
    }

    @Test
    void replaceInExpandsNestedAndDynamicNamesInAtMostTenPasses() {
        post("Replace", """
                const {globals} = pm;
                globals.set("kind", "b"); globals.set("id_b", {x: 1}); globals.set("more", "x{{more}}");
                same(globals.replaceIn("{{ id_{{kind}} }} {{unknown}} {{{kind}}} {{"), '{"x":1} {{unknown}} {b} {{');
                same(globals.replaceIn("{{more}}"), "xxxxxxxxxx{{more}}");
                same([globals.replaceIn("{{$guid}}").length, globals.replaceIn(5), pm.environment.replaceIn("{{kind}}")], [36, 5, "{{kind}}"]);
                """);
        passes(3);
    }

    @Test
    void theLegacyFormsWork() {
        project.file("environments/dev.yaml", "variables: [{key: a, value: 1}]");
        project.file("rows.csv", "user\nada\n");
        request(
                "Old",
                """
                url: '{{base}}/login'
                method: POST
                docs: About
                body: {type: formUrlencoded, form: [{key: k, value: 1}, {key: k, value: '{{user}} b'}]}
                """,
                "same([typeof responseBody, postman.getResponseHeader, request.url], ['undefined', undefined, '{{base}}/login'])",
                """
                pm.environment.set("a", 2); pm.environment.set("new", 1);
                same([environment, globals, data, iteration], [{a: "1"}, {}, {user: "ada"}, 0]);
                [0, "", null, false, 7, [1, 2]].forEach((value, i) => postman.setGlobalVariable("g" + i, value));
                same(Object.values(pm.globals.toObject()), [0, "", null, "false", "7", "1,2"]);
                postman.setEnvironmentVariable("b", 3); postman.clearEnvironmentVariable("a"); postman.clearGlobalVariables();
                same([environment, globals, postman.getEnvironmentVariable("b"), postman.getGlobalVariable("g4")], [{b: "3"}, {}, "3", undefined]);
                same([request.id, request.name, request.description, request.method, request.data], ["Old.yaml", "Old", "About", "POST", {k: ["1", "ada b"]}]);
                same([responseBody, responseCode, typeof responseTime], ["{}", {code: 200, name: "OK", detail: "OK"}, "number"]);
                same([responseHeaders["Set-Cookie"].length, responseCookies.length], [2, 2]);
                same([postman.getResponseHeader("content-type"), postman.getResponseCookie("sid").value], ["application/json", "s1"]);
                """);
        passes(8, "--env", "dev", "--data", "rows.csv");
    }
}
