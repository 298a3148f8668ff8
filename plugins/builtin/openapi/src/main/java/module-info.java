/** Checks responses against the OpenAPI document that their folder links. */
module dev.errand.openapi {
    requires dev.errand.contract;
    requires dev.errand.kernel;
    requires dev.errand.support;

    exports dev.errand.openapi to
            org.pf4j;
}
