package dev.errand.workspace;

import dev.errand.load.Folder;
import dev.errand.load.LoadContext;
import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.model.Level;
import dev.errand.model.Position;
import dev.errand.model.Problem;
import dev.errand.model.Request;
import dev.errand.plugin.FileKey;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads what the scan found, and flattens it into running order with all that each request inherits. */
final class RequestTree {
    /** Below this, starting threads costs more than it saves. */
    private static final int FILES_WORTH_THREADS = 200;

    private record Sibling(RequestScan.Found found, YamlFile file, long seq, SortName name)
            implements Comparable<Sibling> {
        @Override
        public int compareTo(Sibling other) {
            int order = Long.compare(seq, other.seq);
            order = order != 0 ? order : Boolean.compare(found.children() == null, other.found.children() == null);
            return order != 0 ? order : name.compareTo(other.name);
        }
    }

    private record Inherited(
            List<Level> levels, Set<String> tags, @Nullable Problem problem) {}

    private final LoadContext context;
    private final PlanKeys planKeys;
    private final Set<String> secretNames = new HashSet<>();
    private final Shape requestShape;
    private final Shape folderShape;
    // By identity: two names that are not UTF-8, as from a ZIP file made on Windows, may read the same.
    private final Map<RequestScan.Found, YamlFile> files = Collections.synchronizedMap(new IdentityHashMap<>());
    private final List<Request> requests = new ArrayList<>();
    private final Map<String, String> folderNames = new HashMap<>();

    RequestTree(List<RequestScan.Found> top, Level workspace, LoadContext context) {
        this.context = context;
        planKeys = new PlanKeys(context);
        requestShape = Shape.of(FileKey.Place.REQUEST, context.host());
        folderShape = Shape.of(FileKey.Place.FOLDER, context.host());
        readAll(top);
        folderNames.put("", workspace.name());
        addAll(top, new Inherited(List.of(workspace), Set.of(), null));
        files.clear();
    }

    List<Request> requests() {
        return requests;
    }

    /** Those that folders declare. */
    Set<String> secretNames() {
        return secretNames;
    }

    /** The folder at that path under {@code requests/}. */
    Folder folder(String typed) {
        String path = folderNames.containsKey(typed) ? typed : pathMeantBy(typed);
        String name = Objects.requireNonNull(folderNames.get(path));
        String prefix = path.isEmpty() ? "" : path + "/";
        return new Folder(
                name,
                request -> request.path().startsWith(prefix) || request.path().equals(path));
    }

    private String pathMeantBy(String typed) {
        List<String> names = new ArrayList<>(List.of(typed.replace('\\', '/').split("/")));
        names.removeIf(name -> name.isEmpty() || name.equals("."));
        String wanted = Place.composed(String.join("/", names));
        String hint = "";
        for (String path : folderNames.keySet()) {
            String known = Place.composed(path);
            if (known.equals(wanted)) {
                return path;
            }
            if (known.equalsIgnoreCase(wanted) || wanted.endsWith("requests/" + known)) {
                hint = " (did you mean '" + path + "'?)";
            }
        }
        throw new Failure("Folder '" + typed + "' not found" + hint);
    }

    private void readAll(List<RequestScan.Found> top) {
        List<RequestScan.Found> all = new ArrayList<>(top);
        for (int i = 0; i < all.size(); i++) {
            all.addAll(Objects.requireNonNullElse(all.get(i).children(), List.of()));
        }
        if (all.size() < FILES_WORTH_THREADS) {
            all.forEach(this::read);
        } else {
            all.parallelStream().forEach(this::read);
        }
    }

    private void read(RequestScan.Found found) {
        if (found.file() != null) {
            files.put(
                    found,
                    YamlFile.read(found.file(), found.children() == null ? requestShape : folderShape, context.host()));
        } else if (found.unlisted() != null) {
            files.put(found, YamlFile.broken(found.unlisted()));
        }
    }

    private void addAll(List<RequestScan.Found> children, Inherited inherited) {
        List<Sibling> siblings = new ArrayList<>();
        for (RequestScan.Found found : children) {
            siblings.add(sibling(found, files.getOrDefault(found, YamlFile.ABSENT)));
        }
        Collections.sort(siblings);
        for (Sibling sibling : siblings) {
            sibling.file().report(context);
            List<RequestScan.Found> inside = sibling.found().children();
            if (inside == null) {
                addRequest(sibling.found(), sibling.file(), inherited);
            } else {
                addFolder(sibling.found(), sibling.file(), inside, inherited);
            }
        }
    }

    private static Sibling sibling(RequestScan.Found found, YamlFile file) {
        if (file.problem() != null) {
            return new Sibling(found, file, found.children() == null ? Long.MAX_VALUE : 0, new SortName(found.stem()));
        }
        long seq = Math.min(Fields.verbatim(file.root()).number("seq", 0), Long.MAX_VALUE - 1);
        return new Sibling(found, file, seq, new SortName(file.name(found.stem())));
    }

    private void addFolder(RequestScan.Found folder, YamlFile file, List<RequestScan.Found> inside, Inherited outer) {
        String name = file.name(folder.stem());
        folderNames.put(folder.path(), name);
        List<Level> levels = new ArrayList<>(outer.levels());
        levels.add(file.level(folder.path(), name, "folder '" + name + "'")
                .place(placeOf(folder))
                .schedule(planKeys.schedule(file, true))
                .variables(
                        file.problem() == null && planKeys.hasFolderVariables()
                                ? VariableList.values(file, secretNames)
                                : Map.of())
                .build());
        Problem problem = outermostProblem(outer, file);
        int before = requests.size();
        addAll(inside, new Inherited(List.copyOf(levels), file.tags(outer.tags()), problem));
        if (problem != null && requests.size() == before) {
            context.host().warn(problem);
        }
    }

    private void addRequest(RequestScan.Found found, YamlFile file, Inherited inherited) {
        if (found.unlisted() != null) {
            folderNames.put(found.path(), found.stem());
        }
        requests.add(RequestFile.toRequest(file, found.path(), found.stem(), inherited.levels(), planKeys)
                .place(placeOf(found))
                .tags(file.tags(inherited.tags()))
                .problem(outermostProblem(inherited, file))
                .build());
    }

    private Position placeOf(RequestScan.Found found) {
        Place file = found.file();
        return file != null
                ? new Position(file.shown(), 1, 1)
                : Position.of(new Place(context.path(), context.typed())
                                .resolve("requests")
                                .shown() + "/" + found.path());
    }

    private @Nullable Problem outermostProblem(Inherited inherited, YamlFile file) {
        Problem own = file.problem();
        if (inherited.problem() == null) {
            return own;
        }
        if (own != null && context.thorough()) {
            context.host().warn(own);
        }
        return inherited.problem();
    }
}
