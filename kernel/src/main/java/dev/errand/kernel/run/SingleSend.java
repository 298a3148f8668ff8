package dev.errand.kernel.run;

import dev.errand.kernel.host.AdapterHost;
import dev.errand.model.Failure;
import dev.errand.report.TestResult;
import dev.errand.transport.Response;
import dev.errand.transport.ResponseCheck;

/** The life of one send. */
final class SingleSend {
    private static final String SKIPPED_AFTER_FAILURE = "A test failed, and a pre-request script skipped the request";

    private SingleSend() {}

    static Sending run(Visit visit, int attempt) {
        visit.stage().listener().sending(visit.request(), attempt);
        try (Sending send = new Sending(visit, true)) {
            Transcript transcript = send.transcript();
            Scripts.beforeRequest(send);
            if (transcript.skipped && transcript.error == null && Boolean.FALSE.equals(transcript.testsPassed())) {
                transcript.error = new Transcript.Text(SKIPPED_AFTER_FAILURE, true);
            }
            if (transcript.error != null || transcript.skipped) {
                return send;
            }
            visit.checkCancelled();
            try {
                Response response = send.transmit();
                Scripts.afterResponse(send);
                check(send, response);
            } catch (Failure failure) {
                transcript.error = new Transcript.Text(failure.getMessage(), false);
                if (send.response() == null && visit.stage().dialect().runsScriptsWithoutResponse()) {
                    Scripts.afterResponse(send);
                }
            }
            return send;
        }
    }

    private static void check(Sending send, Response response) {
        AdapterHost host = send.visit.stage().host();
        for (String name : host.names(ResponseCheck.class)) {
            host.tell(ResponseCheck.class, name, check -> {
                TestResult test = check.check(send, response);
                if (test != null) {
                    send.test(test);
                }
            });
        }
    }
}
