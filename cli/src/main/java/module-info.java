/** The command line and the plugin host. It knows no adapter: PF4J finds them. */
module dev.errand.cli {
    requires dev.errand.kernel;
    requires info.picocli;
    requires jdk.httpserver;
    requires jdk.unsupported;
    requires org.pf4j;
    requires tools.jackson.core;
}
