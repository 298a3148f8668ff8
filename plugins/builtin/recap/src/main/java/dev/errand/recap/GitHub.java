package dev.errand.recap;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.model.Failure;
import dev.errand.model.Position;
import dev.errand.plugin.Host;
import dev.errand.report.Cause;
import dev.errand.report.PlainText;
import dev.errand.report.Result;
import dev.errand.report.Summary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** What {@code --github} does: workflow commands on stderr, and the job's summary. */
final class GitHub {
    private final Host host;

    GitHub(Host host) {
        this.host = host;
    }

    void annotate(Result result, Cause cause) {
        List<String> properties = new ArrayList<>();
        Position place = cause.place();
        if (!place.file().isEmpty()) {
            properties.add("file=" + property(inRepository(place.file())));
        }
        if (place.line() > 0) {
            properties.add("line=" + place.line() + ",col=" + Math.max(1, place.column()));
        }
        String title = result.masked().path() + (cause.title().isEmpty() ? "" : " › " + cause.title());
        properties.add("title=" + property(title));
        List<String> lines = new ArrayList<>(CauseLines.message(cause));
        CauseLines.differences(cause).forEach(line -> lines.add(line.text(false)));
        error(String.join(",", properties), lines);
    }

    void ended(Summary summary, Digest digest) {
        String error = summary.error();
        if (error != null) {
            error(
                    "title=" + property(summary.name()),
                    error.lines().limit(CauseLines.MAX_MESSAGE_LINES).toList());
        }
        String file = host.environment().getOrDefault("GITHUB_STEP_SUMMARY", "");
        if (file.isEmpty()) {
            return;
        }
        try {
            // What an earlier command wrote may lack its line end.
            Files.write(
                    host.workingDirectory().resolve(file),
                    ("\n" + Markdown.of(summary, digest)).getBytes(UTF_8),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.APPEND);
        } catch (IOException e) {
            throw Failure.of("could not add to GITHUB_STEP_SUMMARY, " + file, e);
        }
    }

    private void error(String properties, List<String> lines) {
        host.streams()
                .note("::error " + properties + "::"
                        + lines.stream().map(GitHub::data).collect(Collectors.joining("%0A")) + "\n");
    }

    /** GitHub looks for a file from the root of the checkout, whatever the step's working directory is. */
    private String inRepository(String file) {
        String root = host.environment().getOrDefault("GITHUB_WORKSPACE", "");
        try {
            Path whole = host.workingDirectory().resolve(file).toAbsolutePath().normalize();
            return !root.isEmpty() && whole.startsWith(root)
                    ? Path.of(root).relativize(whole).toString()
                    : file;
        } catch (InvalidPathException notAFile) {
            return file;
        }
    }

    private static String data(String text) {
        return PlainText.escape(Line.clip(text, Line.MAX_TEXT)).replace("%", "%25");
    }

    private static String property(String text) {
        return data(text).replace(":", "%3A").replace(",", "%2C");
    }
}
