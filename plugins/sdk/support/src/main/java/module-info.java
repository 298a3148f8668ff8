/** A library of small parts that several adapters need. It has no adapter. */
module dev.errand.support {
    requires transitive dev.errand.kernel;
    requires tools.jackson.core;
    requires static tools.jackson.databind;

    exports dev.errand.support;
}
