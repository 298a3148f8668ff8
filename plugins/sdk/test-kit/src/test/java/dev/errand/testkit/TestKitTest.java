package dev.errand.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.errand.http.HttpEngine;
import dev.errand.http.HttpResponse;
import dev.errand.model.Request;
import dev.errand.plugin.Adapter;
import dev.errand.plugin.Host;
import dev.errand.plugin.Registry;
import dev.errand.report.ReportFormat;
import dev.errand.report.Reporter;
import dev.errand.report.Result;
import dev.errand.report.Summary;
import dev.errand.transport.Response;
import dev.errand.transport.Transport;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The harness works, and the contracts fail for ports that break them. */
class TestKitTest {
    private static final Transport ECHO = send -> Response.builder(200)
            .body(send.fields().text("url").getBytes(UTF_8))
            .build();

    private static final ReportFormat NAMES_ONLY = context -> new Reporter() {
        @Override
        public void result(Result result) throws IOException {
            context.out().write((result.name() + context.option("end")).getBytes(UTF_8));
        }

        @Override
        public void finish(Summary summary) {}
    };

    private static <T> Adapter providing(Class<T> port, String name, T implementation) {
        return new Adapter() {
            @Override
            public String id() {
                return name;
            }

            @Override
            public void register(Registry registry) {
                registry.provide(port, name, host -> implementation);
            }
        };
    }

    private static TransportContract contract(Transport transport) {
        return new TransportContract() {
            @Override
            protected List<Adapter> adapters() {
                return List.of(providing(Transport.class, "echo", transport));
            }

            @Override
            protected String serverAddress() {
                return "unused";
            }

            @Override
            protected Request request(String address) {
                return Harness.request("echo", Map.of("url", address)).build();
            }
        };
    }

    @Test
    void theHarnessRunsWithVariablesAndOptionsAndWritesReports() throws IOException {
        Harness harness = new Harness(List.of(
                        providing(Transport.class, "echo", ECHO), providing(ReportFormat.class, "names", NAMES_ONLY)))
                .variable("who", "Ada")
                .option("--iterations", "2")
                .reporterOption("end", ";");

        Outcome outcome =
                harness.run(Harness.request("echo", Map.of("url", "hi {{who}}")).build());

        assertThat(outcome.responses()).extracting(Response::text).containsExactly("hi Ada", "hi Ada");
        assertThat(outcome.summary().passed()).isTrue();
        assertThat(harness.report("names", outcome)).isEqualTo("echo;echo;");
    }

    @Test
    void aTransportThatPassesWithoutAnAnswerBreaksItsContract() {
        assertThatThrownBy(contract(ECHO)::aServerThatHangsUpFailsTheRequest)
                .hasMessageContaining("the request passed");
    }

    @Test
    void aTransportThatLetsAnExceptionOutBreaksItsContract() {
        TransportContract contract = contract(send -> {
            throw new IllegalStateException("closed");
        });
        assertThatThrownBy(contract::aServerThatHangsUpFailsTheRequest).hasMessageContaining("throw a Failure");
    }

    @Test
    void aReportThatHidesFailuresBreaksItsContract() {
        ReportFormatContract contract = new ReportFormatContract() {
            @Override
            protected List<Adapter> adapters() {
                return List.of(providing(ReportFormat.class, name(), NAMES_ONLY));
            }

            @Override
            protected String name() {
                return "names";
            }
        };
        contract.startHost();
        assertThatThrownBy(contract::everyWayToFailShows).hasMessageContaining("like one that passed");
        assertThatThrownBy(contract::anErrorOfTheRunShowsAlthoughEveryRequestPassed)
                .hasMessageContaining("error()");
        assertThatThrownBy(contract::textFromFilesAndServersStaysText).hasMessageContaining("written raw");
    }

    @Test
    void anEngineThatInventsAnswersBreaksItsContract() {
        HttpEngineContract contract = new HttpEngineContract() {
            @Override
            protected List<Adapter> adapters() {
                return List.of(providing(
                        HttpEngine.class,
                        Host.DEFAULT,
                        hop -> HttpResponse.builder(200).build()));
            }
        };
        contract.startEngine();
        assertThatThrownBy(contract::aRefusedConnectionIsAFailure).isInstanceOf(AssertionError.class);
        assertThatThrownBy(contract::theHopGoesOutAsItIsGiven).isInstanceOf(AssertionError.class);
    }
}
