package dev.errand.kernel.sending;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.model.StreamSettings;
import dev.errand.report.ConsoleLine;
import dev.errand.transport.Deadline;
import dev.errand.transport.Event;
import dev.errand.transport.EventLog;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class StreamLogTest {
    private final List<ConsoleLine> console = new ArrayList<>();

    @Test
    void clampsTheTimeLimit() {
        assertThat(log("", 0, 0).deadline().limit()).hasMillis(1);
        assertThat(log("", 0, StreamLog.MAX_TIME_MS + 1).deadline().limit()).hasMillis(300_000);
    }

    @Test
    void checksTheNameBeforeTheCountAndGivesOneReason() {
        StreamLog log = log("done", 1, 60_000);
        assertThat(log.add(new Event("done", "", null))).isFalse();
        log.end(EventLog.End.SERVER_ENDED);
        assertThat(console).containsExactly(ConsoleLine.info("Read 1 event (stopped: the awaited event arrived)"));
    }

    @Test
    void countsMoreEventsThanItKeepsAndCutsDataBetweenCharacters() {
        StreamLog log = log("", StreamLog.MAX_EVENTS + 1, 60_000);
        log.add(new Event("message", "😀".repeat(StreamLog.MAX_DATA_CHARACTERS + 1), null));
        while (log.add(new Event("message", "x", null))) {
            assertThat(console).isEmpty();
        }
        assertThat(log.events()).hasSize(1000);
        assertThat(log.events().get(0).data()).isEqualTo("😀".repeat(65_536));
        assertThat(console).containsExactly(ConsoleLine.info("Read 1001 events (stopped: enough events arrived)"));
    }

    @Test
    void namesTheLimitThatCutSomething() {
        StreamLog log = log("", 0, 60_000);
        log.add(new Event("message", "x".repeat(StreamLog.MAX_DATA_CHARACTERS), null));
        assertThat(log.limitHit()).isNull();
        log.add(new Event("message", "x".repeat(StreamLog.MAX_DATA_CHARACTERS + 1), null));
        assertThat(log.limitHit()).contains("65536 characters");
        for (int i = 1; i < StreamLog.MAX_EVENTS; i++) {
            log.add(new Event("message", "x", null));
        }
        assertThat(log.limitHit()).contains("1000 events");
    }

    private StreamLog log(String event, long maxEvents, long timeoutMs) {
        return new StreamLog(new StreamSettings(event, maxEvents, timeoutMs), console::add, Deadline::after);
    }
}
