package dev.errand.grpc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;

import com.google.protobuf.DescriptorProtos.FileDescriptorProto;
import com.google.protobuf.DescriptorProtos.FileDescriptorSet;
import dev.errand.model.Failure;
import dev.errand.model.Position;
import dev.errand.model.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The protoc that this jar carries. It is unpacked into a temporary folder, since the install may be read-only. */
final class Protoc {
    private static final int TIME_LIMIT_SECONDS = 60;
    private static final Pattern ERROR = Pattern.compile("(?m)^(.+?):(\\d{1,9}):(\\d{1,9}): (?!warning: )(.*)$");
    private static final Pattern LISTED = Pattern.compile("listed-\\d+\\.proto");

    private final Path program;

    Protoc(Path scratch) throws IOException {
        program = scratch.resolve("protoc.exe");
        if (Files.isExecutable(program)) {
            return;
        }
        String platform = platform(System.getProperty("os.name"), System.getProperty("os.arch"));
        try (InputStream packed = Protoc.class.getResourceAsStream("/protoc/protoc-" + platform + ".exe")) {
            if (packed == null) {
                throw new Failure("The grpc plugin has no protoc for " + platform
                        + ": remove grpc.protoFiles to use server reflection");
            }
            Files.deleteIfExists(program);
            Files.copy(packed, program);
        }
        program.toFile().setExecutable(true);
    }

    /** The classifier of protoc's artifact. Windows on Arm runs the x86 one. */
    static String platform(String osName, String osArch) {
        String os = osName.toLowerCase(Locale.ROOT);
        if (os.startsWith("windows")) {
            return "windows-x86_64";
        }
        String arch = osArch.equals("amd64") ? "x86_64" : osArch.equals("aarch64") ? "aarch_64" : osArch;
        return (os.startsWith("mac") ? "osx" : os) + "-" + arch;
    }

    /** The files and all that they import. {@code work} is a folder for protoc's output. */
    List<FileDescriptorProto> compile(ProtoSources sources, Path work) throws IOException {
        Path descriptors = work.resolve("descriptors");
        Path messages = work.resolve("messages");
        List<String> command = new ArrayList<>(List.of(
                program.toString(), "--proto_path=.", "--include_imports", "--descriptor_set_out=" + descriptors));
        // The prefix keeps a name that starts with a dash or an at sign from being read as an option.
        sources.inputs().forEach(name -> command.add("./" + name));
        ProcessBuilder protoc = new ProcessBuilder(command)
                .directory(sources.folder().toFile())
                .redirectErrorStream(true)
                .redirectOutput(messages.toFile());
        if (run(protoc) != 0) {
            throw failure(new String(Files.readAllBytes(messages), UTF_8), sources);
        }
        return FileDescriptorSet.parseFrom(Files.readAllBytes(descriptors)).getFileList();
    }

    private int run(ProcessBuilder command) {
        Process process;
        try {
            process = command.start();
        } catch (IOException e) {
            throw new Failure(
                    "Could not start protoc in " + program.getParent()
                            + ". If programs may not run there, name another "
                            + "folder with ERRAND_JAVA_OPTS=-Djava.io.tmpdir=FOLDER",
                    e);
        }
        try {
            if (!process.waitFor(TIME_LIMIT_SECONDS, SECONDS)) {
                throw new Failure("Compiling the .proto files timed out after " + TIME_LIMIT_SECONDS + "s");
            }
            return process.exitValue();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Failure("Compiling the .proto files was cancelled", e);
        } finally {
            process.destroyForcibly();
        }
    }

    /** The first error that has a place; later ones mostly follow from it. */
    private static Failure failure(String output, ProtoSources sources) {
        Matcher error = ERROR.matcher(output);
        if (!error.find()) {
            return new Failure("The .proto files don't compile: "
                    + withUserPaths(output.lines().findFirst().orElse("protoc gave no reason"), sources));
        }
        Position place = new Position(
                sources.shown(error.group(1)), Integer.parseInt(error.group(2)), Integer.parseInt(error.group(3)));
        String hint = output.contains(": File not found.") ? "add the folder that holds it to grpc.importPaths" : "";
        return new Failure(new Problem(place, withUserPaths(error.group(4), sources), hint));
    }

    private static String withUserPaths(String message, ProtoSources sources) {
        return LISTED.matcher(message).replaceAll(name -> Matcher.quoteReplacement(sources.shown(name.group())));
    }
}
