package dev.errand.grpc;

import com.google.protobuf.Descriptors.MethodDescriptor;
import com.google.protobuf.DynamicMessage;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.TypeRegistry;
import com.google.protobuf.UninitializedMessageException;
import com.google.protobuf.util.JsonFormat;
import dev.errand.model.Failure;
import dev.errand.support.Json;

/** A method, with the conversions between JSON and its messages. */
record Method(MethodDescriptor descriptor, TypeRegistry types) {
    String name() {
        return descriptor.getService().getFullName() + "/" + descriptor.getName();
    }

    byte[] encode(String json) {
        DynamicMessage.Builder message = DynamicMessage.newBuilder(descriptor.getInputType());
        try {
            if (!json.isBlank()) {
                // Protobuf's own reading is lenient, and would ignore whatever follows the first value.
                JsonFormat.parser().usingTypeRegistry(types).merge(Json.write(Json.parse(json)), message);
            }
            return message.build().toByteArray();
        } catch (InvalidProtocolBufferException | UninitializedMessageException | Failure e) {
            throw new Failure(
                    "The message is not a valid " + descriptor.getInputType().getFullName() + ": " + e.getMessage(), e);
        }
    }

    /** Fields that have their default value are included, so that a test can compare them. */
    Object decode(byte[] bytes) {
        try {
            return Json.parse(JsonFormat.printer()
                    .usingTypeRegistry(types)
                    .alwaysPrintFieldsWithNoPresence()
                    .omittingInsignificantWhitespace()
                    .print(DynamicMessage.parseFrom(descriptor.getOutputType(), bytes)));
        } catch (InvalidProtocolBufferException | IllegalArgumentException e) {
            throw new Failure(
                    "The reply can't be read as " + descriptor.getOutputType().getFullName() + ": " + e.getMessage(),
                    e);
        }
    }
}
