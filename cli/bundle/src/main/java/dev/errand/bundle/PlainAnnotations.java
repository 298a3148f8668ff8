package dev.errand.bundle;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static org.objectweb.asm.Opcodes.ACC_ENUM;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Has Truffle read its annotations from {@link ReadyAnnotations}. Through reflection, Java would parse those of every
 * node class at each start, and generate a class for each type.
 */
final class PlainAnnotations {
    private static final String TRUFFLE = "com/oracle/truffle/api/";
    private static final String READY = TruffleCopies.nameOf(ReadyAnnotations.class);

    private static final Set<String> LISTED = Set.of(
            TRUFFLE + "TruffleLanguage$Registration",
            TRUFFLE + "instrumentation/TruffleInstrument$Registration",
            TRUFFLE + "library/GenerateLibrary",
            TRUFFLE + "library/ExportLibrary");
    private static final String REPEATED = TRUFFLE + "library/ExportLibrary$Repeat";

    /** Like an assertion, it only catches mistakes in a language's code, so no class is listed as having it. */
    private static final String IDLE = TRUFFLE + "nodes/DenyReplace";

    /** Too many fields have these to list them. They get a flag that no compiler gives to an object's field. */
    private static final Set<String> MARKS = Set.of(
            TRUFFLE + "nodes/Node$Child",
            TRUFFLE + "nodes/Node$Children",
            TRUFFLE + "object/DynamicObject$DynamicField");

    private static final Set<String> READERS_OF_MARKS =
            Set.of(TRUFFLE + "nodes/NodeClassImpl", TRUFFLE + "object/LayoutImpl$LayoutInfo");

    private record Use(String className, AnnotationNode annotation) {}

    private final Map<String, ClassNode> declarations = new HashMap<>();
    private final List<Use> uses = new ArrayList<>();

    boolean useIn(ClassNode type) {
        if (LISTED.contains(type.name)) {
            declarations.put(type.name, type);
        }
        orNone(type.visibleAnnotations).forEach(annotation -> note(type, annotation));
        boolean changed = false;
        for (FieldNode field : type.fields) {
            if (orNone(field.visibleAnnotations).stream().anyMatch(one -> MARKS.contains(nameOf(one)))) {
                field.access |= ACC_ENUM;
                changed = true;
            }
        }
        for (MethodNode method : type.methods) {
            for (AbstractInsnNode instruction : method.instructions) {
                changed |= instruction instanceof MethodInsnNode call && redirect(type, call);
            }
        }
        return changed;
    }

    private void note(ClassNode type, AnnotationNode annotation) {
        if (LISTED.contains(nameOf(annotation))) {
            uses.add(new Use(Type.getObjectType(type.name).getClassName(), annotation));
        } else if (nameOf(annotation).equals(REPEATED)) {
            ((List<?>) annotation.values.get(1)).forEach(one -> note(type, (AnnotationNode) one));
        }
    }

    private static boolean redirect(ClassNode caller, MethodInsnNode call) {
        if (!call.name.equals("getAnnotation") && !call.name.equals("getAnnotationsByType")) {
            return false;
        }
        Type result;
        if (call.owner.equals("java/lang/reflect/Field") && READERS_OF_MARKS.contains(caller.name)) {
            result = Type.getType(Object.class);
        } else if (call.owner.equals("java/lang/Class")
                && call.getPrevious() instanceof LdcInsnNode argument
                && argument.cst instanceof Type wanted
                && (LISTED.contains(wanted.getInternalName()) || IDLE.equals(wanted.getInternalName()))) {
            result = Type.getReturnType(call.desc);
        } else {
            return false;
        }
        call.desc = Type.getMethodDescriptor(result, Type.getObjectType(call.owner), Type.getType(Class.class));
        call.owner = READY;
        call.setOpcode(INVOKESTATIC);
        return true;
    }

    /** The classes that Truffle needs, once all others have been seen. */
    List<ClassNode> table() throws IOException {
        ClassNode table = TruffleCopies.of(ReadyAnnotations.class);
        MethodNode filling = new MethodNode(0, "fill", "()V", null, null);
        GeneratorAdapter code = new GeneratorAdapter(filling, filling.access, filling.name, filling.desc);
        Map<AnnotationValue, ClassNode> classes = new LinkedHashMap<>();
        for (Use use : uses) {
            ClassNode declaration = requireNonNull(declarations.get(nameOf(use.annotation())));
            ClassNode plain = classes.computeIfAbsent(
                    AnnotationValue.of(declaration, use.annotation()),
                    value -> value.toClass(READY + "$$" + classes.size()));
            code.push(use.className());
            code.newInstance(Type.getObjectType(plain.name));
            code.dup();
            code.invokeConstructor(Type.getObjectType(plain.name), Method.getMethod("void <init>()"));
            code.invokeStatic(
                    Type.getObjectType(READY), Method.getMethod("void add(String, java.lang.annotation.Annotation)"));
        }
        for (MethodNode method : table.methods) {
            if (method.name.equals("<clinit>")) {
                method.instructions.insertBefore(method.instructions.getLast(), filling.instructions);
            }
        }
        List<ClassNode> all = new ArrayList<>(classes.values());
        all.add(table);
        return all;
    }

    private static String nameOf(AnnotationNode annotation) {
        return Type.getType(annotation.desc).getInternalName();
    }

    private static List<AnnotationNode> orNone(@Nullable List<AnnotationNode> annotations) {
        return requireNonNullElse(annotations, List.of());
    }
}
