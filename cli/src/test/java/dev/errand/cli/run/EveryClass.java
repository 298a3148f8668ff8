package dev.errand.cli.run;

import java.io.IOException;
import java.lang.module.ModuleReader;
import java.lang.module.ResolvedModule;

/**
 * Has the JVM verify each class of errand's and its libraries' modules. Prints the faults, how many classes passed, and
 * how many {@link TruffleAnnotations} they have.
 */
final class EveryClass {
    private static int annotations;

    private EveryClass() {}

    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        int passed = 0;
        for (ResolvedModule resolved : ModuleLayer.boot().configuration().modules()) {
            if (resolved.name().matches("(java|jdk)\\..*")) {
                continue;
            }
            Module module = ModuleLayer.boot().findModule(resolved.name()).orElseThrow();
            try (ModuleReader files = resolved.reference().open()) {
                for (String file : files.list()
                        .filter(name -> name.matches("[^-]*\\.class"))
                        .toList()) {
                    passed += passes(module, file.replaceFirst("\\.class$", "").replace('/', '.')) ? 1 : 0;
                }
            }
        }
        System.out.println(passed + " " + annotations);
    }

    private static boolean passes(Module module, String name) throws ReflectiveOperationException {
        try {
            Class<?> type = Class.forName(module, name);
            // Listing its members links a class, without initialising it.
            boolean isLinked = type.getDeclaredConstructors() != null;
            boolean isConstant = name.matches(".*\\$\\$[A-Z][A-Z_0-9]+");
            if (isConstant) {
                compute(type);
            }
            // Netty's class format has no nests.
            boolean needsNest = name.contains("$$Fn") || (isConstant && !name.startsWith("io.netty."));
            if (needsNest && type.getNestHost().equals(type) && hostLoads(module, name)) {
                System.err.println(name + " is outside its nest");
            }
            if (name.startsWith("com.oracle.") || name.startsWith("dev.errand.scripting.")) {
                annotations += TruffleAnnotations.compare(type);
            }
            return isLinked;
        } catch (NoClassDefFoundError | IllegalAccessError needsALibraryThatErrandLeavesOut) {
            return false;
        } catch (LinkageError fault) {
            System.err.println(name + ": " + fault);
            return false;
        }
    }

    /** A constant that has moved out of its class may have lost access to what it needs. */
    private static void compute(Class<?> constant) throws ClassNotFoundException {
        try {
            Class.forName(constant.getName(), true, constant.getClassLoader());
        } catch (LinkageError fault) {
            System.err.println(constant.getName() + " cannot be computed: " + fault);
        }
    }

    private static boolean hostLoads(Module module, String name) {
        return Class.forName(module, name.substring(0, name.indexOf('$'))) != null;
    }
}
