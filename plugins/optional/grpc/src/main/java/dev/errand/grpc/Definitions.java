package dev.errand.grpc;

import com.google.protobuf.Any;
import com.google.protobuf.DescriptorProtos.FileDescriptorProto;
import com.google.protobuf.Descriptors.DescriptorValidationException;
import com.google.protobuf.Descriptors.FileDescriptor;
import com.google.protobuf.Descriptors.MethodDescriptor;
import com.google.protobuf.Descriptors.ServiceDescriptor;
import com.google.protobuf.Duration;
import com.google.protobuf.Empty;
import com.google.protobuf.FieldMask;
import com.google.protobuf.StringValue;
import com.google.protobuf.Struct;
import com.google.protobuf.Timestamp;
import com.google.protobuf.TypeRegistry;
import dev.errand.model.Failure;
import dev.errand.model.Spelling;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The methods and message types of a set of files. Immutable. */
final class Definitions {
    private static final int NAMES_SHOWN = 10;

    private final Map<String, MethodDescriptor> methods = new TreeMap<>();
    private final TypeRegistry types;

    Definitions(Collection<FileDescriptorProto> sources) {
        Linker linker = new Linker(sources);
        TypeRegistry.Builder registry = TypeRegistry.newBuilder();
        for (FileDescriptorProto source : sources) {
            FileDescriptor file = linker.link(source);
            registry.add(file.getMessageTypes());
            for (ServiceDescriptor service : file.getServices()) {
                service.getMethods()
                        .forEach(method -> methods.put(service.getFullName() + "/" + method.getName(), method));
            }
        }
        // An Any may hold these although no file imports them.
        types = registry.add(List.of(
                        Any.getDescriptor(),
                        Duration.getDescriptor(),
                        Empty.getDescriptor(),
                        FieldMask.getDescriptor(),
                        StringValue.getDescriptor(),
                        Struct.getDescriptor(),
                        Timestamp.getDescriptor()))
                .build();
    }

    boolean has(MethodName name) {
        return methods.containsKey(name.toString());
    }

    Method method(MethodName name) {
        MethodDescriptor method = methods.get(name.toString());
        if (method == null) {
            throw unknown("There is no method '" + name + "'", name.toString(), methods.keySet());
        }
        return new Method(method, types);
    }

    /** A failure that ends with the name that was probably meant, or else the names that there are. */
    static Failure unknown(String what, String typed, Collection<String> known) {
        String hint = Spelling.hint(typed, known);
        if (hint.isEmpty() && !known.isEmpty()) {
            hint = "there are: "
                    + String.join(", ", known.stream().limit(NAMES_SHOWN).toList())
                    + (known.size() > NAMES_SHOWN ? ", …" : "");
        }
        return new Failure(hint.isEmpty() ? what : what + " (" + hint + ")");
    }

    /** Builds each file after those that it imports. */
    private static final class Linker {
        private final Map<String, FileDescriptorProto> sources = new LinkedHashMap<>();
        private final Map<String, FileDescriptor> linked = new LinkedHashMap<>();
        private final Set<String> started = new HashSet<>();

        Linker(Collection<FileDescriptorProto> files) {
            files.forEach(file -> sources.put(file.getName(), file));
        }

        FileDescriptor link(FileDescriptorProto source) {
            FileDescriptor file = linked.get(source.getName());
            if (file != null) {
                return file;
            }
            if (!started.add(source.getName())) {
                throw new Failure("The service's definition is invalid: " + source.getName() + " imports itself");
            }
            List<FileDescriptor> imports = new ArrayList<>();
            for (String name : source.getDependencyList()) {
                FileDescriptorProto imported = sources.get(name);
                if (imported != null) {
                    imports.add(link(imported));
                }
            }
            try {
                // Servers often lack the files that only declare options; no message needs those.
                file = FileDescriptor.buildFrom(source, imports.toArray(FileDescriptor[]::new), true);
            } catch (DescriptorValidationException e) {
                throw new Failure("The service's definition is invalid: " + e.getMessage(), e);
            }
            linked.put(source.getName(), file);
            return file;
        }
    }
}
