/** The command line. */
module dev.errand.cli {
    requires dev.errand.host;
    requires info.picocli;
    requires jdk.httpserver;
    requires jdk.unsupported;
    requires tools.jackson.core;
}
