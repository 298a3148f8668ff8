package dev.errand.grpc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.fixtures.Outcome;
import dev.errand.fixtures.Project;
import dev.errand.fixtures.Reported;
import io.grpc.InsecureServerCredentials;
import io.grpc.Metadata;
import io.grpc.protobuf.services.ProtoReflectionService;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One run of many calls against grpc-java servers; each test looks at its own. */
class GrpcTest {
    private static final String STEPS = """
            grpc:
              messages:
                - {name: two, text: '{"name": "a=b", "unitCount": 2}'}
                - {name: five, text: '{"unit_count": "{{five}}"}'}
                - {name: fail, text: '{"name": "fail", "unitCount": 7}'}
                - {name: wrong, text: '{"colour": 1}'}
              onConnect:
            """;

    private static Project project;
    private static Outcome outcome;
    private static List<Shop.Seen> seen;

    private static void call(String name, String server, String method, String body, String yaml) {
        project.request(
                name,
                "kind: grpc\nurl: '{{%s}}'\nmethod: %s\nbody: {text: '%s'}\n%s".formatted(server, method, body, yaml));
    }

    private static void call(String name, String method, String body, String yaml) {
        call(name, "shop", "shop.Shop/" + method, body, yaml);
    }

    private static void withFiles(String name, String options) {
        call(name, "bare", "shop.Shop/Get", "{\"price\": {\"cents\": 5}}", "grpc: " + options);
    }

    @BeforeAll
    @SuppressWarnings("deprecation") // Old servers have only this version of reflection.
    static void run(@TempDir Path dir) throws Exception {
        project = new Project(dir.resolve("workspace")).file("zorvik.yaml", Reported.ROOT_FILE + """
                headers: [{key: X-Team, value: qa}, {key: Content-Type, value: application/json}]
                auth: {type: bearer, token: t0ken}
                variables: [{key: five, value: 5}]
                """);
        unaryCalls();
        streams();
        definitions(dir);
        try (Shop shop = new Shop();
                Shop old = new Shop(InsecureServerCredentials.create(), ProtoReflectionService.newInstance());
                Shop bare = new Shop(InsecureServerCredentials.create())) {
            outcome = project.json(
                    "--var=shop=" + shop.address(),
                    "--var=old=grpc://" + old.address(),
                    "--var=bare=http://" + bare.address());
            seen = shop.seen;
        }
    }

    private static void unaryCalls() {
        call("Unary", "Get", "{\"name\": \"Zoë\", \"at\": \"2024-01-02T03:04:05Z\"}", """
                headers:
                  - {key: Proxy-Authorization, value: Basic YTpi}
                  - {key: id-bin, value: AP8}
                  - {key: note-bin, value: "é!"}
                """);
        call("Blank", "shop", "/shop.Shop/Get", " ", "");
        call("Dotted", "shop", "shop.Shop.Get", "{}", "headers: [{key: Host, value: shop.test}]");
        call("Authority", "Get", "{}", "headers: [{key: ':Authority', value: a.test}, {key: Host, value: b.test}]");
        call("Unary waits", "Get", "{}", STEPS + "    [{type: wait, pattern: name}, {type: wait, match: any}]");
        IntStream.rangeClosed(1, 16)
                .forEach(code -> call("Code " + code, "Get", "{\"name\": \"fail\", \"unitCount\": " + code + "}", ""));
        call("Slow", "Get", "{\"name\": \"hang\"}", "settings: {timeoutMs: 300}");
        call("Huge", "Get", "{\"name\": \"huge\"}", "");
        // The limit counts the other trailers too, and 32 bytes for each.
        call("Much metadata", "Get", "{\"name\": \"wordy\", \"unitCount\": " + ((1 << 20) - 200) + "}", "");
        call("Too much metadata", "Get", "{\"name\": \"wordy\", \"unitCount\": " + (1 << 20) + "}", "");
        call("Nothing", "Get", "{\"name\": \"nothing\"}", "");
        call("Twice", "Get", "{\"name\": \"twice\"}", "");
        call("Unknown field", "Get", "{\"colour\": 1}", "");
        call("Not JSON", "Get", "{} {}", "");
        call("Accent", "Get", "{}", "headers: [{key: note, value: é}]");
        call("Query auth", "Get", "{}", "auth: {type: apiKey, key: k, value: v, location: query}");
        call("Unused steps", "Get", "{}", STEPS + "    - {type: send, message: two}");
    }

    private static void streams() {
        call("List", "List", "{\"unitCount\": 3}", "");
        call("Enough", "List", "{\"unitCount\": 5}", "settings: {stream: {maxEvents: 2}}");
        call("Time", "List", "{\"name\": \"hang\", \"unitCount\": 1}", "settings: {stream: {timeoutMs: 700}}");
        call("Silent", "List", "{\"name\": \"hang\"}", "settings: {stream: {timeoutMs: 100}}");
        call("Breaks", "List", "{\"name\": \"fail\", \"unitCount\": 5}", "");
        call("Sum", "Sum", "{}", STEPS + "    [{type: send, message: two}, {type: send, message: five}]");
        call("Sum nothing", "Sum", " ", "");
        call("Chat nothing", "Chat", "", "");
        call("Sum empty", "Sum", "{}", "");
        String mute = "{\"name\": \"mute\"}";
        call("Mute", "List", mute, "settings: {stream: {timeoutMs: 300}}");
        call("Mute chat", "Chat", mute, "settings: {stream: {timeoutMs: 300}}");
        call("List waits", "List", "{\"unitCount\": 3}", STEPS + """
                    - {type: wait, match: json, pattern: unitCount == 2}
                    - {type: wait, match: json, pattern: unitCount == 1}
                """);
        call("List sends", "List", "{}", STEPS + "    [{type: send, message: two}, {type: wait, match: any}]");
        call("Read past", "List", "{\"name\": \"fail\", \"unitCount\": 5}", STEPS + """
                    - {type: wait, pattern: never}
                settings: {stream: {maxEvents: 2}}
                """);
        call("Sum body", "Sum", "{\"unitCount\": 4}", "");
        call("Chat", "Chat", "{}", STEPS + """
                    - {type: send, message: two}
                    - {type: wait, pattern: a=b}
                    - {type: send, message: five}
                    - {type: wait, match: json, pattern: $.unitCount == 5}
                """);
        call("Chat fails", "Chat", "{}", STEPS + "    [{type: send, message: fail}, {type: wait, match: any}]");
        call("Chat wrong", "Chat", "{}", STEPS + "    [{type: send, message: wrong}]");
    }

    private static void definitions(Path dir) throws IOException {
        call("Old", "old", "shop.Shop/Get", "{}", "");
        call("Bare", "bare", "shop.Shop/Get", "{}", "");
        call("No method", "Gett", "{}", "");
        call("No service", "shop", "billing.Invoices/Get", "{}", "");
        call("Plain GET", "shop", "GET", "{}", "");
        project.file("my protos/shop.proto", "\uFEFF" + Shop.SHOP_PROTO.replace("\n", "\r\n"))
                .file("largest.proto", Shop.SHOP_PROTO + " ".repeat((50 << 20) - Shop.SHOP_PROTO.length()))
                .file("lib/common/money.proto", Shop.MONEY_PROTO)
                .file("bad/common/money.proto", "syntax = \"proto3\";\nmessage Money {\n  int32 cents = ;\n}\n")
                .file("../outside/common/money.proto", Shop.MONEY_PROTO)
                .file("climbs.proto", "syntax = \"proto3\";\nimport \"../outside/common/money.proto\";\n");
        Files.createSymbolicLink(project.dir().resolve("linked"), dir.resolve("outside"));
        try (RandomAccessFile large =
                new RandomAccessFile(project.dir().resolve("large.proto").toFile(), "rw")) {
            large.setLength((50 << 20) + 1);
        }
        withFiles("Files", "{protoFiles: [my protos/shop.proto], importPaths: [lib]}");
        withFiles("Both listed", "{protoFiles: [lib/common/money.proto, my protos/shop.proto], importPaths: [lib]}");
        withFiles("No import", "{protoFiles: [my protos/shop.proto]}");
        withFiles("Syntax", "{protoFiles: [my protos/shop.proto], importPaths: [bad]}");
        withFiles("Missing", "{protoFiles: [nope.proto]}");
        withFiles("Largest", "{protoFiles: [largest.proto], importPaths: [lib]}");
        withFiles("Large", "{protoFiles: [large.proto]}");
        withFiles("Outside file", "{protoFiles: [../outside/common/money.proto]}");
        withFiles("Outside folder", "{protoFiles: [my protos/shop.proto], importPaths: [../outside]}");
        withFiles("Outside link", "{protoFiles: [my protos/shop.proto], importPaths: [linked]}");
        withFiles("Outside import", "{protoFiles: [climbs.proto]}");
    }

    private static Reported result(String name) {
        return Reported.in(outcome, name);
    }

    private static String text(Metadata metadata, String key) {
        return metadata.get(Metadata.Key.of(key, Metadata.ASCII_STRING_MARSHALLER));
    }

    @Test
    void aUnaryCallGivesItsReplyWithDefaultsAndItsTrailers() {
        Reported unary = result("Unary");
        assertThat(unary.response().get("body"))
                .hasToString("{\"name\":\"Zoë\",\"unitCount\":\"0\",\"at\":\"2024-01-02T03:04:05Z\"}");
        assertThat(unary.status()).isEqualTo(200);
        assertThat(unary.json().get("method").asString()).isEqualTo("gRPC");
        assertThat(unary.json().get("url").asString()).startsWith("grpc://127.0.0.1:");
        assertThat(unary.response().get("headers").toString())
                .contains("\"x-shop\":\"open\"", "\"x-cost-bin\":\"AQID\"", "\"grpc-status\":\"0\"");
    }

    @Test
    void inheritedHeadersAndAuthBecomeMetadata() {
        Metadata metadata = seen.get(0).metadata();
        assertThat(text(metadata, "proxy-authorization")).isNull();
        assertThat(text(metadata, "x-team")).isEqualTo("qa");
        assertThat(text(metadata, "authorization")).isEqualTo("Bearer t0ken");
        assertThat(text(metadata, "content-type")).isEqualTo("application/grpc");
        assertThat(text(metadata, "user-agent")).startsWith("errand/");
        assertThat(metadata.get(Metadata.Key.of("id-bin", Metadata.BINARY_BYTE_MARSHALLER)))
                .containsExactly(0, -1);
        assertThat(metadata.get(Metadata.Key.of("note-bin", Metadata.BINARY_BYTE_MARSHALLER)))
                .containsExactly(0xC3, 0xA9, '!');
        assertThat(seen.get(0).hasDeadline()).isTrue();
        assertThat(seen.get(2).authority()).isEqualTo("shop.test");
        assertThat(seen.get(3).authority()).isEqualTo("a.test");
    }

    @Test
    void callsShareAConnection() {
        assertThat(seen.get(1).client()).isEqualTo(seen.get(0).client());
    }

    @Test
    void theMethodHasThreeSpellingsAndABlankBodyIsEmpty() {
        assertThat(List.of(result("Blank").status(), result("Dotted").status())).containsOnly(200);
    }

    @Test
    void theServersStatusIsAResponseWithTheUsualHttpStatus() {
        assertThat(IntStream.rangeClosed(1, 16)
                        .map(code -> result("Code " + code).status()))
                .containsExactly(499, 500, 400, 504, 404, 409, 403, 429, 400, 409, 400, 501, 500, 503, 500, 401);
        Reported missing = result("Code 5");
        assertThat(missing.passed()).isFalse();
        assertThat(missing.response().get("status").asString()).isEqualTo("NOT_FOUND");
        assertThat(missing.response().get("body")).hasToString("{\"code\":5,\"message\":\"no such thïng\"}");
        assertThat(missing.response().at("/headers/grpc-message").asString()).isEqualTo("no such thïng");
    }

    @Test
    void aCallWithoutAUsableAnswerIsAnErrorThatNoTestCanExpect() {
        assertThat(result("Slow").error()).isEqualTo("Request timed out after 300ms");
        assertThat(result("Huge").error()).contains("exceeds maximum size 67108864: 67108865");
        assertThat(result("Nothing").error()).isEqualTo("The server ended the call with OK, but sent no reply");
        assertThat(result("Twice").error()).startsWith("The server sent several replies");
    }

    @Test
    void whatCannotBeSentAsWrittenIsRefused() {
        assertThat(result("Unknown field").error())
                .startsWith("The message is not a valid shop.Item")
                .contains("colour");
        assertThat(result("Not JSON").error()).endsWith("it is not JSON at line 1 column 4");
        assertThat(result("Accent").error()).contains("'note' must be printable ASCII");
        assertThat(result("Query auth").error()).startsWith("A gRPC call has no query");
        assertThat(result("Plain GET").error()).startsWith("Set 'method' to the gRPC method");
    }

    @Test
    void aUnaryCallsSendStepDrawsAWarning() {
        assertThat(result("Unused steps").passed()).isTrue();
        assertThat(outcome.err().lines().filter(line -> line.contains("not executed")))
                .singleElement()
                .asString()
                .contains("Unused steps.yaml:", "The send step for 'two' is not executed");
    }

    @Test
    void waitsAreTestsWhenTheMethodTakesOneMessage() {
        assertThat(result("Unary waits").tests())
                .containsExactly(
                        "Wait for a message containing \"name\" -> ok",
                        "Wait for any message -> The call ended (OK) before anything matched");
        assertThat(result("List waits").tests())
                .containsExactly(
                        "Wait for a JSON message where unitCount == 2 -> ok",
                        "Wait for a JSON message where unitCount == 1 -> The call ended (OK) before anything matched");
        assertThat(result("List waits").each("unitCount")).containsExactly("1", "2", "3");
        assertThat(result("List sends").tests())
                .containsExactly(
                        "Send two -> shop.Shop/List takes one message, the body", "Wait for any message -> skipped");
    }

    @Test
    void aStatusThatAWaitHasMetCountsAfterEnoughEvents() {
        assertThat(result("Read past").status()).isEqualTo(404);
    }

    @Test
    void headersAloneAreNoAnswer() {
        assertThat(List.of(result("Mute").error(), result("Mute chat").error()))
                .containsOnly("No answer within 300 ms");
    }

    @Test
    void aBlankBodyIsNoMessageOfAStream() {
        assertThat(result("Sum nothing").response().at("/body/name").asString()).isEqualTo("total of 0");
        assertThat(result("Chat nothing").each("name")).containsExactly("total of 0");
        assertThat(result("Sum empty").response().at("/body/name").asString()).isEqualTo("total of 1");
    }

    @Test
    void aServerStreamIsAnArrayAndEvents() {
        Reported list = result("List");
        assertThat(list.each("unitCount")).containsExactly("1", "2", "3");
        assertThat(list.response().at("/events/2/data").asString()).isEqualTo("{\"name\":\"\",\"unitCount\":\"3\"}");
        assertThat(list.console()).containsExactly("Read 3 events (stopped: the server ended the stream)");
    }

    @Test
    void readingStopsAtTheStreamsCountOrTime() {
        assertThat(result("Enough").each("unitCount")).containsExactly("1", "2");
        assertThat(result("Time").console()).containsExactly("Read 1 event (stopped: the time limit)");
        assertThat(result("Time").passed()).isTrue();
        assertThat(result("Silent").error()).isEqualTo("No answer within 100 ms");
    }

    @Test
    void aStreamThatEndsInAnErrorKeepsItsMessagesAndFails() {
        assertThat(result("Breaks").each("unitCount")).hasSize(5);
        assertThat(result("Breaks").status()).isEqualTo(404);
        assertThat(result("Breaks").passed()).isFalse();
    }

    @Test
    void aClientStreamSendsItsStepsOrElseItsBody() {
        assertThat(result("Sum").response().at("/body/unitCount").asString()).isEqualTo("7");
        assertThat(result("Sum body").response().at("/body/unitCount").asString())
                .isEqualTo("4");
    }

    @Test
    void aTwoWayStreamRunsItsStepsThenHalfClosesAndReadsOn() {
        assertThat(result("Chat").tests())
                .containsExactly(
                        "Wait for a message containing \"a=b\" -> ok",
                        "Wait for a JSON message where $.unitCount == 5 -> ok");
        assertThat(result("Chat").each("unitCount")).containsExactly("2", "5", "7");
        assertThat(result("Chat fails").tests())
                .containsExactly("Wait for any message -> The call ended (PERMISSION_DENIED) before anything matched");
        assertThat(result("Chat wrong").tests().get(0)).startsWith("Send wrong -> The message is not a valid");
    }

    @Test
    void reflectionFallsBackToItsOldVersionAndNamesWhatIsMissing() {
        assertThat(result("Old").status()).isEqualTo(200);
        assertThat(result("Bare").error()).startsWith("The server offers no reflection");
        assertThat(result("No method").error())
                .isEqualTo("There is no method 'shop.Shop/Gett' (did you mean 'shop.Shop/Get'?)");
        assertThat(result("No service").error())
                .isEqualTo("The server has no service 'billing.Invoices' (there are: shop.Shop)");
    }

    @Test
    void protoFilesCompileWithTheirImportsAndTheWellKnownTypes() {
        assertThat(result("Files").response().at("/body/price/cents").asInt()).isEqualTo(5);
        assertThat(result("Both listed").response().at("/body/price/cents").asInt())
                .isEqualTo(5);
    }

    @Test
    void aProtoErrorHasItsFileLineAndColumn() {
        assertThat(result("Syntax").error()).isEqualTo("bad/common/money.proto:3:17: Expected field number.");
        assertThat(result("No import").error())
                .startsWith("my protos/shop.proto:4:1: Import \"common/money.proto\" was not found")
                .contains("grpc.importPaths");
        assertThat(result("Missing").error()).startsWith("Proto file 'nope.proto': No such file");
    }

    @Test
    void aProtoFileMayReachItsSizeLimitButNotPassIt() {
        assertThat(result("Largest").status()).isEqualTo(200);
        assertThat(result("Large").error()).isEqualTo("Proto file 'large.proto' is larger than 50 MB");
    }

    @Test
    void metadataMayComeNearItsLimitButNotPassIt() {
        assertThat(result("Much metadata").status()).isEqualTo(200);
        assertThat(result("Too much metadata").error()).contains("ended without a gRPC status");
    }

    @Test
    void neitherProtoFilesNorTheirImportsLeaveTheWorkspace() {
        for (String name : List.of("Outside file", "Outside folder", "Outside link")) {
            assertThat(result(name).error()).contains("money.proto' is outside the workspace");
        }
        assertThat(result("Outside import").error()).startsWith("climbs.proto:2:1: Import");
    }
}
