/** The auth schemes, one for each value of {@code auth.type}. */
module dev.errand.auth {
    requires dev.errand.kernel;
    requires dev.errand.support;
    requires java.security.sasl;

    exports dev.errand.auth to
            org.pf4j;
}
