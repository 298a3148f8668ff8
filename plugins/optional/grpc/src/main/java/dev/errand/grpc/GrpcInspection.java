package dev.errand.grpc;

import dev.errand.conversation.StepInspection;
import dev.errand.load.Suite;
import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.model.Node;
import java.io.File;
import java.nio.file.Path;

/** Finds a method that is not named as one, and {@code .proto} files that are missing. It reads none of them. */
final class GrpcInspection extends StepInspection {
    GrpcInspection() {
        super("grpc", "grpc");
    }

    @Override
    protected void inspect(Fields request, Suite suite, Findings findings) {
        Node method = request.has("method") ? request.node().get("method") : request.node();
        findings.attemptUnlessVariable(method, () -> MethodName.parse(method.text()));
        for (Fields file : request.get("grpc").list("protoFiles")) {
            findings.attemptUnlessVariable(
                    file.node(), () -> requireFile(suite.root(), file.text().strip()));
        }
    }

    /** A {@link File}, unlike a {@link Path}, can be made of any text. */
    private static void requireFile(Path root, String path) {
        File file = new File(path).isAbsolute() ? new File(path) : new File(root.toFile(), path);
        if (!path.isEmpty() && !file.isFile()) {
            throw new Failure("Proto file '" + path + "': No such file");
        }
    }
}
