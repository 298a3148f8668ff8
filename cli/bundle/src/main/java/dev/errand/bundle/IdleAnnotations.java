package dev.errand.bundle;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** Removes annotations that change no result. To look for one, Java parses all beside it, and generates a class for each type. */
final class IdleAnnotations {
    private static final Set<String> IDLE = Set.of(
            // For Truffle's compiler, and for the makers of native images.
            "Lcom/oracle/truffle/api/CompilerDirectives$CompilationFinal;",
            "Lcom/oracle/truffle/api/dsl/InlineSupport$UnsafeAccessedField;",
            // Lets Netty pass over a handler's method that would only pass the event on.
            "Lio/netty/channel/ChannelHandlerMask$Skip;");

    private static final Set<String> GENERATED_BY = Set.of("Lcom/oracle/truffle/api/dsl/GeneratedBy;");
    private static final String READS_GENERATED_BY = "com/oracle/truffle/api/library/LibraryExport";

    private IdleAnnotations() {}

    static boolean removeFrom(ClassNode type) {
        boolean changed = !READS_GENERATED_BY.equals(type.superName) && remove(type.visibleAnnotations, GENERATED_BY);
        for (FieldNode field : type.fields) {
            changed |= remove(field.visibleAnnotations, IDLE);
        }
        for (MethodNode method : type.methods) {
            changed |= remove(method.visibleAnnotations, IDLE);
        }
        return changed;
    }

    private static boolean remove(@Nullable List<AnnotationNode> annotations, Set<String> types) {
        return annotations != null && annotations.removeIf(annotation -> types.contains(annotation.desc));
    }
}
