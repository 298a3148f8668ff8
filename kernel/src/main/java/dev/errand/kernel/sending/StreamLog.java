package dev.errand.kernel.sending;

import dev.errand.model.StreamSettings;
import dev.errand.report.ConsoleLine;
import dev.errand.transport.Deadline;
import dev.errand.transport.Event;
import dev.errand.transport.EventLog;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Applies stream settings and limits to the events of one send. */
final class StreamLog implements EventLog {
    static final int MAX_EVENTS = 1000;
    static final int MAX_DATA_CHARACTERS = 65_536;
    static final long MAX_TIME_MS = 300_000;

    private final StreamSettings settings;
    private final Consumer<ConsoleLine> console;
    private final Deadline deadline;
    private final List<Event> events = new ArrayList<>();
    private long count;
    private boolean shortened;
    private boolean ended;

    StreamLog(StreamSettings settings, Consumer<ConsoleLine> console, Function<Duration, Deadline> stage) {
        this.settings = settings;
        this.console = console;
        this.deadline = stage.apply(Duration.ofMillis(Math.max(1, Math.min(settings.timeoutMs(), MAX_TIME_MS))));
    }

    @Override
    public Deadline deadline() {
        return deadline;
    }

    @Override
    public boolean add(Event event) {
        if (ended) {
            return false;
        }
        if (++count <= MAX_EVENTS) {
            Event kept = withinLimit(event);
            shortened |= !kept.equals(event);
            events.add(kept);
        }
        if (!settings.event().isEmpty() && settings.event().equals(event.name())) {
            stop("the awaited event arrived");
        } else if (count == settings.maxEvents()) {
            stop("enough events arrived");
        } else if (deadline.hasPassed()) {
            end(End.TIME_LIMIT);
        }
        return !ended;
    }

    @Override
    public void end(End reason) {
        stop(
                switch (reason) {
                    case TIME_LIMIT -> "the time limit";
                    case SERVER_ENDED -> "the server ended the stream";
                    case NOT_A_STREAM -> "the answer is not an event stream";
                });
    }

    @Override
    public List<Event> events() {
        return List.copyOf(events);
    }

    /** The limit that kept an event, or a part of one, from the log; null when none did. */
    @Nullable
    String limitHit() {
        if (count > MAX_EVENTS) {
            return "only the first " + MAX_EVENTS + " events are kept";
        }
        return shortened ? "only the first " + MAX_DATA_CHARACTERS + " characters of an event are kept" : null;
    }

    private void stop(String reason) {
        if (!ended) {
            ended = true;
            String noun = count == 1 ? " event" : " events";
            console.accept(ConsoleLine.info("Read " + count + noun + " (stopped: " + reason + ")"));
        }
    }

    private static Event withinLimit(Event event) {
        String id = event.id();
        return new Event(cut(event.name()), cut(event.data()), id == null ? null : cut(id));
    }

    private static String cut(String text) {
        boolean fits =
                text.length() <= MAX_DATA_CHARACTERS || text.codePointCount(0, text.length()) <= MAX_DATA_CHARACTERS;
        return fits ? text : text.substring(0, text.offsetByCodePoints(0, MAX_DATA_CHARACTERS));
    }
}
