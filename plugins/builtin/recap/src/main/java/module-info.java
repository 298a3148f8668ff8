/** Tells why a run failed: on stderr, as Markdown, and to GitHub Actions. */
module dev.errand.recap {
    requires dev.errand.kernel;
    requires tools.jackson.core;

    exports dev.errand.recap to
            org.pf4j;
}
