package dev.errand.bundle;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_SUPER;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.V17;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** An annotation with its defaults filled in, which can be written as a plain class. */
record AnnotationValue(String type, Map<Method, Object> members) {
    private record EnumConstant(String name) {}

    /** Members that name classes are left out. Truffle reads none of them, and its module could not reach most. */
    static AnnotationValue of(ClassNode declaration, AnnotationNode use) {
        Map<Method, Object> members = new LinkedHashMap<>();
        for (MethodNode member : declaration.methods) {
            if (!member.desc.endsWith("Ljava/lang/Class;")) {
                Object value = member.annotationDefault;
                for (int i = 0; use.values != null && i < use.values.size(); i += 2) {
                    value = use.values.get(i).equals(member.name) ? use.values.get(i + 1) : value;
                }
                members.put(
                        new Method(member.name, member.desc),
                        value instanceof String[] constant ? new EnumConstant(constant[1]) : value);
            }
        }
        return new AnnotationValue(declaration.name, members);
    }

    ClassNode toClass(String name) {
        ClassNode made = new ClassNode();
        made.visit(V17, ACC_FINAL | ACC_SUPER | ACC_SYNTHETIC, name, null, "java/lang/Object", new String[] {type});
        Method constructor = Method.getMethod("void <init>()");
        GeneratorAdapter code = new GeneratorAdapter(0, constructor, null, null, made);
        code.loadThis();
        code.invokeConstructor(Type.getType(Object.class), constructor);
        code.returnValue();
        members.forEach((member, value) -> {
            GeneratorAdapter getter = new GeneratorAdapter(ACC_PUBLIC, member, null, null, made);
            push(getter, member.getReturnType(), value);
            getter.returnValue();
        });
        return made;
    }

    private static void push(GeneratorAdapter code, Type type, Object value) {
        if (value instanceof EnumConstant constant) {
            code.getStatic(type, constant.name(), type);
        } else if (value instanceof List<?> items) {
            code.push(items.size());
            code.newArray(type.getElementType());
            for (int i = 0; i < items.size(); i++) {
                code.dup();
                code.push(i);
                push(code, type.getElementType(), items.get(i));
                code.arrayStore(type.getElementType());
            }
        } else {
            code.visitLdcInsn(value);
        }
    }
}
