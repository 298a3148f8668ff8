/** Calls the tools, resources and prompts of Model Context Protocol servers. */
module dev.errand.mcp {
    requires dev.errand.kernel;
    requires dev.errand.support;
    requires tools.jackson.databind;

    exports dev.errand.mcp to
            org.pf4j;
}
