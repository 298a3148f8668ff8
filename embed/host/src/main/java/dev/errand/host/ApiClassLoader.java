package dev.errand.host;

import dev.errand.plugin.Adapter;
import java.util.Set;
import org.pf4j.Plugin;

/** The parent of plugin class loaders: the JDK, the plugin API and PF4J, but none of errand's other libraries. */
final class ApiClassLoader extends ClassLoader {
    private static final Set<String> API_PACKAGES = Set.of(
            "dev.errand.http",
            "dev.errand.launch",
            "dev.errand.plan",
            "dev.errand.load",
            "dev.errand.model",
            "dev.errand.plugin",
            "dev.errand.report",
            "dev.errand.script",
            "dev.errand.transport",
            Plugin.class.getPackageName());

    static {
        registerAsParallelCapable();
    }

    ApiClassLoader() {
        super("errand-api", null);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (API_PACKAGES.contains(name.substring(0, Math.max(0, name.lastIndexOf('.'))))) {
            return Class.forName(name, false, Adapter.class.getClassLoader());
        }
        // The platform loader also answers for modules on the module path, which plugins must not see.
        Class<?> found = getPlatformClassLoader().loadClass(name);
        if (found.getClassLoader() != getPlatformClassLoader()) {
            throw new ClassNotFoundException(name);
        }
        return found;
    }
}
