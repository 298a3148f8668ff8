/** The JUnit XML report. */
module dev.errand.reports.junit {
    requires dev.errand.kernel;
    requires dev.errand.support;

    exports dev.errand.reports.junit to
            org.pf4j;
}
