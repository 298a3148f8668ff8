/** The commands that write workspaces: {@code init} and {@code import}. */
module dev.errand.authoring {
    requires dev.errand.contract;
    requires dev.errand.kernel;
    requires dev.errand.support;
    requires org.snakeyaml.engine;

    exports dev.errand.authoring to
            org.pf4j;
}
