/** Sends TCP and UDP requests. */
module dev.errand.sockets {
    requires dev.errand.network;

    exports dev.errand.sockets to
            org.pf4j;
}
