package dev.errand.bundle;

import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.ICONST_1;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.LDC;
import static org.objectweb.asm.Opcodes.NOP;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.Frame;

/**
 * Removes assertions, and hints to Truffle's compiler, which the bundle does not have. They do nothing, yet Java
 * interprets and compiles them, and counts them against inlining.
 */
final class IdleCode {
    private static final String ASSERTIONS_OFF = "$assertionsDisabled";
    private static final String TRUFFLE = "com/oracle/truffle/api/";

    /** What each comes to in an interpreter. */
    private static final Map<String, Integer> HINTS = Map.of(
            TRUFFLE + "CompilerAsserts.neverPartOfCompilation()V", NOP,
            TRUFFLE + "CompilerDirectives.transferToInterpreter()V", NOP,
            TRUFFLE + "CompilerDirectives.transferToInterpreterAndInvalidate()V", NOP,
            TRUFFLE + "CompilerDirectives.inInterpreter()Z", ICONST_1,
            TRUFFLE + "CompilerDirectives.inCompiledCode()Z", ICONST_0);

    private IdleCode() {}

    static boolean removeFrom(ClassNode type) throws AnalyzerException {
        boolean changed = type.fields.removeIf(field -> field.name.equals(ASSERTIONS_OFF));
        for (MethodNode method : type.methods) {
            if (simplify(method.instructions)) {
                removeUnreachable(type, method);
                changed = true;
            }
        }
        // Many classes have an initialiser only for their assertions.
        type.methods.removeIf(method -> method.name.equals("<clinit>")
                && from(method.instructions.getFirst(), null)
                                .filter(one -> one.getOpcode() > NOP)
                                .count()
                        == 1);
        return changed;
    }

    private static boolean simplify(InsnList code) {
        boolean changed = false;
        for (AbstractInsnNode instruction : code.toArray()) {
            if (instruction instanceof FieldInsnNode field && field.name.equals(ASSERTIONS_OFF)) {
                if (field.getOpcode() == GETSTATIC) {
                    replace(code, field, ICONST_1);
                } else {
                    removeAssignment(code, field);
                }
                changed = true;
            } else if (instruction instanceof MethodInsnNode call && call.owner.startsWith(TRUFFLE)) {
                Integer plain = HINTS.get(call.owner + "." + call.name + call.desc);
                if (plain != null) {
                    replace(code, call, plain);
                    changed = true;
                }
            }
        }
        return changed;
    }

    /** An instruction always stays, since two frames must not fall on one place. */
    private static void replace(InsnList code, AbstractInsnNode old, int opcode) {
        if (opcode != NOP
                && old.getNext() instanceof JumpInsnNode jump
                && (jump.getOpcode() == IFEQ || jump.getOpcode() == IFNE)) {
            boolean isTaken = (opcode == ICONST_1) == (jump.getOpcode() == IFNE);
            code.set(jump, isTaken ? new JumpInsnNode(GOTO, jump.label) : new InsnNode(NOP));
            code.remove(old);
        } else {
            code.set(old, new InsnNode(opcode));
        }
    }

    /** javac writes {@code $assertionsDisabled = !Outer.class.desiredAssertionStatus()}. */
    private static void removeAssignment(InsnList code, FieldInsnNode store) {
        AbstractInsnNode first = store;
        while (first.getOpcode() != LDC) {
            first = first.getPrevious();
        }
        from(first, store).toList().forEach(instruction -> remove(code, instruction));
        code.set(store, new InsnNode(NOP));
    }

    private static void removeUnreachable(ClassNode type, MethodNode method) throws AnalyzerException {
        @Nullable Frame<?>[] states = new Analyzer<>(new BasicInterpreter()).analyze(type.name, method);
        AbstractInsnNode[] all = method.instructions.toArray();
        for (int i = 0; i < all.length; i++) {
            if (states[i] == null) {
                remove(method.instructions, all[i]);
            }
        }
        // A variable may have begun in removed code. The bundle keeps no debugging tables anyway.
        method.localVariables = null;
        method.tryCatchBlocks.removeIf(block -> nextCode(block.start).equals(nextCode(block.end)));
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction instanceof JumpInsnNode jump
                    && jump.getOpcode() == GOTO
                    && nextCode(jump.label).equals(nextCode(jump.getNext()))) {
                method.instructions.set(jump, new InsnNode(NOP));
            }
        }
    }

    /** Labels, line numbers and frames are no code. */
    private static Optional<AbstractInsnNode> nextCode(@Nullable AbstractInsnNode start) {
        return from(start, null).filter(one -> one.getOpcode() >= 0).findFirst();
    }

    /** Tables refer to labels, so those stay. */
    private static void remove(InsnList code, AbstractInsnNode instruction) {
        if (!(instruction instanceof LabelNode)) {
            code.remove(instruction);
        }
    }

    private static Stream<AbstractInsnNode> from(@Nullable AbstractInsnNode first, @Nullable AbstractInsnNode end) {
        return Stream.iterate(first, one -> one != null && !one.equals(end), AbstractInsnNode::getNext);
    }
}
