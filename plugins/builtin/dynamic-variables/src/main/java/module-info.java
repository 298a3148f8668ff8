/** Variables that get a new value at each use, such as {@code $uuid}. */
module dev.errand.dynamic {
    requires dev.errand.kernel;

    exports dev.errand.dynamic to
            org.pf4j;
}
