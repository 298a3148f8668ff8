package dev.errand.scripting;

import org.junit.jupiter.api.Test;

class ScriptLibrariesTest extends Scripted {
    /** The build has each pattern made on first use; see build/patterns.mjs. */
    @Test
    void theirRegularExpressionsWork() {
        post("a", """
                same([_.camelCase("XMLHttp réquest"), _.size("a😀"), _.toNumber("0b11")], ["xmlHttpRequest", 2, 3]);
                same([_.unescape(_.escape("<a&b>")), _.escape("<"), _.escapeRegExp("a.b")], ["<a&b>", "&lt;", "a\\\\.b"]);
                same([_.get({a: [{b: 7}]}, "a[0].b"), _.template("<%= n %> ${n}")({n: 1})], [7, "1 1"]);
                same(_.templateSettings.interpolate.source, "<%=([\\\\s\\\\S]+?)%>");
                const moment = require("moment");
                same([moment.utc("2026-03-01T10:00+02:00").format("D MMM HH"), moment.duration("PT90S").asMinutes()], ["1 Mar 08", 1.5]);
                """);
        passes(5);
    }

    @Test
    void everyLibraryLoadsAndWorks() {
        post("Libraries", """
                same([_.VERSION, _ === require("lodash"), pm.require("npm:lodash@3.0.0") === _], ["4.18.1", true, true]);
                const rows = [{n: 1}, {n: 5}];
                same([_.pluck(rows, "n"), _.max(rows, "n"), _.max([1, 2]), _.flatten([[[1]]], true), _.rest([1, 2])], [[1, 5], {n: 5}, 2, [1], [2]]);
                same([_.pick({a: 1, b: 2}, (n) => n > 1), _.zipObject([["a", 1]]), _.zipObject(["a"], [1]), _.trunc("abcdefgh", 5)], [{b: 2}, {a: 1}, {a: 1}, "ab..."]);
                const Ajv = require("ajv"), ajv = new Ajv({logger: console});
                require("ajv-formats")(ajv);
                same([ajv.validate({format: "date", mine: 1}, "2026-13-01"), Ajv.default === Ajv], [false, true]);
                same(["2019", "2020"].map((draft) => new (require("ajv/dist/" + draft))().validate({unevaluatedProperties: false}, {a: 1})), [false, false]);
                same([typeof require("chai").assert, cheerio.load("<p>a &amp; <b>b</b>")("p").text()], ["function", "a & b"]);
                same(CryptoJS.HmacSHA256("", "").toString().slice(0, 8), "b613679a");
                same(CryptoJS.AES.decrypt(CryptoJS.AES.encrypt("hi", "pw").toString(), "pw").toString(CryptoJS.enc.Utf8), "hi");
                same([require("csv-parse/lib/sync")("a\\n1", {columns: true}), require("csv-parse/sync").parse("é,2")], [[{a: "1"}], [["é", "2"]]]);
                same([require("handlebars").compile("{{a}}")({a: "<"}), require("moment").utc(0).add(1, "day").format("MMM D")], ["&lt;", "Jan 2"]);
                const uuid = require("uuid");
                same([uuid.version(uuid()), uuid.validate(uuid.v7()), uuid.version(crypto.randomUUID()), tv4.validate(1, {type: "string"})], [4, true, 4, false]);
                same(xml2Json("<a x='1'><b> t </b></a>"), {a: {$: {x: "1"}, b: "t"}});
                pm.test("bad XML", () => pm.expect(() => xml2Json("<a><b></a>")).to.throw("xml2Json: the text is not valid XML (Unexpected close tag"));
                same(await require("xml2js").parseStringPromise("<a>1</a>"), {a: "1"});
                same([Buffer.from("é").toString("base64"), require("buffer/").Buffer === Buffer, require("node:path").join("a", "../b")], ["w6k=", true, "b"]);
                same([require("url").parse("http://a.example/?b=1", true).query.b, require("querystring").stringify({a: " "})], ["1", "a=%20"]);
                same([require("util").format("%d", 1), new (require("events"))().emit("x"), require("timers").setTimeout === setTimeout], ["1", false, true]);
                same([require("btoa")("é"), atob("6Q"), require("punycode").toASCII("bücher.example")], ["6Q==", "é", "xn--bcher-kva.example"]);
                fails(() => btoa("€"), "btoa: the text holds characters outside Latin-1");
                fails(() => atob("*"), "atob: the text is not valid Base64");
                same(new (require("string_decoder").StringDecoder)().write(Buffer.from([0x61, 0xc3])), "a");
                same(await new Promise((done) => new (require("stream").PassThrough)().on("data", (bytes) => done(String(bytes))).end("x")), "x");
                same([new (require("backbone").Model)({a: 1}).get("a"), new (require("postman-collection").Url)("http://a.example/b").getPath()], [1, "/b"]);
                same([crypto.getRandomValues(new Uint32Array(8)).some(Boolean), crypto.getRandomValues(new Uint8Array(65536)).length], [true, 65536]);
                pm.test("quota", () => pm.expect(() => crypto.getRandomValues(new Uint8Array(65537))).to.throw("65536"));
                pm.test("unknown", () => pm.expect(() => require("fs")).to.throw("Cannot find module 'fs'. Scripts can require only these built-in libraries: ajv, ajv-formats, "));
                _ = 1; same(_, 1);
                """);
        post("Next", "same(typeof _, 'function')");
        passes(28);
    }

    @Test
    void sugarLoadsWhenAScriptCallsOneOfItsMethodsAndLeavesTheNativesAlone() {
        post("Sugar", """
                const {find} = Array.prototype;
                same(["abc".has("b"), [1, 2].sum(), (3).pad(2), Object.isString(""), Date.create("2026-01-02").getDate()], [true, 3, "03", true, 2]);
                same([Array.prototype.find === find, Object.keys([1])], [true, ["0"]]);
                """);
        post("Later", "same(['a b'.capitalize(), [1, 2].all((n) => n > 0), [2, 1].sortBy()], ['A b', true, [1, 2]])");
        passes(3);
    }

    @Test
    void theVisualizerRendersAtMostFiveMegabytes() {
        post("Visualizer", """
                pm.visualizer.set("{{{a}}}", {a: "x".repeat(5 * 2 ** 20)}); pm.visualizer.clear();
                fails(() => pm.visualizer.set("{{{a}}}!", {a: "x".repeat(5 * 2 ** 20)}), "pm.visualizer: the result is larger than 5 MB");
                """);
        passes(1);
    }
}
