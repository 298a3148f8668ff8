package dev.errand.bundle;

import static java.util.Objects.requireNonNullElse;
import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SUPER;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.NOP;
import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.RETURN;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;

/** Moves a costly constant that few runs read into a class of its own, so that Java computes it on first use. */
final class LazyConstants {
    private static final String REGEX = "com/oracle/truffle/regex/";
    private static final String PARSER = "tools/jackson/core/base/ParserMinimalBase";

    /**
     * Unicode's tables, which only patterns with {@code \p}, a named group or the flag {@code v} need;
     * {@code BigDecimal}s, since Java 25 computes large tables for the first one; and Netty's method handles for
     * buffers outside the heap, for which Java generates classes.
     */
    private static final Map<String, Set<String>> RARELY_READ = Map.of(
            REGEX + "flavor/js/ECMAScriptFlavor",
            Set.of("UNICODE"),
            REGEX + "flavor/python/PythonFlavor",
            Set.of("UNICODE"),
            REGEX + "flavor/ruby/RubyFlavor",
            Set.of("UNICODE"),
            REGEX + "flavor/js/JSRegexLexer",
            Set.of("ID_START", "ID_CONTINUE"),
            REGEX + "charset/Constants",
            Set.of("WORD_CHARS_UNICODE_SETS_IGNORE_CASE", "NON_WORD_CHARS_UNICODE_SETS_IGNORE_CASE"),
            REGEX + "tregex/parser/CaseFoldData",
            Set.of("UNFOLDING_TRIE_RUBY", "UNFOLDING_TRIE_ORACLE_DB", "UNFOLDING_TRIE_ORACLE_DB_AI"),
            "com/oracle/truffle/js/runtime/builtins/intl/JSDurationFormat",
            Set.of("BD_1E3", "BD_1E6", "BD_1E9"),
            PARSER,
            Set.of("BD_MIN_INT", "BD_MAX_INT", "BD_MIN_LONG", "BD_MAX_LONG"),
            "io/netty/util/internal/PlatformDependent0",
            Set.of(
                    "ALIGN_SLICE",
                    "OFFSET_SLICE",
                    "ABSOLUTE_PUT_BUFFER",
                    "ABSOLUTE_PUT_ARRAY",
                    "MEMORY_SEGMENT_ADDRESS_OF_BUFFER",
                    "SPLITTABLE_RANDOM_NEXT_BYTES"),
            "io/netty/buffer/EmptyByteBuf",
            Set.of("EMPTY_BYTE_BUFFER", "EMPTY_BYTE_BUFFER_ADDRESS"));

    private LazyConstants() {}

    /** Has a class read and write the constants in their new places. */
    static boolean useIn(ClassNode type) {
        boolean changed = false;
        for (MethodNode method : type.methods) {
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction instanceof FieldInsnNode field && isLazy(field.owner, field.name)) {
                    field.owner = holder(field.owner, field.name);
                    changed = true;
                }
            }
        }
        return changed;
    }

    /**
     * The new classes, after {@link #useIn}. They may use private members, so the owner's nest must take them in.
     * Netty's class format has no nests, so its constants must use none.
     */
    static List<ClassNode> extractFrom(ClassNode owner) {
        List<ClassNode> holders = new ArrayList<>();
        for (FieldNode field : List.copyOf(owner.fields)) {
            if (isLazy(owner.name, field.name)) {
                owner.fields.remove(field);
                holders.add(extract(owner, field));
            }
        }
        return holders;
    }

    private static ClassNode extract(ClassNode owner, FieldNode field) {
        ClassNode holder = new ClassNode();
        int access = ACC_PUBLIC | ACC_FINAL | ACC_SYNTHETIC;
        holder.visit(owner.version, access | ACC_SUPER, holder(owner.name, field.name), null, "java/lang/Object", null);
        holder.visitNestHost(requireNonNullElse(owner.nestHostClass, owner.name));
        holder.visitField(access | ACC_STATIC, field.name, field.desc, null, null);
        MethodNode initialiser = owner.methods.stream()
                .filter(method -> method.name.equals("<clinit>"))
                .findFirst()
                .orElseThrow();
        holder.methods.add(cut(statementFor(holder.name, initialiser.instructions), initialiser));

        ClassWriter framed = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        holder.accept(framed);
        ClassNode whole = new ClassNode();
        new ClassReader(framed.toByteArray()).accept(whole, 0);
        return whole;
    }

    private static MethodNode cut(List<AbstractInsnNode> statement, MethodNode from) {
        MethodNode to = new MethodNode(ACC_STATIC, "<clinit>", "()V", null, null);
        // Two frames must not fall on one place.
        from.instructions.insertBefore(statement.get(0), new InsnNode(NOP));
        LabelNode end = new LabelNode();
        for (AbstractInsnNode instruction : statement) {
            from.instructions.remove(instruction);
            to.instructions.add(instruction);
            if (instruction instanceof JumpInsnNode jump && !statement.contains(jump.label)) {
                jump.label = end;
            }
        }
        to.instructions.add(end);
        to.visitInsn(RETURN);
        from.tryCatchBlocks.stream()
                .filter(block -> statement.contains(block.handler))
                .forEach(to.tryCatchBlocks::add);
        from.tryCatchBlocks.removeAll(to.tryCatchBlocks);
        // The bundle keeps no debugging tables anyway.
        from.localVariables = null;
        return to;
    }

    /** It begins after the constant before it, may store in each of its branches, and must read no earlier variable. */
    private static List<AbstractInsnNode> statementFor(String holder, InsnList initialiser) {
        List<AbstractInsnNode> statement = new ArrayList<>();
        int length = 0;
        for (AbstractInsnNode instruction : initialiser) {
            if (instruction.getOpcode() > NOP || !statement.isEmpty()) {
                statement.add(instruction);
            }
            if (instruction instanceof FieldInsnNode store && store.getOpcode() == PUTSTATIC) {
                if (store.owner.equals(holder)) {
                    length = statement.size();
                } else if (length == 0) {
                    statement.clear();
                }
            }
        }
        return statement.subList(0, length);
    }

    private static boolean isLazy(String owner, String field) {
        return RARELY_READ.getOrDefault(declarer(owner), Set.of()).contains(field);
    }

    /** A subclass reads an inherited constant under its own name. */
    private static String declarer(String owner) {
        return owner.startsWith("tools/jackson/") && owner.contains("Parser") ? PARSER : owner;
    }

    private static String holder(String owner, String field) {
        return declarer(owner) + "$$" + field;
    }
}
