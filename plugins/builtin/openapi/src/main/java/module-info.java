/** Checks responses against the OpenAPI document that their folder links. */
module dev.errand.openapi {
    requires com.networknt.schema;
    requires dev.errand.kernel;
    requires org.snakeyaml.engine;
    requires tools.jackson.databind;

    exports dev.errand.openapi to
            org.pf4j;
}
