package dev.errand.requestchecks;

import dev.errand.checks.RowKeys;
import dev.errand.checks.Values;
import dev.errand.load.KeyRule;
import dev.errand.load.ValueReader;
import dev.errand.plan.Inspection;
import dev.errand.plugin.Adapter;
import dev.errand.plugin.FileKey;
import dev.errand.plugin.Host;
import dev.errand.plugin.Registry;
import dev.errand.transport.ResponseStep;
import java.util.List;

/** Registers {@code checks} and {@code outputs}, and the reading into saved values. */
public final class ChecksAdapter implements Adapter {
    private static final String ID = "checks";

    @Override
    public String id() {
        return ID;
    }

    @Override
    public void register(Registry registry) {
        List<FileKey> checks = RowKeys.checks(FileKey.Place.EVERY_LEVEL, "checks");
        List<FileKey> outputs = RowKeys.outputs(FileKey.Place.EVERY_LEVEL, "outputs");
        for (List<FileKey> keys : List.of(checks, outputs)) {
            for (FileKey key : keys) {
                registry.offer(key);
            }
        }
        registry.offer(RequestChecks.class, ID, host -> new RequestChecks(host, checks.get(0), outputs.get(0)));
        registry.offer(KeyRule.class, "checks", host -> shared(host).checks);
        registry.offer(KeyRule.class, "outputs", host -> shared(host).outputs);
        registry.offer(ResponseStep.class, ID, ChecksAdapter::shared);
        registry.offer(Inspection.class, ID, ChecksAdapter::shared);
        registry.offer(ValueReader.class, Host.DEFAULT, host -> Values::part);
    }

    private static RequestChecks shared(Host host) {
        return host.get(RequestChecks.class, ID);
    }
}
