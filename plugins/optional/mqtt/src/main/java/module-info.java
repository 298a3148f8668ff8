/** Sends MQTT requests. */
module dev.errand.mqtt {
    requires dev.errand.network;
    requires io.netty.codec.mqtt;

    exports dev.errand.mqtt to
            org.pf4j;
}
