/** Runs the scenarios of a workspace. */
module dev.errand.scenarios {
    requires dev.errand.checks;
    requires dev.errand.kernel;

    exports dev.errand.scenarios to
            org.pf4j;
}
