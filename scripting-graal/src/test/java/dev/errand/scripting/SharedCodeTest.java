package dev.errand.scripting;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.fixtures.BothFormats;
import dev.errand.fixtures.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SharedCodeTest extends BothFormats {
    @ParameterizedTest
    @ValueSource(strings = {WORKSPACE, COLLECTION})
    void filesAndPackagesAreFoundAsInNode(String target) {
        new Project(dir)
                .file("lib/a.js", "\uFEFF#!/bin/node\r\nexports.early = 1; exports.b = require('./b'); // end")
                .file("lib/b.js", "module.exports = [require('./a.js').early, require('../rates').vat, __dirname]")
                .file("lib/index.js", "this.name = () => pm.info.requestName + 'a_b'.dasherize()")
                .file("rates.json", "{\"vat\": 19}".getBytes(UTF_16))
                .file("packages/@shop/one.js", "module.exports = require('path').basename('x/one')")
                .file("packages/@shop/two/index.js", "module.exports = pm.require('@shop/one') + 2")
                .file("node_modules/path/index.js", "module.exports = 'installed'")
                .file("node_modules/old/package.json", "{\"main\": \"dist/old\"}")
                .file("node_modules/old/dist/old.js", "module.exports = require('path') + typeof process.env")
                .file("node_modules/@x/new/package.json", """
                        {"exports": {".": {"import": "./n.mjs", "require": "./n.cjs"}, "./*": "./parts/*.js"}}""")
                .file("node_modules/@x/new/n.cjs", "module.exports = 'new'")
                .file("node_modules/@x/new/parts/p.js", "module.exports = 'part'");

        List<String> outcomes = run(target, """
                tests[require("./lib/a").b] = require("./lib/a.js") === require("./lib/../lib/a")
                tests[require("./lib").name()] = true
                tests[require("./lib/").name()] = true
                tests[pm.require("@shop/two")] = true
                tests[pm.require("npm:old@1.2.3")] = typeof process === "undefined"
                tests[pm.require("npm:@x/new@2") + require("@x/new/p")] = true""");

        assertThat(outcomes)
                .containsExactly("+1,19,lib", "+R101a-b", "+R102a-b", "+one2", "+installedobject", "+newpart");
    }

    @ParameterizedTest
    @ValueSource(strings = {WORKSPACE, COLLECTION})
    void aModuleHasOneInstanceForEachUnit(String target) {
        new Project(dir).file("count.js", "let n = 0; module.exports = () => ++n");
        String scripts = "tests[require('./count')()] = true\n".repeat(2);

        assertThat(run(target, scripts, "-n", "2")).containsExactly("+1", "+2", "+3", "+4");
        assertThat(run(target, scripts, "-n", "3", "--parallel", "2"))
                .containsExactly("+1", "+2", "+1", "+2", "+1", "+2");
    }

    @Test
    void anErrorNamesTheModulesFileAndLine() {
        new Project(dir)
                .file("lib/a (1).js", "exports.id = (it) =>\n  it.id;\nexports.call = (f) => f()")
                .file("lib/throws.js", "exports.half = 1;\nthrow new Error('no')")
                .file("lib/syntax.js", "\n\nlet a = ;")
                .file("lib/outer.js", "\nrequire('./gone')")
                .file("lib/esm.js", "// a\nexport const a = 1")
                .file("lib/bad.json", "{\n\"a\": 1,\n}")
                .file("notes.txt", "1");

        List<String> outcomes = run(WORKSPACE, """
                require("./lib/a (1)").id(null)
                try { require("./lib/throws") } catch {} require("./lib/throws")
                require("./lib/a (1)").call(() => { throw new Error("mine") })
                require("./lib/syntax")
                require("./lib/outer")
                require("./lib/esm")
                require("./lib/bad")
                require("./notes.txt")""");

        assertThat(outcomes)
                .containsExactly(
                        "TypeError: Cannot read property 'id' of null (lib/a (1).js:2)",
                        "Error: no (lib/throws.js:2)",
                        "Error: mine",
                        "SyntaxError: Expected an operand but found ; in lib/syntax.js:3",
                        "Error: Cannot find module './gone'. Its path starts from lib/ (lib/outer.js:2)",
                        "SyntaxError: ES modules cannot be loaded; use require and module.exports in lib/esm.js:2",
                        "SyntaxError: Invalid JSON: Unexpected character ('}' (code 125)) in lib/bad.json:3",
                        "Error: Cannot require notes.txt: only CommonJS (.js, .cjs) and .json files are loaded");
    }

    @ParameterizedTest
    @ValueSource(strings = {WORKSPACE, COLLECTION})
    void nothingOutsideTheRootIsRead(String target, @TempDir Path outside) throws IOException {
        Path file = Files.writeString(outside.resolve("index.js"), "tests.read = true");
        Files.createSymbolicLink(dir.resolve("file.js"), file);
        Files.createSymbolicLink(dir.resolve("folder"), outside);
        new Project(dir).file("node_modules/p/package.json", "{\"main\": \"../../folder\"}");
        String up = "../" + outside.getFileName();

        List<String> outcomes =
                run(target, """
                require("./file")
                require("./folder")
                require("p")
                require("%s/index.js")
                require("%s/absent.js")
                pm.require("@a/../../%s")
                require("%s")""".formatted(up, up, up, file.toString().replace('\\', '/')));

        assertThat(outcomes).allMatch(it -> it.contains("leads outside the root folder"));
    }

    @Test
    void aModuleHasAtMostSixteenMegabytes() {
        new Project(dir)
                .file("fits.json", "1" + " ".repeat((16 << 20) - 1))
                .file("large.json", "1" + " ".repeat(16 << 20));

        assertThat(run(WORKSPACE, "tests.a = require('./fits')\nrequire('./large')"))
                .containsExactly("+a", "Error: Cannot require large.json: it is larger than 16 MB");
    }
}
