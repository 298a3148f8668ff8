package dev.errand.bundle;

import static org.objectweb.asm.Opcodes.INVOKESTATIC;

import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Has Truffle call {@link CachePages} as it starts, so that only runs with scripts pay for those pages. */
final class EarlyPages {
    private static final String FIRST_CLASS = "com/oracle/truffle/polyglot/PolyglotImpl";

    private EarlyPages() {}

    static boolean useIn(ClassNode type) {
        if (!type.name.equals(FIRST_CLASS)) {
            return false;
        }
        type.methods.stream()
                .filter(method -> method.name.equals("<clinit>"))
                .findFirst()
                .orElseThrow()
                .instructions
                .insert(new MethodInsnNode(INVOKESTATIC, TruffleCopies.nameOf(CachePages.class), "copy", "()V"));
        return true;
    }
}
