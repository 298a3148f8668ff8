package dev.errand.bundle;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What javac makes of a source gives the same after rewriting, in a loader that verifies it. */
class QuickerClassesTest {
    private static final String IMPORTS = """
            import java.util.*;
            import java.util.function.*;
            import com.oracle.truffle.api.*;
            """;

    @TempDir
    Path folder;

    private void compile(String members) throws Exception {
        compile("Sample", IMPORTS + "public class Sample {" + members + "}");
    }

    private void compile(String name, String text) throws Exception {
        Path source = Files.writeString(folder.resolve(name + ".java"), text);
        String classPath = folder + File.pathSeparator + System.getProperty("java.class.path");
        String[] arguments = {"-proc:none", "-g", "-d", folder.toString(), "-cp", classPath, source.toString()};
        assertThat(ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }

    private String run(boolean assertions) throws Exception {
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            loader.setDefaultAssertionStatus(assertions);
            return String.valueOf(loader.loadClass("Sample").getMethod("run").invoke(null));
        }
    }

    private void assertGives(String expected, String members) throws Exception {
        compile(members);
        assertThat(run(false)).as("as compiled").isEqualTo(expected);
        QuickerClasses.rewrite(List.of(folder));
        assertThat(run(true)).as("as rewritten").isEqualTo(expected);
    }

    private String bytesOf(String className) throws Exception {
        return Files.readString(folder.resolve(className + ".class"), ISO_8859_1);
    }

    @Test
    void lambdasKeepWhatTheyCaptureAndTheirAccess() throws Exception {
        assertGives("[own, 7 2.5 x 9, inner own, default 3, sub]", """
                private String own = "own";
                private String name() { return own; }
                Supplier<String> named() { return () -> name(); }
                static class Sub extends Sample { Supplier<String> named(int unused) { return () -> "sub"; } }
                class Inner { Supplier<String> named() { return () -> "inner " + own; } }
                interface Face { default IntFunction<String> text() { return n -> word() + n; } private String word() { return "default "; } }
                public static Object run() {
                    long wide = 7; double wider = 2.5; String text = "x";
                    LongFunction<String> all = last -> wide + " " + wider + " " + text + " " + last;
                    return List.of(new Sub().named().get(), all.apply(9), new Sample().new Inner().named().get(),
                            new Face() {}.text().apply(3), new Sub().named(0).get());
                }
                """);
        assertThat(bytesOf("Sample") + bytesOf("Sample$Inner") + bytesOf("Sample$Face"))
                .doesNotContain("LambdaMetafactory");
    }

    @Test
    void methodReferencesOfEachKindWork() throws Exception {
        assertGives("[A, 1, [b], 2, c, true, cast]", """
                static Supplier<Object> same() { return Object::new; }
                @SuppressWarnings({"unchecked", "rawtypes"})
                public static Object run() {
                    UnaryOperator<String> virtual = String::toUpperCase;
                    ToIntFunction<List<?>> ofInterface = List::size;
                    Function<List<String>, List<String>> constructor = ArrayList::new;
                    IntFunction<String> ofClass = String::valueOf;
                    List<Object> all = new ArrayList<>(List.of(
                            virtual.apply("a"), ofInterface.applyAsInt(List.of(0)), constructor.apply(List.of("b")), ofClass.apply(2)));
                    Consumer<Object> dropsItsResult = all::add;
                    dropsItsResult.accept("c");
                    all.add(same() == same());
                    try { ((UnaryOperator) virtual).apply(1); } catch (ClassCastException e) { all.add("cast"); }
                    return all;
                }
                """);
        assertThat(bytesOf("Sample")).doesNotContain("LambdaMetafactory");
    }

    @Test
    void referencesThatConvertOrSerializeStillWork() throws Exception {
        assertGives("[3, 5, 4, true]", """
                public static Object run() {
                    Function<String, Integer> boxes = String::length;
                    BinaryOperator<Integer> unboxes = Integer::sum;
                    IntFunction<String> widens = Long::toHexString;
                    Runnable serial = (Runnable & java.io.Serializable) () -> {};
                    return List.of(boxes.apply("abc"), unboxes.apply(2, 3), widens.apply(4), serial instanceof java.io.Serializable);
                }
                """);
    }

    @Test
    void concatenationWritesEachTypeAsJavaDoes() throws Exception {
        assertGives("[<1|2|c|3|4.5|6.5|true|null|null|[C>, \1c]", """
                interface Face { static String of(char[] letters) { return "" + letters; } }
                public static Object run() {
                    byte b = 1; short s = 2; char c = 'c'; long l = 3; float f = 4.5f; double d = 6.5; boolean z = true;
                    String none = null; Object nothing = null;
                    return List.of("<" + b + "|" + s + "|" + c + "|" + l + "|" + f + "|" + d + "|" + z + "|" + none + "|" + nothing
                            + "|" + Face.of(new char[] {'x', 'y'}).substring(0, 2) + ">", "\\1" + c);
                }
                """);
        assertThat(bytesOf("Sample$Face")).doesNotContain("StringConcatFactory");
    }

    @Test
    void assertionsGoAndTheCodeAroundThemStays() throws Exception {
        assertGives("a0a1bcd", """
                static final StringBuilder SEEN = new StringBuilder();
                static boolean note(Object what) { SEEN.append(what); return false; }
                interface Face { static void call() { assert note("!"); note("d"); } }
                static class Plain { static void call() { assert false; } }
                static int endsInRemovedCode() { if (CompilerDirectives.inInterpreter()) return 1; int local = 2; return local; }
                public static Object run() {
                    for (int i = 0; i < 2; i++) { note("a" + i); assert note("!") : "why"; }
                    if (SEEN.length() > 0) { assert note("!") || true; } else { note("!"); assert false; }
                    try { assert note("!"); assert note("!"); } finally { note("b"); }
                    assert switch (SEEN.length()) { case 1 -> true; default -> { try { yield note("!"); } finally { note("!"); } } };
                    synchronized (SEEN) { assert note("!"); note("c"); }
                    Face.call();
                    Plain.call();
                    return SEEN;
                }
                """);
        assertThat(bytesOf("Sample")).doesNotContain("AssertionError", "assertionsDisabled");
        assertThat(bytesOf("Sample$Plain")).doesNotContain("<clinit>");
    }

    @Test
    void hintsToTruffleComeToWhatItsInterpreterAnswers() throws Exception {
        assertGives("[interpreted, not compiled, true, false]", """
                public static Object run() {
                    List<Object> all = new ArrayList<>();
                    CompilerAsserts.neverPartOfCompilation();
                    if (all.isEmpty()) CompilerDirectives.transferToInterpreter();
                    if (all.isEmpty()) CompilerDirectives.transferToInterpreterAndInvalidate();
                    all.add(new StringBuilder(CompilerDirectives.inInterpreter() ? "interpreted" : "!"));
                    all.add(!CompilerDirectives.inCompiledCode() && !all.isEmpty() ? "not compiled" : "!");
                    all.add(CompilerDirectives.inInterpreter());
                    all.add(CompilerDirectives.inCompiledCode());
                    return all;
                }
                """);
        assertThat(bytesOf("Sample")).doesNotContain("com/oracle/truffle");
    }

    @Test
    void constantsWithBranchesAndHandlersAreComputedOnFirstUse() throws Exception {
        compile("PlatformDependent0", """
                package io.netty.util.internal;
                public class PlatformDependent0 {
                    public static final StringBuilder SEEN = new StringBuilder();
                    public static final String EAGER, ALIGN_SLICE, OFFSET_SLICE, ABSOLUTE_PUT_ARRAY, LAST;
                    static String note(String what) { SEEN.append(what); return what; }
                    static {
                        long earlier = 1;
                        EAGER = earlier > 0 ? note("e") : null;
                        if (note("1").isEmpty()) { ALIGN_SLICE = null; } else { ALIGN_SLICE = note("a"); }
                        if (!note("2").isEmpty()) { OFFSET_SLICE = note("b"); } else { OFFSET_SLICE = null; }
                        String value = "c";
                        try { value = note("3").substring(2); } catch (RuntimeException e) { note("!"); }
                        ABSOLUTE_PUT_ARRAY = value;
                        LAST = note("z");
                    }
                }
                """);
        compile("""
                static final StringBuilder SEEN = io.netty.util.internal.PlatformDependent0.SEEN;
                public static Object run() {
                    return List.of(SEEN.toString(), io.netty.util.internal.PlatformDependent0.ABSOLUTE_PUT_ARRAY,
                            io.netty.util.internal.PlatformDependent0.OFFSET_SLICE,
                            io.netty.util.internal.PlatformDependent0.ALIGN_SLICE, SEEN);
                }
                """);
        assertThat(run(false)).isEqualTo("[e1a2b3!z, c, b, a, e1a2b3!z]");
        QuickerClasses.rewrite(List.of(folder));
        assertThat(run(false)).isEqualTo("[ez, c, b, a, ez3!2b1a]");
    }

    @Test
    void aMarkedFieldIsKnownByItsFlagAndKeepsItsAnnotation() throws Exception {
        compile("""
                @com.oracle.truffle.api.nodes.Node.Child Object child;
                @CompilerDirectives.CompilationFinal Object other;
                public static Object run() {
                    return Arrays.stream(Sample.class.getDeclaredFields())
                            .map(field -> field.getName() + " " + field.isEnumConstant() + " " + field.getAnnotations().length)
                            .toList();
                }
                """);
        QuickerClasses.rewrite(List.of(folder));
        assertThat(run(false)).isEqualTo("[child true 1, other false 1]");
    }
}
