/** A library that validates JSON against the schemas in a workspace's files. It has no adapter. */
module dev.errand.jsonschema {
    requires transitive com.networknt.schema;
    requires transitive dev.errand.support;
    requires transitive tools.jackson.databind;
    requires org.snakeyaml.engine;

    exports dev.errand.jsonschema;
}
