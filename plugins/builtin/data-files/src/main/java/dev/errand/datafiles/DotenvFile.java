package dev.errand.datafiles;

import dev.errand.load.LoadContext;
import dev.errand.load.VariableFile;
import dev.errand.model.Failure;
import java.util.Map;

/** Reads {@code --env-file}, which may be a pipe, so that secrets need not touch the disk. */
final class DotenvFile implements VariableFile {
    @Override
    public Map<String, String> read(LoadContext file) {
        String text;
        try {
            text = TextFile.read(file.path(), line -> "line " + line + " is not UTF-8 text. Save the file as UTF-8.");
        } catch (Failure failure) {
            throw new Failure("Could not read " + file.typed() + ": " + failure.getMessage(), failure);
        }
        return Dotenv.parse(file.typed(), text);
    }
}
