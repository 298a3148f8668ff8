package dev.errand.datafiles;

import dev.errand.load.DataLoader;
import dev.errand.load.Dialect;
import dev.errand.load.LoadContext;
import dev.errand.model.Failure;
import dev.errand.model.Position;
import dev.errand.model.Problem;
import dev.errand.model.Value;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Reads the rows of {@code --data}. Only the file's text is kept; a row is parsed again when its turn comes. */
final class DataFile implements DataLoader {
    @Override
    public List<Map<String, Value>> rows(LoadContext file, Dialect dialect) {
        if (Files.exists(file.path()) && !Files.isRegularFile(file.path())) {
            throw new Failure("not a regular file");
        }
        String text = TextFile.read(
                file.path(),
                line -> "The data file is not UTF-8 text (line " + line
                        + "). Save it as UTF-8, e.g. \"CSV UTF-8\" in Excel.");
        if (isJson(file.typed(), text)) {
            return JsonRows.read(text);
        }
        return CsvRows.read(
                text,
                dialect.castsCsvNumbers(),
                warning -> file.host().warn(new Problem(Position.of(file.typed()), warning)));
    }

    private static boolean isJson(String name, String text) {
        String lowerCase = name.toLowerCase(Locale.ROOT);
        return lowerCase.endsWith(".json")
                || (!lowerCase.endsWith(".csv") && text.stripLeading().startsWith("["));
    }
}
