package dev.errand.workspace;

import dev.errand.load.LoadContext;
import dev.errand.model.Failure;
import dev.errand.model.Node;
import dev.errand.model.Problem;
import dev.errand.model.Spelling;
import dev.errand.plugin.FileKey;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;

/** The files under {@code environments/}. */
final class Environments {
    private static final String EXTENSION = ".yaml";

    record Environment(String id, String name, YamlFile file) {}

    private final LoadContext context;
    private final List<Environment> all = new ArrayList<>();
    private final List<Problem> passedOver = new ArrayList<>();

    Environments(Place folder, LoadContext context) {
        this.context = context;
        if (Files.isSymbolicLink(folder.path())) {
            passedOver.add(folder.linkWarning());
        } else if (folder.exists()) {
            Shape shape = Shape.of(FileKey.Place.ENVIRONMENT, context.host());
            for (Place.Entry entry : folder.list()) {
                add(entry, shape);
            }
        }
        all.sort((a, b) -> new SortName(a.name()).compareTo(new SortName(b.name())));
    }

    private void add(Place.Entry entry, Shape shape) {
        String name = entry.name();
        if (!name.endsWith(EXTENSION)) {
            if (Place.isMeantAsYaml(name)) {
                passedOver.add(entry.place().problem("this file is not read", "rename it to end in .yaml"));
            }
        } else if (entry.attributes().isSymbolicLink()) {
            passedOver.add(entry.place().linkWarning());
        } else if (!entry.attributes().isDirectory()) {
            String id = name.substring(0, name.length() - EXTENSION.length());
            YamlFile file = YamlFile.read(entry.place(), shape, context.host());
            all.add(new Environment(id, file.name(id), file));
        }
    }

    /** Warns of every problem in any of them. */
    void reportAll() {
        passedOver.forEach(context.host()::warn);
        for (Environment environment : all) {
            environment.file().errors().forEach(context.host()::warn);
            environment.file().warnings().forEach(context.host()::warn);
        }
    }

    /** The one that {@code --env} names. Faults in the others do not concern the run. */
    Environment choose(String typed) {
        String wanted = comparable(typed);
        Problem nameless = null;
        for (Environment environment : all) {
            YamlFile file = environment.file();
            Problem problem = file.problem();
            if (wanted.equals(comparable(environment.id())) || wanted.equals(comparable(environment.name()))) {
                if (problem != null) {
                    throw new Failure(problem);
                }
                file.report(context);
                return environment;
            }
            if (nameless == null && file.root().type() != Node.Type.MAP) {
                nameless = problem;
            }
        }
        passedOver.forEach(context.host()::warn);
        String doubt = nameless == null ? hint(typed) : "; it may be the one that can't be read: " + nameless;
        throw new Failure("environment '" + typed + "' not found" + doubt);
    }

    /** For a misspelt name, or the path of the file, as newman takes it. */
    private String hint(String typed) {
        String file = Place.withPlainExtension(
                typed.substring(typed.replace('\\', '/').lastIndexOf('/') + 1));
        String id = file.endsWith(EXTENSION) ? file.substring(0, file.length() - EXTENSION.length()) : file;
        String hint = Spelling.hint(id, all.stream().map(Environment::id).toList());
        return hint.isEmpty() ? "" : " (" + hint + ")";
    }

    private static String comparable(String name) {
        char[] characters = Place.composed(name).toCharArray();
        for (int i = 0; i < characters.length; i++) {
            if (characters[i] < 0x80) {
                characters[i] = Character.toLowerCase(characters[i]);
            }
        }
        return new String(characters);
    }
}
