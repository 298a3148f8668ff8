/** Sends Socket.IO requests. */
module dev.errand.socketio {
    requires dev.errand.conversation;
    requires dev.errand.support;

    exports dev.errand.socketio to
            org.pf4j;
}
