package dev.errand.bundle;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;

/** Rewrites the classes of jars so that they do the same with less work at each start. */
final class QuickerClasses {
    private QuickerClasses() {}

    public static void main(String[] jars) throws IOException, AnalyzerException {
        List<FileSystem> opened = new ArrayList<>();
        for (String name : jars) {
            opened.add(FileSystems.newFileSystem(Path.of(name), Map.of("noCompression", true)));
        }
        rewrite(opened.stream().map(jar -> jar.getPath("/")).toList());
        for (FileSystem jar : opened) {
            jar.close();
        }
    }

    static void rewrite(List<Path> roots) throws IOException, AnalyzerException {
        PlainAnnotations annotations = new PlainAnnotations();
        for (Path root : roots) {
            rewrite(root, annotations);
        }
        for (Path root : roots) {
            if (Files.isDirectory(root.resolve(TruffleCopies.PACKAGE))) {
                List<ClassNode> added = new ArrayList<>(annotations.table());
                for (Class<?> type : ThreadCells.class.getNestMembers()) {
                    added.add(TruffleCopies.of(type));
                }
                added.add(TruffleCopies.of(CachePages.class));
                for (ClassNode type : added) {
                    write(root.resolve(type.name + ".class"), type);
                }
            }
        }
    }

    private static void rewrite(Path root, PlainAnnotations annotations) throws IOException, AnalyzerException {
        Map<Path, List<String>> newNestMembers = new TreeMap<>();
        for (Path file : classFiles(root)) {
            ClassNode type = read(file);
            boolean changed = LazyConstants.useIn(type);
            List<ClassNode> extracted = new ArrayList<>(PlainLambda.extractFrom(type));
            extracted.addAll(LazyConstants.extractFrom(type));
            changed |= !extracted.isEmpty();
            changed |= PlainConcatenation.useIn(type);
            changed |= IdleCode.removeFrom(type);
            changed |= IdleAnnotations.removeFrom(type);
            changed |= annotations.useIn(type);
            changed |= PlainThreadLocals.useIn(type);
            changed |= EarlyPages.useIn(type);
            if (changed) {
                write(file, type);
            }
            for (ClassNode made : extracted) {
                write(beside(file, made.name), made);
                Path host = beside(file, requireNonNullElse(type.nestHostClass, type.name));
                newNestMembers.computeIfAbsent(host, first -> new ArrayList<>()).add(made.name);
            }
        }
        for (Map.Entry<Path, List<String>> nest : newNestMembers.entrySet()) {
            ClassNode host = read(nest.getKey());
            nest.getValue().forEach(host::visitNestMember);
            write(nest.getKey(), host);
        }
    }

    private static List<Path> classFiles(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(file -> file.toString().endsWith(".class")).toList();
        }
    }

    /** A multi-release jar has a package in several folders. */
    private static Path beside(Path file, String className) {
        return file.resolveSibling(className.substring(className.lastIndexOf('/') + 1) + ".class");
    }

    private static ClassNode read(Path file) throws IOException {
        ClassNode type = new ClassNode();
        // Each frame then stands alone, and the others stay true when one is removed.
        new ClassReader(Files.readAllBytes(file)).accept(type, ClassReader.EXPAND_FRAMES);
        return type;
    }

    private static void write(Path file, ClassNode type) throws IOException {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        Files.write(file, writer.toByteArray());
    }
}
