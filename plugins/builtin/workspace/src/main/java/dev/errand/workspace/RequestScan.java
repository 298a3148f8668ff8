package dev.errand.workspace;

import dev.errand.model.Failure;
import dev.errand.model.Problem;
import dev.errand.plugin.Host;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the files under {@code requests/}, warning of what looks like a request but is not read as one. */
final class RequestScan {
    static final int MAX_FOLDER_DEPTH = 32;

    private static final String FOLDER_FILE = "_folder.yaml";
    private static final String EXTENSION = ".yaml";

    /**
     * A request or a folder.
     *
     * @param path under {@code requests/}
     * @param stem its name when the file gives none
     * @param file the request's file, or the folder's if it has one
     * @param children null for a request
     * @param unlisted why a folder's contents are unknown. It then counts as a request, so that something fails
     */
    record Found(
            String path,
            String stem,
            @Nullable Place file,
            @Nullable List<Found> children,
            @Nullable Problem unlisted) {}

    private final Host host;

    private RequestScan(Host host) {
        this.host = host;
    }

    /** What is directly in {@code requests/}, which need not exist. */
    static List<Found> of(Place requests, Host host) {
        if (Files.isSymbolicLink(requests.path())) {
            throw requests.linkFailure();
        }
        return requests.exists() ? new RequestScan(host).children(requests.list(), "", 0) : List.of();
    }

    private List<Found> children(List<Place.Entry> entries, String prefix, int depth) {
        Place settings = depth == 0 ? null : folderFile(entries);
        List<Found> found = new ArrayList<>();
        for (Place.Entry entry : entries) {
            Place place = entry.place();
            String name = entry.name();
            if (settings != null && place.path().equals(settings.path())) {
                continue;
            }
            if (entry.attributes().isSymbolicLink()) {
                if (Place.isMeantAsYaml(name) || !Files.isRegularFile(place.path())) {
                    host.warn(place.linkWarning());
                }
            } else if (entry.attributes().isDirectory() && depth == MAX_FOLDER_DEPTH) {
                String message = "folders nested more than " + MAX_FOLDER_DEPTH + " deep are not read";
                host.warn(place.problem(message, "move it up"));
            } else if (entry.attributes().isDirectory()) {
                found.add(folder(entry, prefix + name, depth + 1));
            } else if (name.equalsIgnoreCase(FOLDER_FILE)) {
                String hint = depth == 0 ? "settings for all requests go in zorvik.yaml" : "its folder has another";
                host.warn(place.problem("this file has no effect", hint));
            } else if (endsWith(name, EXTENSION)) {
                String stem = name.substring(0, name.length() - EXTENSION.length());
                found.add(new Found(prefix + name, stem, place, null, null));
            } else if (Place.isMeantAsYaml(name)) {
                String extension = name.substring(name.lastIndexOf('.'));
                host.warn(place.problem("a " + extension + " file is not read", "rename it to end in .yaml"));
            }
        }
        return found;
    }

    private Found folder(Place.Entry folder, String path, int depth) {
        try {
            List<Place.Entry> entries = folder.place().list();
            return new Found(path, folder.name(), folderFile(entries), children(entries, path + "/", depth), null);
        } catch (Failure failure) {
            return new Found(path, folder.name(), null, null, failure.problem());
        }
    }

    /** In any letter case, as on the systems where many workspaces are made. Lower case sorts last, and wins. */
    private static @Nullable Place folderFile(List<Place.Entry> entries) {
        Place file = null;
        for (Place.Entry entry : entries) {
            if (entry.name().equalsIgnoreCase(FOLDER_FILE)) {
                file = entry.place();
            }
        }
        return file;
    }

    static boolean endsWith(String name, String extension) {
        return name.regionMatches(true, name.length() - extension.length(), extension, 0, extension.length());
    }
}
