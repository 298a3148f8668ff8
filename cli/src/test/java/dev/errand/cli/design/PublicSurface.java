package dev.errand.cli.design;

import dev.errand.cli.commands.Dispatcher;
import dev.errand.cli.process.Interruption;
import dev.errand.cli.process.Invocation;
import dev.errand.cli.process.Terminal;
import dev.errand.cli.testing.Project;
import dev.errand.launch.Syntax;
import dev.errand.plugin.Option;
import java.io.OutputStream;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What programs and plugins may rely on, one fact on each line. */
final class PublicSurface {
    private PublicSurface() {}

    /** Every exported type and member. A method that implementers must write is marked {@code abstract}. */
    static Set<String> api() throws Exception {
        Path jar = Project.HOME.resolve("lib");
        ModuleReference kernel = ModuleFinder.of(jar).find("dev.errand.kernel").orElseThrow();
        Set<String> exported = kernel.descriptor().exports().stream()
                .filter(export -> !export.isQualified())
                .map(ModuleDescriptor.Exports::source)
                .collect(Collectors.toSet());
        Set<String> facts = new TreeSet<>();
        try (var reader = kernel.open()) {
            for (String file : reader.list()
                    .filter(name -> name.matches("dev/.*\\w/[\\w$]+\\.class"))
                    .toList()) {
                Class<?> type = Class.forName(file.replace(".class", "").replace('/', '.'));
                if (exported.contains(type.getPackageName()) && Modifier.isPublic(type.getModifiers())) {
                    describe(type, facts);
                }
            }
        }
        return facts;
    }

    private static void describe(Class<?> type, Set<String> facts) {
        String name = type.getName() + ": ";
        facts.add(name + Modifier.toString(type.getModifiers()));
        Stream.concat(Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                .filter(parent -> parent != Object.class)
                .forEach(parent -> facts.add(name + "is a " + names(parent)));
        for (Field field : type.getDeclaredFields()) {
            add(field, name, names(field.getGenericType()) + " " + field.getName(), facts);
        }
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            add(constructor, name, "new(" + names(constructor.getGenericParameterTypes()) + ")", facts);
        }
        for (Method method : type.getDeclaredMethods()) {
            String thrown = names(method.getGenericExceptionTypes());
            String signature = names(method.getGenericReturnType()) + " " + method.getName() + "("
                    + names(method.getGenericParameterTypes()) + ")" + (thrown.isEmpty() ? "" : " throws " + thrown);
            add(method, name, signature, facts);
        }
    }

    private static void add(Member member, String owner, String signature, Set<String> facts) {
        int modifiers = member.getModifiers();
        if ((Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers)) && !member.isSynthetic()) {
            String kind = Modifier.toString(modifiers & (Modifier.STATIC | Modifier.ABSTRACT));
            facts.add(owner + (kind.isEmpty() ? "" : kind + " ") + signature);
        }
    }

    private static String names(Type... types) {
        return Stream.of(types)
                .map(type -> type.getTypeName().replaceAll("java\\.(lang|util)\\.", ""))
                .collect(Collectors.joining(", "));
    }

    /** Every command with each name and choice of its options, built-in adapters' included. */
    static Set<String> options(Path dir) {
        Set<String> facts = new TreeSet<>();
        for (Map.Entry<String, Syntax> command : syntaxes(dir).entrySet()) {
            facts.add(command.getKey());
            for (Option option : command.getValue().options()) {
                String start = command.getKey() + " " + option.name();
                facts.add(start + (option.label().isEmpty() ? " is a flag" : " takes a value"));
                option.aliases().forEach(alias -> facts.add(start + " is also " + alias));
                option.choices().forEach(choice -> facts.add(start + " may be " + choice));
                if (option.repeatable()) {
                    facts.add(start + " repeats");
                }
            }
        }
        return facts;
    }

    static Map<String, Syntax> syntaxes(Path dir) {
        Terminal silent = new Terminal(OutputStream.nullOutputStream(), false, OutputStream.nullOutputStream(), false);
        try (Dispatcher errand =
                new Dispatcher(new Invocation(List.of(), Map.of(), dir, Project.HOME, silent, new Interruption()))) {
            return errand.syntaxes();
        }
    }
}
