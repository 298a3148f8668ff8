/** Runs Postman collections as newman runs them. */
@SuppressWarnings("module")
module dev.errand.postman {
    requires dev.errand.kernel;
    requires dev.errand.support;
    requires org.snakeyaml.engine;
    requires tools.jackson.core;
    requires tools.jackson.dataformat.yaml;

    exports dev.errand.postman to
            org.pf4j;
}
