package dev.errand.bundle;

import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/** Gives the Java 5 classes of a jar the format of Java 8, with its stack maps. A copy must be on the class path. */
final class NewerClasses extends ClassVisitor {
    private NewerClasses(ClassWriter writer) {
        super(Opcodes.ASM9, writer);
    }

    public static void main(String[] args) throws Exception {
        try (FileSystem jar = FileSystems.newFileSystem(Path.of(args[0]));
                Stream<Path> files = Files.walk(jar.getPath("/"))) {
            for (Path file :
                    files.filter(one -> one.toString().endsWith(".class")).toList()) {
                ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
                new ClassReader(Files.readAllBytes(file)).accept(new NewerClasses(writer), 0);
                Files.write(file, writer.toByteArray());
            }
        }
    }

    @Override
    public void visit(int version, int access, String name, String signature, String parent, String[] interfaces) {
        super.visit(Math.max(version, Opcodes.V1_8), access, name, signature, parent, interfaces);
    }
}
