/** Runs Postman collections as newman runs them. */
@SuppressWarnings("module")
module dev.errand.postman {
    requires dev.errand.kernel;
    requires dev.errand.support;
    requires tools.jackson.core;

    exports dev.errand.postman to
            org.pf4j;
}
