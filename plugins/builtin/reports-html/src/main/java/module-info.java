/** The HTML report: one file that works offline. */
module dev.errand.reports.html {
    requires dev.errand.kernel;
    requires tools.jackson.core;

    exports dev.errand.reports.html to
            org.pf4j;
}
