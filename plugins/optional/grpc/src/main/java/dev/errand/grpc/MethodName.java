package dev.errand.grpc;

import dev.errand.model.Failure;

/** A service's full name and one of its methods. */
record MethodName(String service, String method) {
    /** Reads {@code pkg.Service/Method}, also with a leading slash or a dot in place of the slash. */
    static MethodName parse(String typed) {
        String name = typed.strip().replaceFirst("^/", "");
        int cut = name.contains("/") ? name.indexOf('/') : name.lastIndexOf('.');
        if (cut <= 0 || cut == name.length() - 1) {
            throw new Failure("Set 'method' to the gRPC method to call, as package.Service/Method");
        }
        return new MethodName(name.substring(0, cut), name.substring(cut + 1));
    }

    @Override
    public String toString() {
        return service + "/" + method;
    }
}
