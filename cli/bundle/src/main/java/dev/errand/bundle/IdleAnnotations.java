package dev.errand.bundle;

import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Removes an annotation that changes no result, and for which Java would generate a class. */
final class IdleAnnotations {
    /** Lets Netty pass over a handler's method that would only pass the event on. */
    private static final String SKIP = "Lio/netty/channel/ChannelHandlerMask$Skip;";

    private IdleAnnotations() {}

    static boolean removeFrom(ClassNode type) {
        boolean changed = false;
        for (MethodNode method : type.methods) {
            changed |= method.visibleAnnotations != null
                    && method.visibleAnnotations.removeIf(annotation -> annotation.desc.equals(SKIP));
        }
        return changed;
    }
}
