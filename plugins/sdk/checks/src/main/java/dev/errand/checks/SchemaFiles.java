package dev.errand.checks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.jsonschema.Documents;
import dev.errand.jsonschema.Flavour;
import dev.errand.jsonschema.JsonSchema;
import dev.errand.jsonschema.Schemas;
import dev.errand.support.Json;
import dev.errand.support.JsonTrees;
import dev.errand.transport.Send;
import java.nio.file.Path;
import java.util.List;

/** A workspace's JSON Schema files. The validator is loaded only with this class. */
final class SchemaFiles {
    private final Documents documents;
    private final Schemas schemas;

    SchemaFiles(Path root) {
        documents = new Documents(root, "schema");
        schemas = new Schemas(documents, Flavour.STANDARD);
    }

    static SchemaFiles of(Send send) {
        return send.lane().get(SchemaFiles.class, () -> new SchemaFiles(send.root()));
    }

    JsonSchema open(String file) {
        return schemas.at(documents.open(file));
    }

    List<String> problems(String file, Object value, String path) {
        return open(file).problems(JsonTrees.parse(Json.write(value).getBytes(UTF_8)), path);
    }
}
