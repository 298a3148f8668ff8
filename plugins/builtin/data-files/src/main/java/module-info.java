/** Reads rows from CSV and JSON files, and variables from dotenv files. */
module dev.errand.datafiles {
    requires dev.errand.kernel;
    requires tools.jackson.core;

    exports dev.errand.datafiles to
            org.pf4j;
}
