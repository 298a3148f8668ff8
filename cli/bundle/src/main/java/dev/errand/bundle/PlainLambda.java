package dev.errand.bundle;

import static java.util.Objects.requireNonNullElse;
import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SUPER;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.H_INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.H_INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.H_INVOKESTATIC;
import static org.objectweb.asm.Opcodes.H_INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.H_NEWINVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.V11;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Gives a lambda the class that Java would make for it at run time. Only the cache's first layer holds lambdas ready
 * linked, and linking one takes several times as long as loading a class.
 */
final class PlainLambda {
    private static final Type OBJECT = Type.getType(Object.class);
    private static final String SINGLE = "INSTANCE";
    private static final String FACTORY = "make$";

    private final InvokeDynamicInsnNode site;
    private final Type[] captured;
    private final Type functional;
    private final Type declared;
    private final Handle body;
    private final Type[] parameters;
    private final Type self;
    private final ClassNode made = new ClassNode();

    private PlainLambda(InvokeDynamicInsnNode site, String name) {
        this.site = site;
        captured = Type.getArgumentTypes(site.desc);
        functional = Type.getReturnType(site.desc);
        declared = (Type) site.bsmArgs[0];
        body = (Handle) site.bsmArgs[1];
        parameters = ((Type) site.bsmArgs[2]).getArgumentTypes();
        self = Type.getObjectType(name);
    }

    /** The new classes. They call private methods, so the owner's nest must take them in, which needs Java 11. */
    static List<ClassNode> extractFrom(ClassNode owner) {
        List<ClassNode> classes = new ArrayList<>();
        for (MethodNode method : owner.version >= V11 ? owner.methods : List.<MethodNode>of()) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction instanceof InvokeDynamicInsnNode site && isLambda(site.bsm)) {
                    PlainLambda lambda = new PlainLambda(site, owner.name + "$$Fn" + classes.size());
                    if (lambda.needsOnlyCasts()) {
                        method.instructions.set(site, lambda.define(owner));
                        classes.add(lambda.made);
                    }
                }
            }
        }
        return classes;
    }

    private static boolean isLambda(Handle bootstrap) {
        return bootstrap.getOwner().equals("java/lang/invoke/LambdaMetafactory")
                && bootstrap.getName().equals("metafactory");
    }

    /** The few that box, widen or call {@code super} are left to Java. */
    private boolean needsOnlyCasts() {
        List<Type> given = new ArrayList<>(List.of(captured));
        given.addAll(List.of(declared.getArgumentTypes()));
        List<Type> taken = taken();
        for (int i = 0; i < given.size(); i++) {
            if (!castable(given.get(i), taken.get(i))) {
                return false;
            }
        }
        return body.getTag() != H_INVOKESPECIAL
                && (declared.getReturnType().equals(Type.VOID_TYPE) || castable(result(), declared.getReturnType()));
    }

    private static boolean castable(Type from, Type to) {
        return from.equals(to) || (from.getSort() >= Type.ARRAY && to.getSort() >= Type.ARRAY);
    }

    private List<Type> taken() {
        List<Type> types = new ArrayList<>(List.of(Type.getArgumentTypes(body.getDesc())));
        if (body.getTag() != H_INVOKESTATIC && body.getTag() != H_NEWINVOKESPECIAL) {
            types.add(0, Type.getObjectType(body.getOwner()));
        }
        return types;
    }

    private Type result() {
        return body.getTag() == H_NEWINVOKESPECIAL
                ? Type.getObjectType(body.getOwner())
                : Type.getReturnType(body.getDesc());
    }

    /** Gives the instruction that takes the call site's place. */
    private AbstractInsnNode define(ClassNode owner) {
        String name = self.getInternalName();
        String[] interfaces = {functional.getInternalName()};
        made.visit(owner.version, ACC_FINAL | ACC_SUPER | ACC_SYNTHETIC, name, null, "java/lang/Object", interfaces);
        made.visitNestHost(requireNonNullElse(owner.nestHostClass, owner.name));
        Method constructor = defineConstructor();
        defineCall();

        boolean isSingle = captured.length == 0;
        GeneratorAdapter code =
                method(ACC_STATIC, isSingle ? Method.getMethod("void <clinit>()") : new Method(FACTORY, site.desc));
        code.newInstance(self);
        code.dup();
        code.loadArgs();
        code.invokeConstructor(self, constructor);
        if (isSingle) {
            made.visitField(ACC_STATIC | ACC_FINAL, SINGLE, functional.getDescriptor(), null, null);
            code.putStatic(self, SINGLE, functional);
        }
        code.returnValue();
        return isSingle
                ? new FieldInsnNode(GETSTATIC, name, SINGLE, functional.getDescriptor())
                : new MethodInsnNode(INVOKESTATIC, name, FACTORY, site.desc);
    }

    private Method defineConstructor() {
        Method constructor = new Method("<init>", Type.VOID_TYPE, captured);
        GeneratorAdapter code = method(ACC_PRIVATE, constructor);
        code.loadThis();
        code.invokeConstructor(OBJECT, Method.getMethod("void <init>()"));
        for (int i = 0; i < captured.length; i++) {
            made.visitField(ACC_PRIVATE | ACC_FINAL, "captured" + i, captured[i].getDescriptor(), null, null);
            code.loadThis();
            code.loadArg(i);
            code.putField(self, "captured" + i, captured[i]);
        }
        code.returnValue();
        return constructor;
    }

    private void defineCall() {
        GeneratorAdapter code = method(ACC_PUBLIC, new Method(site.name, declared.getDescriptor()));
        if (body.getTag() == H_NEWINVOKESPECIAL) {
            code.newInstance(result());
            code.dup();
        }
        for (int i = 0; i < captured.length; i++) {
            code.loadThis();
            code.getField(self, "captured" + i, captured[i]);
        }
        for (int i = 0; i < parameters.length; i++) {
            code.loadArg(i);
            cast(code, declared.getArgumentTypes()[i], parameters[i]);
        }
        int opcode = switch (body.getTag()) {
            case H_INVOKESTATIC -> INVOKESTATIC;
            case H_INVOKEVIRTUAL -> INVOKEVIRTUAL;
            case H_INVOKEINTERFACE -> INVOKEINTERFACE;
            default -> INVOKESPECIAL;
        };
        code.visitMethodInsn(opcode, body.getOwner(), body.getName(), body.getDesc(), body.isInterface());
        cast(code, result(), declared.getReturnType());
        code.returnValue();
    }

    private static void cast(GeneratorAdapter code, Type from, Type to) {
        if (!from.equals(to) && to.getSort() >= Type.ARRAY) {
            code.checkCast(to);
        }
    }

    private GeneratorAdapter method(int access, Method signature) {
        return new GeneratorAdapter(access, signature, null, null, made);
    }
}
