/** The text report: a line for each request as it finishes, then the totals. */
module dev.errand.reports.text {
    requires dev.errand.kernel;
    requires dev.errand.support;

    exports dev.errand.reports.text to
            org.pf4j;
}
