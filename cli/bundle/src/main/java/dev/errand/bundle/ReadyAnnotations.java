package dev.errand.bundle;

import java.lang.annotation.Annotation;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Answers Truffle in place of reflection. {@link PlainAnnotations} fills it, and copies it into Truffle's jar. */
public final class ReadyAnnotations {
    private static final Map<String, List<Annotation>> BY_CLASS = new HashMap<>();

    private ReadyAnnotations() {}

    static void add(String className, Annotation annotation) {
        BY_CLASS.putIfAbsent(className, new ArrayList<>());
        BY_CLASS.getOrDefault(className, List.of()).add(annotation);
    }

    @SuppressWarnings("unchecked")
    public static <A extends Annotation> A[] getAnnotationsByType(Class<?> owner, Class<A> type) {
        if (!isLinkedIn(owner)) {
            return owner.getAnnotationsByType(type);
        }
        List<Annotation> found = new ArrayList<>();
        for (Annotation annotation : BY_CLASS.getOrDefault(owner.getName(), List.of())) {
            if (type.isInstance(annotation)) {
                found.add(annotation);
            }
        }
        return found.toArray((A[]) Array.newInstance(type, 0));
    }

    public static <A extends Annotation> @Nullable A getAnnotation(Class<?> owner, Class<A> type) {
        A[] found = getAnnotationsByType(owner, type);
        return found.length == 1 ? found[0] : null;
    }

    /** Truffle only compares the answer with null. Of its marks for fields, {@code Children} is the one for arrays. */
    public static @Nullable Object getAnnotation(Field field, Class<? extends Annotation> mark) {
        if (!isLinkedIn(field.getDeclaringClass())) {
            return field.getAnnotation(mark);
        }
        return field.isEnumConstant()
                        && field.getType().isArray() == mark.getName().endsWith("$Children")
                ? mark
                : null;
    }

    /** A plugin's classes are not. */
    private static boolean isLinkedIn(Class<?> type) {
        return ModuleLayer.boot().equals(type.getModule().getLayer());
    }
}
