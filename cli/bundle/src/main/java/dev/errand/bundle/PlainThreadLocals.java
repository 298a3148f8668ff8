package dev.errand.bundle;

import java.util.Set;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Has Truffle keep a thread's context and call stack in {@link ThreadCells}. Each call of a script's function looks them
 * up several times, and under C1 each look into a {@link ThreadLocal} calls native code.
 */
final class PlainThreadLocals {
    private static final Set<String> USERS = Set.of(
            TruffleCopies.PACKAGE + "DefaultTruffleRuntime", TruffleCopies.PACKAGE + "DefaultContextThreadLocal");

    private PlainThreadLocals() {}

    static boolean useIn(ClassNode type) {
        if (!USERS.contains(type.name)) {
            return false;
        }
        type.fields.forEach(field -> field.desc = replaced(field.desc));
        for (MethodNode method : type.methods) {
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction instanceof FieldInsnNode field) {
                    field.desc = replaced(field.desc);
                } else if (instruction instanceof MethodInsnNode call) {
                    call.owner = replaced(call.owner);
                } else if (instruction instanceof TypeInsnNode creation) {
                    creation.desc = replaced(creation.desc);
                }
            }
        }
        return true;
    }

    private static String replaced(String type) {
        return type.replace("java/lang/ThreadLocal", TruffleCopies.nameOf(ThreadCells.class));
    }
}
