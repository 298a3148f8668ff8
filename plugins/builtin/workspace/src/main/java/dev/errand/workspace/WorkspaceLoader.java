package dev.errand.workspace;

import dev.errand.load.CollectionLoader;
import dev.errand.load.LoadContext;
import dev.errand.load.StartingVariables;
import dev.errand.load.Suite;
import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.model.Problem;
import dev.errand.plan.Settings;
import dev.errand.plugin.FileKey;
import dev.errand.plugin.Host;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Reads a folder that holds {@code zorvik.yaml}. */
final class WorkspaceLoader implements CollectionLoader {
    static final int MAX_ID_LENGTH = 64;

    private static final String ROOT_FILE = "zorvik.yaml";
    private static final String REQUESTS = "requests";
    private static final int FORMAT_VERSION = 1;

    private final Host host;
    private YamlFile root = YamlFile.ABSENT;
    private Set<String> folderSecrets = Set.of();

    WorkspaceLoader(Host host) {
        this.host = host;
    }

    @Override
    public Fit fit(LoadContext context) {
        Path path = context.path();
        if (Files.isDirectory(path)) {
            return workspace(context).resolve(ROOT_FILE).exists() ? Fit.YES : Fit.FALLBACK;
        }
        return isYaml(context.typed()) || !Files.exists(path) ? Fit.FALLBACK : Fit.NO;
    }

    @Override
    public Suite load(LoadContext context) {
        if (fit(context) != Fit.YES) {
            throw new Failure(whyNoWorkspace(context));
        }
        Place workspace = workspace(context);
        root = readRoot(workspace.resolve(ROOT_FILE), context);
        Path folderName = context.path().toAbsolutePath().normalize().getFileName();
        String name = root.name(folderName == null ? context.typed() : folderName.toString());
        RequestTree tree = new RequestTree(
                RequestScan.of(folder(workspace, REQUESTS), host),
                root.level("", name, "workspace").build(),
                context);
        folderSecrets = tree.secretNames();
        if (context.thorough()) {
            environments(context).reportAll();
        }
        return Suite.builder(name, context.path(), tree.requests(), tree::folder)
                .documents(other -> OtherFile.under(folder(workspace, other), context))
                .build();
    }

    @Override
    public StartingVariables variables(LoadContext context) {
        Set<String> secrets = new HashSet<>(folderSecrets);
        StartingVariables.Builder variables =
                StartingVariables.builder().collection(VariableList.values(root, secrets));
        String chosen = host.options().get(Settings.ENVIRONMENT);
        if (chosen != null) {
            Environments.Environment environment = environments(context).choose(chosen);
            variables.environmentName(environment.name()).environment(VariableList.values(environment.file(), secrets));
        }
        return variables.secretNames(secrets).build();
    }

    private Place folder(Place workspace, String name) {
        Place folder = workspace.resolve(name);
        if (!folder.exists()) {
            for (Place.Entry near : workspace.misnamed(name)) {
                host.warn(near.place().problem("this folder is not read", "rename it to " + name));
            }
        }
        return folder;
    }

    private static Place workspace(LoadContext context) {
        return new Place(context.path(), context.typed());
    }

    private static Environments environments(LoadContext context) {
        return new Environments(workspace(context).resolve("environments"), context);
    }

    private static boolean isYaml(String name) {
        return RequestScan.endsWith(name, ".yaml") || RequestScan.endsWith(name, ".yml");
    }

    private static String whyNoWorkspace(LoadContext context) {
        String typed = context.typed();
        if (Files.isRegularFile(context.path())) {
            boolean rootFile = context.path().endsWith(ROOT_FILE);
            return typed + " is a file. Give the folder that holds " + ROOT_FILE
                    + (rootFile ? "" : ", and choose a request with --request");
        }
        if (!Files.exists(context.path()) && (isYaml(typed) || RequestScan.endsWith(typed, ".json"))) {
            return "Could not read " + typed + ": No such file or directory";
        }
        List<Place.Entry> near =
                Files.isDirectory(context.path()) ? workspace(context).misnamed(ROOT_FILE) : List.of();
        String advice = near.isEmpty() ? "" : ". Rename " + near.get(0).name() + " to " + ROOT_FILE;
        return typed + " is not a Zorvik workspace (no " + ROOT_FILE + ")" + advice;
    }

    private YamlFile readRoot(Place place, LoadContext context) {
        YamlFile file = YamlFile.read(place, Shape.of(FileKey.Place.ROOT, host), host);
        // Before the other errors, which a newer format would explain.
        long version = versionOf(file);
        if (version > FORMAT_VERSION) {
            throw new Failure(
                    "This workspace was created by a newer Zorvik (format v" + version + "); please update errand");
        }
        Problem problem = file.problem();
        if (problem != null) {
            throw new Failure(problem);
        }
        String id = file.root().get("id").text();
        if (!id.isBlank() && !isValidId(id)) {
            throw new Failure(
                    ROOT_FILE + " has an invalid id (use up to " + MAX_ID_LENGTH + " letters, digits, '-' or '_')");
        }
        file.report(context);
        return file;
    }

    private static long versionOf(YamlFile file) {
        try {
            return Fields.verbatim(file.root()).number("version", FORMAT_VERSION);
        } catch (Failure reportedAsWrongType) {
            return FORMAT_VERSION;
        }
    }

    private static boolean isValidId(String id) {
        for (int i = 0; i < id.length(); i++) {
            char c = id.charAt(i);
            if (c >= 0x80 || !(Character.isLetterOrDigit(c) || c == '-' || c == '_')) {
                return false;
            }
        }
        return id.length() <= MAX_ID_LENGTH && !isWindowsDevice(id.toLowerCase(Locale.ROOT));
    }

    private static boolean isWindowsDevice(String id) {
        boolean numbered = id.length() == 4 && id.charAt(3) >= '1' && id.charAt(3) <= '9';
        return numbered
                ? id.startsWith("com") || id.startsWith("lpt")
                : List.of("con", "prn", "aux", "nul").contains(id);
    }
}
