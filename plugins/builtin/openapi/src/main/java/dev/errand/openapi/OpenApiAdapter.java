package dev.errand.openapi;

import dev.errand.plan.Inspection;
import dev.errand.plugin.Adapter;
import dev.errand.plugin.FileKey;
import dev.errand.plugin.Registry;
import dev.errand.transport.ResponseCheck;

/** Registers the test "Matches the API spec". */
public final class OpenApiAdapter implements Adapter {
    @Override
    public String id() {
        return "openapi";
    }

    @Override
    public void register(Registry registry) {
        registry.provide(ResponseCheck.class, "openapi", host -> new ContractCheck(host));
        registry.offer(Inspection.class, "openapi", host -> new ContractCheck(host));
        registry.key(FileKey.of(
                FileKey.Place.FOLDER,
                "openapi.spec",
                FileKey.Type.TEXT,
                "The OpenAPI or Swagger document of this folder's requests, relative to the workspace."));
        registry.key(FileKey.of(
                FileKey.Place.FOLDER,
                "openapi.validate",
                FileKey.Type.FLAG,
                "Whether responses are checked against the document. Default: true."));
        registry.key(FileKey.of(
                FileKey.Place.FOLDER,
                "openapi.source",
                FileKey.Type.ANY,
                "Where the document came from; not used in a run."));
        registry.key(FileKey.request(
                "openapi.operation",
                FileKey.Type.TEXT,
                "The operation that responses must match, such as GET /pets/{id}."));
        registry.key(FileKey.request(
                "openapi.validate", FileKey.Type.FLAG, "False leaves this request's responses unchecked."));
        registry.key(FileKey.request(
                "openapi.removed",
                FileKey.Type.FLAG,
                "Marks an operation that has left the document; its responses are not checked."));
    }
}
