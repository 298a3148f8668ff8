package dev.errand.bundle;

import static java.util.Objects.requireNonNullElse;
import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SUPER;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.RETURN;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodNode;

/** Moves a costly constant that few runs read into a class of its own, so that Java computes it on first use. */
final class LazyConstants {
    private static final String REGEX = "com/oracle/truffle/regex/";
    private static final String PARSER = "tools/jackson/core/base/ParserMinimalBase";

    /**
     * Unicode's tables, which only patterns with {@code \p}, a named group or the flag {@code v} need; and
     * {@code BigDecimal}s, since Java 25 computes large tables for the first one.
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
            Set.of("BD_MIN_INT", "BD_MAX_INT", "BD_MIN_LONG", "BD_MAX_LONG"));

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

    /** The new classes, after {@link #useIn}. They may use private members, so the owner's nest must take them in. */
    static List<ClassNode> extractFrom(ClassNode owner) {
        List<ClassNode> holders = new ArrayList<>();
        if (owner.fields.removeIf(field -> isLazy(owner.name, field.name))) {
            for (MethodNode method : owner.methods) {
                for (AbstractInsnNode instruction : method.instructions.toArray()) {
                    if (instruction instanceof FieldInsnNode store
                            && store.getOpcode() == PUTSTATIC
                            && store.owner.equals(holder(owner.name, store.name))) {
                        holders.add(extract(owner, method.instructions, store));
                    }
                }
            }
        }
        return holders;
    }

    private static ClassNode extract(ClassNode owner, InsnList from, FieldInsnNode store) {
        ClassNode holder = new ClassNode();
        int access = ACC_PUBLIC | ACC_FINAL | ACC_SYNTHETIC;
        holder.visit(owner.version, access | ACC_SUPER, store.owner, null, "java/lang/Object", null);
        holder.visitNestHost(requireNonNullElse(owner.nestHostClass, owner.name));
        holder.visitField(access | ACC_STATIC, store.name, store.desc, null, null);
        MethodNode initialiser = new MethodNode(ACC_STATIC, "<clinit>", "()V", null, null);
        holder.methods.add(initialiser);
        initialiser.visitInsn(RETURN);

        // The value is an expression without branches, which begins after the constant before it.
        AbstractInsnNode next = store;
        do {
            AbstractInsnNode instruction = next;
            next = next.getPrevious();
            if (instruction.getOpcode() >= 0) {
                from.remove(instruction);
                initialiser.instructions.insert(instruction);
            }
        } while (next != null && next.getOpcode() != PUTSTATIC);
        return holder;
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
