/** A library that runs JSONPath queries. It has no adapter. */
module dev.errand.jsonpath {
    requires transitive dev.errand.support;

    exports dev.errand.jsonpath;
}
