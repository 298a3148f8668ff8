package dev.errand.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class HarImportTest extends AtDesk {
    private static String entry(int second, String type, String request, String response) {
        return "{'startedDateTime': '2030-01-01T00:00:0%dZ', '_resourceType': '%s', 'request': {%s}, 'response': {%s}}"
                .formatted(second, type, request, response);
    }

    private static String har(String... entries) {
        return ("{'log': {'pages': [{}], 'entries': [" + String.join(",", entries) + "]}}").replace('\'', '"');
    }

    @Test
    void apiCallsAreSentAgainInOrder() throws IOException {
        String printed = desk.importText(har(
                entry(
                        0,
                        "document",
                        "'method': 'GET', 'url': 'ORIGIN/'",
                        "'status': 200, 'content': {'mimeType': 'text/html'}"),
                entry(1, "", "'method': 'GET', 'url': 'ORIGIN/app.js?v=1'", "'status': 200"),
                entry(
                        1,
                        "",
                        "'method': 'OPTIONS', 'url': 'ORIGIN/me', 'headers': [{'name': 'access-control-request-method', 'value': 'GET'}]",
                        "'status': 204"),
                entry(3, "fetch", """
                        'method': 'GET', 'url': 'ORIGIN/me', 'headers': [{'name': ':path', 'value': '/me'}, {'name': 'sec-fetch-mode', 'value': 'cors'},
                        {'name': 'If-None-Match', 'value': '1'}, {'name': 'X-Tenant', 'value': '7'}, {'name': 'Cookie', 'value': 'sid=LEAK1; old=LEAK2'}]""", "'status': 304, 'content': {'text': 'LEAK3'}"),
                entry(
                        2,
                        "xhr",
                        "'method': 'POST', 'url': 'ORIGIN/login', 'postData': {'mimeType': 'application/x-www-form-urlencoded', 'text': 'user=a+b&password=LEAK4'}",
                        "'status': 200, 'headers': [{'name': 'Set-Cookie', 'value': 'sid=LEAK1; Path=/'}]")));
        assertThat(printed).contains("Left out: 1 preflight, 2 static files");
        assertThat(desk.files("ws").toString())
                .doesNotContain("LEAK")
                .contains("{{base}}/me", "{from: status, value: 200}");
        List<Desk.Seen> seen = desk.run("ws", "--secret", "password=pw", "--secret", "cookie=old=1");
        assertThat(seen)
                .extracting(one -> one.line() + " " + one.body())
                .containsExactly("POST /login user=a%20b&password=pw", "GET /me ");
        assertThat(seen.get(1).headers())
                .isEqualTo(Map.of(
                        "accept", List.of("*/*"), "x-tenant", List.of("7"), "cookie", List.of("old=1; sid=fresh")));
    }

    @Test
    void anOriginNeverTakesOverAVariable() throws IOException {
        desk.command("init", "", "ws");
        desk.importText(har(
                entry(0, "fetch", "'url': 'https://a.test/x'", "'status': 302"),
                entry(1, "fetch", "'url': 'https://pay.a.test/y'", "'status': 0")));
        assertThat(desk.requests("ws"))
                .extracting(request -> request.fields().get("url").text())
                .containsExactly("{{base}}/health", "{{base2}}/x", "{{payBase}}/y");
        assertThat(desk.read("ws/requests/Recording/GET x.yaml")).contains("followRedirects: false");
    }

    @Test
    void aFileThatIsCutOrHasTooMuchIsRefused() {
        String call = entry(0, "fetch", "'url': 'https://a.test/x'", "'status': 200");
        String whole = har(call, call);
        for (int end = 8; end < whole.length() - 2; end += 23) {
            refuses(whole.substring(0, end), "not valid JSON");
        }
        refuses(har(), "no API calls");
        refuses(har("1", "null", "[{}]"), "no API calls");
        refuses("{\"log\": 1}", "not a HAR file");
        refuses(
                har(Collections.nCopies(Draft.MAX_REQUESTS + 1, call).toArray(String[]::new)),
                "more than 20000 requests");
        refuses(
                har(entry(
                        0,
                        "xhr",
                        "'url': 'https://a.test/', 'comment': '" + "x".repeat(HarImport.MAX_CHARACTERS) + "'",
                        "")),
                "larger than 50 MB");
    }
}
