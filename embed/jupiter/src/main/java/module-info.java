/** Runs suites as JUnit Jupiter tests. errand itself is carried inside, and gets a class loader of its own. */
module dev.errand.jupiter {
    requires transitive org.junit.jupiter.api;
    requires static dev.errand.host;

    exports dev.errand.jupiter;
}
