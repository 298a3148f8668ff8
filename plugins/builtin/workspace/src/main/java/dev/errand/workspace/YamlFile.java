package dev.errand.workspace;

import dev.errand.load.KeyRule;
import dev.errand.load.LoadContext;
import dev.errand.model.Failure;
import dev.errand.model.Level;
import dev.errand.model.Node;
import dev.errand.model.Problem;
import dev.errand.model.Script;
import dev.errand.plugin.Host;
import dev.errand.support.yaml.ScalarLocator;
import dev.errand.support.yaml.SourceText;
import dev.errand.support.yaml.YamlTree;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One file of the workspace, read and checked. Reading never throws and tells nobody, so any thread can do it.
 *
 * @param root {@link Node#MISSING} when the file is not YAML at all
 * @param errors why it is unreadable
 */
record YamlFile(SourceText source, Node root, List<Problem> errors, List<Problem> warnings) {
    /** Stands for a file that need not exist, and does not. */
    static final YamlFile ABSENT = new YamlFile(new SourceText("", ""), Node.MISSING, List.of(), List.of());

    static YamlFile read(Place place, Shape shape, Host host) {
        try {
            SourceText source = SourceText.read(place.path(), place.shown());
            Node root = YamlTree.parse(source);
            if (hasScript(root)) {
                host.prepareScripts();
            }
            ShapeCheck check = new ShapeCheck(root, shape);
            for (String key : host.names(KeyRule.class)) {
                if (root.get(key).isPresent() && shape.keys().containsKey(key)) {
                    host.get(KeyRule.class, key).problems(root.get(key)).forEach(check::refuse);
                }
            }
            List<Problem> warnings = new ArrayList<>(check.warnings());
            warnings.addAll(FoldedComments.in(root, source));
            return new YamlFile(source, root, check.errors(), warnings);
        } catch (Failure failure) {
            return broken(failure.problem());
        }
    }

    private static boolean hasScript(Node root) {
        Node scripts = root.get("scripts");
        return !scripts.get("preRequest").text().isBlank()
                || !scripts.get("postResponse").text().isBlank()
                || !root.get("settings").get("repeat").get("condition").text().isBlank();
    }

    static YamlFile broken(Problem problem) {
        return new YamlFile(ABSENT.source, Node.MISSING, List.of(problem), List.of());
    }

    /** The first error, or null. */
    @Nullable
    Problem problem() {
        return errors.isEmpty() ? null : errors.get(0);
    }

    /** Gives the warnings, and under {@code errand check} the errors that the first would hide. */
    void report(LoadContext context) {
        for (Problem warning : warnings) {
            context.host().warn(warning);
        }
        for (int i = 1; context.thorough() && i < errors.size(); i++) {
            context.host().warn(errors.get(i));
        }
    }

    /** Its {@code name}, unless that is blank. */
    String name(String otherwise) {
        String name = root.get("name").text();
        return name.isBlank() ? otherwise : name;
    }

    /** The script in a scalar of this file; null when it is blank. */
    @Nullable
    Script script(Node scalar) {
        return scalar.text().isBlank() ? null : new Script(scalar.text(), new ScalarLocator(source, scalar));
    }

    /** What stands under {@code scripts} for the phase. */
    List<Script> scripts(String phase) {
        Script script = script(root.get("scripts").get(phase));
        return script == null ? List.of() : List.of(script);
    }

    /** The inherited tags and its own. */
    Set<String> tags(Set<String> inherited) {
        List<Node> own = root.get("tags").items();
        if (own.isEmpty()) {
            return inherited;
        }
        Set<String> tags = new HashSet<>(inherited);
        for (Node tag : own) {
            if (!tag.text().isBlank()) {
                tags.add(tag.text().strip());
            }
        }
        return Set.copyOf(tags);
    }

    Level.Builder level(String path, String name, String owner) {
        return Level.builder(path, name, owner)
                .fields(errors.isEmpty() ? root : Node.MISSING)
                .preRequest(scripts("preRequest"))
                .postResponse(scripts("postResponse"));
    }
}
