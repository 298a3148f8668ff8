/** The plugin host, which every client of the launcher shares. It knows no adapter: PF4J finds them. */
module dev.errand.host {
    requires transitive dev.errand.kernel;
    requires org.pf4j;

    exports dev.errand.host to
            dev.errand.cli,
            dev.errand.jupiter;
}
