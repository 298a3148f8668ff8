package dev.errand.cli.run;

import java.lang.annotation.Annotation;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Compares what a bundle tells Truffle about annotations with what reflection finds. Runs in the bundle's Java. */
final class TruffleAnnotations {
    private static final String API = "com.oracle.truffle.api.";

    private TruffleAnnotations() {}

    /** Prints each difference, and gives the number of annotations that were compared. */
    static int compare(Class<?> owner) throws ReflectiveOperationException {
        Class<?> ready = Class.forName(API + "impl.ReadyAnnotations");
        Method ofClass = ready.getMethod("getAnnotationsByType", Class.class, Class.class);
        Method ofField = ready.getMethod("getAnnotation", Field.class, Class.class);
        int compared = 0;
        for (String name : List.of(
                "TruffleLanguage$Registration",
                "instrumentation.TruffleInstrument$Registration",
                "library.GenerateLibrary",
                "library.ExportLibrary")) {
            Class<? extends Annotation> type = annotation(name);
            Annotation[] real = owner.getAnnotationsByType(type);
            if (!values(type, real).equals(values(type, (Annotation[]) ofClass.invoke(null, owner, type)))) {
                System.err.println(owner + " differs in " + name);
            }
            compared += real.length;
        }
        boolean isObject = Class.forName(API + "object.DynamicObject").isAssignableFrom(owner);
        for (String name : isObject
                ? List.of("object.DynamicObject$DynamicField")
                : List.of("nodes.Node$Child", "nodes.Node$Children")) {
            for (Field field : owner.isEnum() ? new Field[0] : owner.getDeclaredFields()) {
                boolean isMarked = field.isAnnotationPresent(annotation(name));
                if (isMarked != (ofField.invoke(null, field, annotation(name)) != null)) {
                    System.err.println(field + " differs in " + name);
                }
                compared += isMarked ? 1 : 0;
            }
        }
        return compared;
    }

    private static Class<? extends Annotation> annotation(String name) throws ClassNotFoundException {
        return Class.forName(API + name).asSubclass(Annotation.class);
    }

    private static String values(Class<?> type, Annotation[] annotations) throws ReflectiveOperationException {
        List<Object> all = new ArrayList<>();
        for (Annotation annotation : annotations) {
            for (Method member : type.getDeclaredMethods()) {
                if (!List.of(Class.class, Class[].class).contains(member.getReturnType())) {
                    all.add(member.invoke(annotation));
                }
            }
        }
        return Arrays.deepToString(all.toArray());
    }
}
