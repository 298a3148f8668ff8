package dev.errand.reports.html;

import dev.errand.report.Result;
import java.util.ArrayList;
import java.util.List;

/** What the page calls a request. */
final class Names {
    private Names() {}

    /** With {@code #2} and so on for the later requests of one path. */
    static String of(Result result) {
        String id = result.id();
        return id.startsWith(result.path() + " #")
                ? result.name() + id.substring(result.path().length())
                : result.name();
    }

    /** Outermost first. The path tells what the result has no names for: its suite, or all folders of a saved one. */
    static List<String> folders(Result result) {
        String path = result.path();
        String named = String.join("/", result.folders());
        String before = path.endsWith(result.name())
                ? path.substring(0, path.length() - result.name().length())
                : path;
        String folder = before.substring(0, Math.max(0, before.lastIndexOf('/')));
        List<String> steps = folder.isEmpty() ? List.of() : List.of(folder.split("/", -1));
        // A collection's paths are made of names, which may hold a slash.
        int known = !named.isEmpty() && ("/" + folder).endsWith("/" + named)
                ? named.split("/", -1).length
                : result.folders().size();
        List<String> folders = new ArrayList<>(steps.subList(0, Math.max(0, steps.size() - known)));
        folders.addAll(result.folders());
        return folders;
    }

    /** On one line, with its folders and its row. */
    static String whole(Result result) {
        List<String> names = folders(result);
        names.add(of(result) + result.title().substring(result.name().length()));
        return String.join(" / ", names);
    }
}
