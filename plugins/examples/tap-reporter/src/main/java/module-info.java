/** An example plugin: reports in the Test Anything Protocol. */
module dev.errand.examples.tap {
    requires dev.errand.kernel;

    exports dev.errand.examples.tap to
            org.pf4j;
}
