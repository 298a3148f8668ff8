/** The auth schemes, one for each value of {@code auth.type}. */
module dev.errand.auth {
    requires dev.errand.kernel;
    requires tools.jackson.databind;

    exports dev.errand.auth to
            org.pf4j;
}
