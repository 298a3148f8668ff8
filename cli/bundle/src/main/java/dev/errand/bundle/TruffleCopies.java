package dev.errand.bundle;

import static org.objectweb.asm.Opcodes.ASM9;

import java.io.IOException;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.ClassNode;

/** Gives classes of this package a name in Truffle's jar, where its rewritten classes can reach them. */
final class TruffleCopies {
    static final String PACKAGE = "com/oracle/truffle/api/impl/";

    private static final Remapper MOVE = new Remapper(ASM9) {
        @Override
        public String map(String name) {
            return name.equals(Type.getInternalName(Unsafe.class))
                    ? "sun/misc/Unsafe"
                    : name.replace("dev/errand/bundle/", PACKAGE);
        }
    };

    private TruffleCopies() {}

    static String nameOf(Class<?> original) {
        return MOVE.map(Type.getInternalName(original));
    }

    static ClassNode of(Class<?> original) throws IOException {
        ClassNode copy = new ClassNode();
        new ClassReader(original.getName()).accept(new ClassRemapper(copy, MOVE), 0);
        return copy;
    }
}
