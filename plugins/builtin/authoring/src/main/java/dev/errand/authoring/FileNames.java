package dev.errand.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.Normalizer;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Names for the files of one folder that are valid on Windows, visible to a run, and distinct in any letter case. */
final class FileNames {
    static final int MAX_BYTES = 80;

    private static final Pattern UNFIT = Pattern.compile("[<>:\"/\\\\|?*\\p{C}\\p{Z}]+");
    private static final Pattern RESERVED =
            Pattern.compile("(?i)(con|conin\\$|conout\\$|prn|aux|nul|(com|lpt)[0-9¹²³]|_folder) *(\\..*)?");
    private static final Pattern EXTENSION = Pattern.compile("\\.[A-Za-z0-9]{1,10}$");

    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> lastNumbers = new HashMap<>();

    FileNames(Collection<String> existing) {
        existing.forEach(name -> taken.add(folded(name)));
    }

    /** A free name as near to the wanted one as can be, with the ending. */
    String claim(String wanted, String ending) {
        String stem = fit(wanted);
        String name = stem + ending;
        while (!taken.add(folded(name))) {
            name = stem + " " + lastNumbers.merge(folded(stem), 2, (last, first) -> last + 1) + ending;
        }
        return name;
    }

    /** As {@link #claim}, for the last part of a path with its own extension. */
    String claimWhole(String path) {
        String name = path.substring(path.replace('\\', '/').lastIndexOf('/') + 1);
        Matcher extension = EXTENSION.matcher(name);
        return extension.find() ? claim(name.substring(0, extension.start()), extension.group()) : claim(name, "");
    }

    static String fit(String wanted) {
        String start = wanted.substring(0, Math.min(wanted.length(), 10 * MAX_BYTES));
        String name = UNFIT.matcher(Normalizer.normalize(start, Normalizer.Form.NFC))
                .replaceAll(" ")
                .replaceFirst("^[. ]+", "");
        while (name.getBytes(UTF_8).length > MAX_BYTES) {
            name = name.substring(0, name.offsetByCodePoints(name.length(), -1));
        }
        name = name.replaceFirst("[. ]+$", "");
        if (name.isEmpty()) {
            return "Unnamed";
        }
        return RESERVED.matcher(name).matches() ? "(" + name + ")" : name;
    }

    /** Lower-case words and dashes, for a name that is typed on a command line. */
    static String slug(String name) {
        return fit(name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}.]+", " "))
                .replace(' ', '-');
    }

    private static String folded(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC)
                .toUpperCase(Locale.ROOT)
                .toLowerCase(Locale.ROOT);
    }
}
