package dev.errand.bundle;

import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassFileVersion;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeTransform;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Gives the Java 5 classes of a jar the format of Java 8, with its stack maps. It needs Java 24. */
final class NewerClasses {
    private static final ClassTransform NEWER = ClassTransform.transformingMethodBodies(CodeTransform.ACCEPT_ALL)
            .andThen((type, part) -> type.with(
                    part instanceof ClassFileVersion ? ClassFileVersion.of(ClassFile.JAVA_8_VERSION, 0) : part));

    private NewerClasses() {}

    public static void main(String[] args) throws Exception {
        Path jar = Path.of(args[0]);
        try (FileSystem zip = FileSystems.newFileSystem(jar);
                URLClassLoader types = new URLClassLoader(new URL[] {jar.toUri().toURL()});
                Stream<Path> files = Files.walk(zip.getPath("/"))) {
            ClassFile format = ClassFile.of(
                    ClassFile.ClassHierarchyResolverOption.of(ClassHierarchyResolver.ofClassLoading(types)));
            for (Path file :
                    files.filter(one -> one.toString().endsWith(".class")).toList()) {
                var type = format.parse(file);
                if (type.majorVersion() <= ClassFile.JAVA_5_VERSION) {
                    Files.write(file, format.transformClass(type, NEWER));
                }
            }
        }
    }
}
