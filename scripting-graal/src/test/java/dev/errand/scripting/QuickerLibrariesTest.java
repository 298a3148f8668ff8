package dev.errand.scripting;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.fixtures.BothFormats;
import java.io.IOException;
import java.io.Writer;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.json.JsonMapper;

/** Java or the build does the common work of some libraries. Their own code is the reference. */
class QuickerLibrariesTest extends BothFormats {
    @ParameterizedTest
    @CsvSource({WORKSPACE + ",crypto-js", COLLECTION + ",crypto-js3"})
    void cryptoJsAnswersAsItsOwnCodeDoes(String target, String version) throws IOException {
        agrees(target, "cryptoCall, CryptoJS, %s, 1200".formatted(untouched(version + "/crypto-js.js", "{}")));
    }

    @Test
    void bufferAnswersAsItsOwnCodeDoes() throws IOException {
        String base64 = "{'base64-js': %s}".formatted(untouched("base64-js/index.js", "{}"));
        agrees(WORKSPACE, "bufferCall, Buffer, %s.Buffer, 2000".formatted(untouched("buffer/index.js", base64)));
    }

    /** Only what is no string goes straight to xml2js. */
    @ParameterizedTest
    @ValueSource(strings = {WORKSPACE, COLLECTION})
    void xml2JsonAnswersAsXml2jsDoes(String target) throws IOException {
        agrees(target, "xmlCall, xml2Json, (xml) => xml2Json(new String(xml)), 2000");
    }

    @ParameterizedTest
    @ValueSource(strings = {WORKSPACE, COLLECTION})
    void parseStringAnswersAsItsOwnCodeDoes(String target) throws IOException {
        findsNoDifference(target, "compare(parserCall, String, (xml) => new String(xml), 400)", 300);
    }

    @ParameterizedTest
    @ValueSource(strings = {WORKSPACE, COLLECTION})
    void parseStringReadsOrdinaryXmlWithoutItsParser(String target) {
        String script = """
                const parser = new (require("xml2js").Parser)();
                parser.saxParser.onopentag = () => { throw new Error("the library ran") };
                parser.parseString("<a><b> 1</b></a>", (_, tree) => pm.test("tree", () => pm.expect(tree).to.eql({a: {b: [" 1"]}})));
                """;

        assertThat(run(target, script.replace('\n', '¶'))).containsExactly("+tree");
    }

    @ParameterizedTest
    @ValueSource(strings = {WORKSPACE, COLLECTION})
    void ordinaryXmlNeedsNoXml2js(String target) {
        String script = """
                require("xml2js").Parser.prototype.parseString = () => { throw new Error("the library ran") };
                const soap = `\\ufeff<?xml version="1.0"?>\\r\\n<s:Envelope\\r\\n xmlns:s="urn:s">\\r\\n <id> 1 </id><id/>\\r\\n</s:Envelope>\\r\\n`;
                pm.test("soap", () => pm.expect(xml2Json(soap)).to.eql({"s:Envelope": {$: {"xmlns:s": "urn:s"}, id: ["1", ""]}}));
                pm.test("long", () => pm.expect(xml2Json(`<a>${"&lt;".repeat(2e5)}<![CDATA[<b>]]></a>`).a).to.have.length(200003));
                """;

        assertThat(run(target, script.replace('\n', '¶'))).containsExactly("+soap +long");
    }

    @ParameterizedTest
    @ValueSource(strings = {WORKSPACE, COLLECTION})
    void xml2JsonHeedsChangedDefaultsOfXml2js(String target) {
        String script = """
                require("xml2js").defaults["0.2"].mergeAttrs = true;
                pm.test("merged", () => pm.expect(xml2Json('<a b="1"/>')).to.eql({a: {b: "1"}}));
                """;

        assertThat(run(target, script.replace('\n', '¶'))).containsExactly("+merged");
    }

    /** Asking for a draft by its id has Ajv compile that itself. */
    @ParameterizedTest
    @CsvSource({
        COLLECTION + ",ajv,http://json-schema.org/draft-07/schema",
        WORKSPACE + ",ajv,http://json-schema.org/draft-07/schema",
        WORKSPACE + ",ajv/dist/2019,https://json-schema.org/draft/2019-09/schema",
        WORKSPACE + ",ajv/dist/2020,https://json-schema.org/draft/2020-12/schema"
    })
    void ajvJudgesSchemasAsItsOwnDraftDoes(String target, String module, String draft) throws IOException {
        agrees(target, """
                schemaCall, ...((Ajv) => {
                  const ready = new Ajv(), own = new Ajv();
                  ready.validate = () => "left to Ajv";
                  const expected = (schema) => own.validate("%s", schema) || "left to Ajv";
                  return [(schema) => ready.validateSchema(schema), expected];
                })(require("%s")), 1000""".formatted(draft, module));
    }

    /** The values are from RFC 1321, 4231 and 6070, and from NIST's SP 800-38A. */
    @ParameterizedTest
    @ValueSource(strings = {WORKSPACE, COLLECTION})
    void ordinaryCallsNeedNoneOfTheirLoops(String target) {
        String script = """
                const {algo, enc, pad} = CryptoJS, refuse = () => { throw new Error("a loop of the library ran") };
                algo.MD5._doProcessBlock = algo.SHA1._doProcessBlock = algo.SHA256._doProcessBlock = algo.AES._doProcessBlock = refuse;
                enc.Latin1.parse = enc.Latin1.stringify = Buffer.prototype.write = refuse;
                const gives = (name, expected, make) => pm.test(name, () => pm.expect(String(make())).to.equal(expected));
                gives("hash", "900150983cd24fb0d6963f7d28e17f72", () => CryptoJS.MD5("abc"));
                gives("hmac", "5bdcc146bf60754e6a042426089575c75a003f089d2739839dec58b964ec3843",
                  () => CryptoJS.HmacSHA256("what do ya want for nothing?", enc.Utf8.parse("Jefe")));
                gives("pbkdf2", "4b007901b765489abead49d926f721d065a429c1",
                  () => CryptoJS.PBKDF2("password", "salt", {keySize: 5, iterations: "4096", hasher: algo.SHA1}));
                const key = enc.Hex.parse("2b7e151628aed2a6abf7158809cf4f3c"), iv = enc.Hex.parse("000102030405060708090a0b0c0d0e0f");
                gives("aes", "7649abac8119b246cee98e9b12e9197d",
                  () => CryptoJS.AES.encrypt(enc.Hex.parse("6bc1bee22e409f96e93d7e117393172a"), key, {iv, padding: pad.NoPadding}).ciphertext);
                gives("text", "né", () => CryptoJS.AES.decrypt(String(CryptoJS.AES.encrypt("né", key, {iv})), key, {iv}).toString(enc.Utf8));
                gives("buffer", "né", () => Buffer.from(Buffer.from("né").toString("base64"), "base64"));
                """;

        assertThat(run(target, script.replace('\n', '¶'))).containsExactly("+hash +hmac +pbkdf2 +aes +text +buffer");
    }

    @Test
    void postmanCollectionAnswersAsItDoesInNode() throws Exception {
        agreesWithNode(COLLECTION, "modelCall, require('postman-collection'), 800", "", 600);
    }

    @Test
    void theFormatsOfAjv6AnswerAsTheyDoInNode() throws Exception {
        String call = "formatCall, (format) => new (require('ajv'))({format, unknownFormats: ['duration']}), 60";
        agreesWithNode(COLLECTION, call, "ajv6", 40);
    }

    @Test
    void theFormatsOfAjv8AnswerAsTheyDoInNode() throws Exception {
        String call = "formatCall, (mode) => require('ajv-formats')(new (require('ajv'))({strict: false}), {mode}), 60";
        agreesWithNode(WORKSPACE, call, "ajv", 40);
    }

    @Test
    void aFormatOfAjvIsStillARegularExpression() {
        String script = """
                const email = require("ajv-formats").get("email");
                pm.test("pattern", () => pm.expect([email instanceof RegExp, email.test("a@b.test"), "a".match(email), email.flags])
                  .to.eql([true, true, null, "i"]));
                """;

        assertThat(run(WORKSPACE, script.replace('\n', '¶'))).containsExactly("+pattern");
    }

    @ParameterizedTest
    @ValueSource(strings = {WORKSPACE, COLLECTION})
    void lodashStillKnowsABuffer(String target) {
        String script = """
                const {cloneDeep, isBuffer} = require("lodash"), bytes = Buffer.from("ab"), copy = cloneDeep(bytes);
                pm.test("buffer", () => pm.expect([[copy, new Uint8Array(1), null].map(isBuffer), String(copy)])
                  .to.eql([[true, false, false], "ab"]));
                """;

        assertThat(run(target, script.replace('\n', '¶'))).containsExactly("+buffer");
    }

    @Test
    void ajv6KnowsItsDraftByIdAndByContent() {
        String script = """
                const ajv = new (require("ajv"))(), draft = ajv.getSchema("http://json-schema.org/draft-07/schema");
                pm.test("same", () => pm.expect(ajv.compile(JSON.parse(JSON.stringify(draft.schema)))).to.equal(draft));
                pm.test("judges", () => pm.expect([draft({type: "null"}), draft({type: "text"})]).to.eql([true, false]));
                """;

        assertThat(run(COLLECTION, script.replace('\n', '¶'))).containsExactly("+same +judges");
    }

    private void agrees(String target, String arguments) throws IOException {
        findsNoDifference(target, "compare(%s)".formatted(arguments), 900);
    }

    /** Engines word their own errors differently, so only an error's name counts. */
    private void agreesWithNode(String target, String arguments, String packageOfAjv, int answered) throws Exception {
        String answers = "answers(%s, (error) => error.name)".formatted(arguments);
        Process node = new ProcessBuilder("node", "--input-type=commonjs")
                .redirectError(Redirect.INHERIT)
                .start();
        try (Writer in = node.outputWriter(UTF_8)) {
            in.write(calls());
            in.write("console.log(JSON.stringify(%s))".formatted(answers.replace("'ajv'", "'" + packageOfAjv + "'")));
        }
        String expected = new String(node.getInputStream().readAllBytes(), UTF_8).strip();
        assertThat(node.waitFor()).isZero();
        findsNoDifference(target, "disagreements(%s, %s)".formatted(answers, expected), answered);
    }

    private void findsNoDifference(String target, String comparison, int answered) throws IOException {
        String script = calls() + """
                const {differing, answered} = %s;
                pm.test(differing.slice(0, 3).join("; ") || "same", () => pm.expect(answered).to.be.above(%d));
                """.formatted(comparison, answered);

        assertThat(run(target, script.replace('\n', '¶'))).containsExactly("+same");
    }

    private static String calls() throws IOException {
        Path folder = Path.of("src/test/resources");
        return Files.readString(folder.resolve("quicker-libraries.js"))
                + Files.readString(folder.resolve("rebuilt-libraries.js"));
    }

    /** An expression for what a file of an npm package exports. */
    private static String untouched(String file, String imports) throws IOException {
        String code = JsonMapper.shared().writeValueAsString(Files.readString(Path.of("node_modules", file)));
        return "((module) => (Function('module', 'exports', 'require', %s)(module, module.exports, (name) => (%s)[name]), module.exports))({exports: {}})"
                .formatted(code, imports);
    }
}
