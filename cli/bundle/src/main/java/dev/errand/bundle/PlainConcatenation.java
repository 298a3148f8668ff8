package dev.errand.bundle;

import static org.objectweb.asm.Opcodes.ACC_INTERFACE;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;

import java.util.List;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Joins strings with a {@code StringBuilder}, where Java would generate a class at run time. */
final class PlainConcatenation {
    private static final Type BUILDER = Type.getType(StringBuilder.class);

    /** Marks an argument's place in the recipe of {@code StringConcatFactory}. */
    private static final String ARGUMENT = "\1";

    private PlainConcatenation() {}

    static boolean useIn(ClassNode owner) {
        boolean isInterface = (owner.access & ACC_INTERFACE) != 0;
        int count = 0;
        for (MethodNode method : List.copyOf(owner.methods)) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                // Further bootstrap arguments are constants that hold a mark themselves; Java keeps those.
                if (instruction instanceof InvokeDynamicInsnNode site
                        && site.bsm.getOwner().equals("java/lang/invoke/StringConcatFactory")
                        && site.bsmArgs.length == 1) {
                    String name = "concat$" + count++;
                    define(owner, new Method(name, site.desc), (String) site.bsmArgs[0]);
                    method.instructions.set(
                            site, new MethodInsnNode(INVOKESTATIC, owner.name, name, site.desc, isInterface));
                }
            }
        }
        return count > 0;
    }

    private static void define(ClassNode owner, Method method, String recipe) {
        GeneratorAdapter code =
                new GeneratorAdapter(ACC_PRIVATE | ACC_STATIC | ACC_SYNTHETIC, method, null, null, owner);
        code.newInstance(BUILDER);
        code.dup();
        code.invokeConstructor(BUILDER, Method.getMethod("void <init>()"));
        String[] texts = recipe.split(ARGUMENT, -1);
        for (int i = 0; i < texts.length; i++) {
            if (i > 0) {
                code.loadArg(i - 1);
                append(code, method.getArgumentTypes()[i - 1]);
            }
            if (!texts[i].isEmpty()) {
                code.push(texts[i]);
                append(code, Type.getType(String.class));
            }
        }
        code.invokeVirtual(BUILDER, Method.getMethod("String toString()"));
        code.returnValue();
    }

    private static void append(GeneratorAdapter code, Type value) {
        Type parameter = switch (value.getSort()) {
            case Type.BYTE, Type.SHORT -> Type.INT_TYPE;
            case Type.ARRAY, Type.OBJECT ->
                value.equals(Type.getType(String.class)) ? value : Type.getType(Object.class);
            default -> value;
        };
        code.invokeVirtual(BUILDER, new Method("append", BUILDER, new Type[] {parameter}));
    }
}
