/** An example plugin: an HTTP engine on the JDK's client. */
module dev.errand.examples.jdkengine {
    requires dev.errand.kernel;
    requires java.net.http;

    exports dev.errand.examples.jdkengine to
            org.pf4j;
}
