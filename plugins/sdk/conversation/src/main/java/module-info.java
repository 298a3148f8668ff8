/** A library that the optional plugins bundle. It has no adapter. */
module dev.errand.conversation {
    requires transitive dev.errand.kernel;
    requires dev.errand.jsonpath;

    exports dev.errand.conversation;
}
