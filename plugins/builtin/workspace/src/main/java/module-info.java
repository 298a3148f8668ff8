/** Reads Zorvik workspaces. */
module dev.errand.workspace {
    requires dev.errand.kernel;
    requires dev.errand.support;
    requires org.snakeyaml.engine;
    requires tools.jackson.dataformat.yaml;

    exports dev.errand.workspace to
            org.pf4j;
}
