package dev.errand.scripting;

import dev.errand.model.Position;
import dev.errand.model.Problem;
import dev.errand.model.Script;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.graalvm.polyglot.Value;

/** Gives the findings of api/lazy/module-check.ts their places in the user's files. */
final class ModuleCheck {
    private ModuleCheck() {}

    static List<Problem> problems(Value findings, Script script, ScriptText text, ModuleFiles files) {
        List<Problem> problems = new ArrayList<>();
        for (long i = 0; i < findings.getArraySize(); i++) {
            Value finding = findings.getArrayElement(i);
            String file = finding.getMember("file").asString();
            String detail = finding.getMember("detail").asString();
            int line = Math.max(1, finding.getMember("line").asInt());
            int column = Math.max(1, finding.getMember("column").asInt());
            String hint = "correct the module here, or just before";
            if (finding.getMember("isRequire").asBoolean()) {
                ScriptText code = file.isEmpty()
                        ? text
                        : Objects.requireNonNull(files.parsed(file).code());
                column = code.sourceColumn(line, column);
                int advice = detail.indexOf(". ", detail.indexOf('\'', detail.indexOf('\'') + 1));
                hint = advice < 0 ? "" : detail.substring(advice + 2);
                detail = advice < 0 ? detail : detail.substring(0, advice);
            }
            Position place = file.isEmpty()
                    ? script.locate(line, column)
                    : new Position(files.root().resolve(file).toString(), line, column);
            problems.add(new Problem(place, detail, hint));
        }
        return problems;
    }
}
