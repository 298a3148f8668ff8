/** A library that reads OpenAPI and Swagger documents, and holds responses to them. It has no adapter. */
module dev.errand.contract {
    requires transitive dev.errand.jsonschema;

    exports dev.errand.contract;
}
