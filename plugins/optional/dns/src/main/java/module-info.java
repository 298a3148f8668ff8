/** Sends DNS queries. */
module dev.errand.dns {
    requires dev.errand.network;
    requires dev.errand.support;
    requires org.dnsjava;

    exports dev.errand.dns to
            org.pf4j;
}
