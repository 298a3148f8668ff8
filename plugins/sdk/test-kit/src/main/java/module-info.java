/** Tests for plugins. */
module dev.errand.testkit {
    requires transitive dev.errand.kernel;
    requires transitive org.junit.jupiter.api;

    exports dev.errand.testkit;

    opens dev.errand.testkit to
            org.junit.platform.commons;
}
