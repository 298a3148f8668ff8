package dev.errand.workspace;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.errand.load.Document;
import dev.errand.load.LoadContext;
import dev.errand.model.Failure;
import dev.errand.model.Node;
import dev.errand.model.Position;
import dev.errand.model.Problem;
import dev.errand.model.Script;
import dev.errand.model.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;

/** A YAML file of the workspace that is another adapter's to understand. */
record OtherFile(String path, Position place, YamlFile file, LoadContext workspace) implements Document {
    static List<Document> under(Place folder, LoadContext workspace) {
        List<Document> documents = new ArrayList<>();
        Deque<RequestScan.Found> left = new ArrayDeque<>(RequestScan.of(folder, workspace.host()));
        for (RequestScan.Found found = left.poll(); found != null; found = left.poll()) {
            Place file = found.file();
            if (found.children() != null) {
                left.addAll(found.children());
            } else if (file == null) {
                throw new Failure(requireNonNull(found.unlisted()));
            } else {
                documents.add(new OtherFile(
                        found.path(),
                        new Position(file.shown(), 1, 1),
                        YamlFile.read(file, Shape.anything(), workspace.host()),
                        workspace));
            }
        }
        return documents;
    }

    @Override
    public Node root() {
        return file.root();
    }

    @Override
    public List<Problem> errors() {
        return file.errors();
    }

    @Override
    public List<Problem> warnings() {
        return file.warnings();
    }

    @Override
    public Script script(Node scalar) {
        return requireNonNullElse(file.script(scalar), Script.at("", scalar.position()));
    }

    @Override
    public List<Map<String, Value>> rows(Node dataFile) {
        return new DataRows(Node.MISSING, dataFile, workspace).read();
    }
}
