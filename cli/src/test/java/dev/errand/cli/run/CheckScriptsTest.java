package dev.errand.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.cli.testing.Project;
import dev.errand.fixtures.BothFormats;
import dev.errand.fixtures.Outcome;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CheckScriptsTest extends BothFormats {
    @ParameterizedTest
    @ValueSource(strings = {WORKSPACE, COLLECTION})
    void checkFollowsLiteralRequiresAndRunsNothing(String target) {
        write("""
                        require("./lib/a"); require("lodash"); require(pm.info.requestName) // require("./comment")
                        try { require("optional") } catch {} pm.require(`@shop/none`)
                        require("./lib/a.js"); require("../up.js")""")
                .file("lib/a.js", "for (;;); require('./a'); require('./b');\n() => require('./gone')")
                .file("lib/b.js", "\nlet a = ;");
        Outcome outcome = new Project(dir).errand("check", target);

        assertThat(outcome.code()).isEqualTo(1);
        assertThat(outcome.out().replace('\\', '/'))
                .contains(
                        "lib/a.js:2:15: Cannot find module './gone'\n",
                        "\nlib/b.js:2:9: SyntaxError: Expected an operand but found ;\n  let a = ;",
                        "Cannot find module '@shop/none'\n",
                        "hint: Save it as packages/@shop/none.js",
                        "Cannot require '../up.js': it leads outside the root folder",
                        "4 problems");
    }
}
