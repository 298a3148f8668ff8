/** A library of the values, checks and outputs that workspace files write. It has no adapter. */
module dev.errand.checks {
    requires transitive dev.errand.support;
    requires dev.errand.jsonpath;
    requires dev.errand.jsonschema;
    requires java.xml;

    exports dev.errand.checks;
}
