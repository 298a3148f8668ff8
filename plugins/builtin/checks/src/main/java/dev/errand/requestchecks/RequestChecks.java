package dev.errand.requestchecks;

import dev.errand.checks.Check;
import dev.errand.checks.Output;
import dev.errand.checks.Reading;
import dev.errand.plan.Inspection;
import dev.errand.plugin.FileKey;
import dev.errand.plugin.Host;
import dev.errand.transport.Response;
import dev.errand.transport.ResponseStep;
import dev.errand.transport.Send;
import java.util.List;

/** One suite's checks and outputs. */
final class RequestChecks implements ResponseStep, Inspection {
    final Rows<Check> checks;
    final Rows<Output> outputs;

    RequestChecks(Host host, FileKey checksKey, FileKey outputsKey) {
        checks = new Rows<>(host, checksKey, Reading::checks);
        outputs = new Rows<>(host, outputsKey, Reading::outputs);
    }

    @Override
    public void run(Send send, Response response) {
        for (Check check : checks.of(send.request())) {
            check.run(send, response);
        }
        List<Output> wanted = outputs.of(send.request());
        if (!wanted.isEmpty()) {
            Output.take(wanted, send, response);
        }
    }

    @Override
    public void inspect(Context context) {
        checks.inspect(context);
    }
}
