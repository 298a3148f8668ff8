/** A library of small parts that several adapters need. It has no adapter. */
module dev.errand.support {
    requires transitive dev.errand.kernel;
    requires tools.jackson.core;
    requires static org.snakeyaml.engine;
    requires static tools.jackson.databind;
    requires static tools.jackson.dataformat.yaml;

    exports dev.errand.support;
    exports dev.errand.support.yaml;
}
