package dev.errand.openapi;

import dev.errand.model.Failure;
import dev.errand.plan.Inspection;
import dev.errand.plan.Measure;
import dev.errand.plugin.Adapter;
import dev.errand.plugin.FileKey;
import dev.errand.plugin.Option;
import dev.errand.plugin.Registry;
import dev.errand.plugin.Setting;
import dev.errand.report.ReportFormat;
import dev.errand.transport.ResponseCheck;
import java.math.BigDecimal;

/** Registers the test "Matches the API spec", and the coverage of an API. */
public final class OpenApiAdapter implements Adapter {
    static final Setting<String> DOCUMENTS = Setting.text(
            Option.builder("--openapi", "Check each response against this OpenAPI document, and measure its coverage.")
                    .label("FILE")
                    .repeatable(true)
                    .givesWay(true));
    static final Setting<BigDecimal> MINIMUM = Setting.of(
            Option.builder("--min-coverage", "Fail when a smaller share of the API's operations got an answer.")
                    .label("PERCENT")
                    .reporting(true)
                    .givesWay(true),
            OpenApiAdapter::percent,
            BigDecimal::toPlainString);

    private static BigDecimal percent(String typed) {
        if (!typed.matches("(100(\\.0{1,9})?|\\d{1,2}(\\.\\d{1,9})?)%?")) {
            throw new Failure("--min-coverage expects a number from 0 to 100, got '" + typed + "'");
        }
        return new BigDecimal(typed.replace("%", ""));
    }

    @Override
    public String id() {
        return "openapi";
    }

    @Override
    public void register(Registry registry) {
        registry.provide(ResponseCheck.class, "openapi", host -> new ContractCheck(host));
        registry.offer(Inspection.class, "openapi", host -> new ContractCheck(host));
        registry.provide(Measure.class, Coverage.KEY, host -> new Apis(host));
        registry.offer(ReportFormat.class, Coverage.KEY, host -> new CoverageReport());
        registry.option(DOCUMENTS.option());
        registry.option(MINIMUM.option());
        registry.key(FileKey.of(
                FileKey.Place.FOLDER,
                "openapi.spec",
                FileKey.Type.TEXT,
                "The OpenAPI or Swagger document of this folder's requests, relative to the workspace."));
        registry.key(FileKey.of(
                FileKey.Place.FOLDER,
                "openapi.validate",
                FileKey.Type.FLAG,
                "Whether responses are checked against the document. Default: true."));
        registry.key(FileKey.of(
                FileKey.Place.FOLDER,
                "openapi.source",
                FileKey.Type.ANY,
                "Where the document came from; not used in a run."));
        registry.key(FileKey.request(
                "openapi.operation",
                FileKey.Type.TEXT,
                "The operation that responses must match, such as GET /pets/{id}."));
        registry.offer(FileKey.request(
                "openapi.validate", FileKey.Type.FLAG, "False leaves this request's responses unchecked."));
        registry.key(FileKey.request(
                "openapi.removed",
                FileKey.Type.FLAG,
                "Marks an operation that has left the document; its responses are not checked."));
    }
}
