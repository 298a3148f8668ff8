/** Runs the checks and outputs of requests and their folders. */
module dev.errand.requestchecks {
    requires dev.errand.checks;
    requires dev.errand.kernel;

    exports dev.errand.requestchecks to
            org.pf4j;
}
