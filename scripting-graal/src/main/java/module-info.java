/** The script sandbox and the {@code pm} API, on GraalJS. */
module dev.errand.scripting {
    requires dev.errand.kernel;
    requires java.xml;
    requires org.graalvm.js;
    requires org.graalvm.polyglot;
    requires org.graalvm.truffle;
    requires tools.jackson.core;

    exports dev.errand.scripting to
            org.pf4j;
}
