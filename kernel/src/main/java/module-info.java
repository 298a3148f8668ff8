/** The plugin API, the launcher, and behind them the run itself. */
module dev.errand.kernel {
    requires static transitive org.jspecify;

    exports dev.errand.http;
    exports dev.errand.launch;
    exports dev.errand.load;
    exports dev.errand.model;
    exports dev.errand.plan;
    exports dev.errand.plugin;
    exports dev.errand.report;
    exports dev.errand.script;
    exports dev.errand.transport;
    exports dev.errand.kernel.host to
            dev.errand.cli,
            dev.errand.host;
    exports dev.errand.kernel.results to
            dev.errand.testkit;
}
