package dev.errand.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CurlImportTest extends AtDesk {
    @Test
    void aRequestIsSentAsCurlSendsIt() throws Exception {
        desk.file("a.txt", "one\ntwo\n");
        String script = """
                curl 'ORIGIN/a?x=1&y=\\[2\\]' \\
                  -H 'accept: application/json' -H "X-Q: \\"a\\" \\$b" -H 'X-Empty;' \\
                  -H 'content-type: application/json' --data-raw $'{"a":"it\\'s\\\\n\\xc3\\xa9"}' --compressed
                curl -sSXPUT ORIGIN/b -d a=1 --data-urlencode 'b=c d&e' -u ada:pw-1
                curl -G ORIGIN/c?z=0 -d a=1 -e http://from.test/ # a comment
                curl ORIGIN/d --json '[1]' -b 'sid=1; b=2'
                curl ORIGIN/e -F t=1 -F 'f=@a.txt;type=text/x-a'
                curl ORIGIN/f -d @a.txt -H 'Content-Type: text/plain' -H 'Authorization: Bearer t.1'
                curl -I ORIGIN/g
                """;
        desk.file("calls.sh", script);
        ProcessBuilder bash = new ProcessBuilder("bash", "calls.sh")
                .directory(desk.folder.toFile())
                .redirectErrorStream(true);
        bash.environment().put("no_proxy", "*");
        Process curl = bash.start();
        String said = new String(curl.getInputStream().readAllBytes(), UTF_8);
        assumeFalse(said.contains("not found") || said.contains("is unknown"), "needs curl 7.82");
        List<Desk.Seen> byCurl = desk.takeSeen();
        assertThat(byCurl).as(said).hasSize(7);

        desk.importText(script);
        assertThat(desk.run(
                        "ws", "--secret", "password=pw-1", "--secret", "cookie=sid=1; b=2", "--secret", "token=t.1"))
                .isEqualTo(byCurl);
        assertThat(desk.files("ws").toString()).doesNotContain("pw-1", "sid=", "t.1");
    }

    @Test
    void whatBrowsersCopyForEitherShellGivesBackItsWords() {
        Random random = new Random(7);
        String alphabet = "ab0 \"'\\^%&|<>!$`(){}[];#\né€";
        for (int i = 0; i < 500; i++) {
            String word = random.ints(random.nextInt(12), 0, alphabet.length())
                    .mapToObj(at -> alphabet.substring(at, at + 1))
                    .collect(joining());
            String forCmd = word.replace("\\", "\\\\")
                    .replace("\"", "\\\"")
                    .replaceAll("[^\\w\\s';()`]", "^$0")
                    .replaceAll("%(?=\\w)", "%^")
                    .replace("\n", "^\n\n");
            String cmd = "curl ^\"u^\" ^\n  -d ^\"" + forCmd + "^\"";
            String bash = "curl 'u' \\\n  -d $'"
                    + word.replace("\\", "\\\\")
                            .replace("'", "\\'")
                            .replace("\n", "\\n")
                            .replace("!", "\\u0021") + "'";
            List<List<String>> words = List.of(List.of("curl", "u", "-d", word));
            assertThat(CmdWords.commands(cmd)).as(cmd).isEqualTo(words);
            assertThat(BashWords.commands(bash)).as(bash).isEqualTo(words);
            assertThat(List.of(CmdWords.fits(cmd), CmdWords.fits(bash))).containsExactly(true, false);
        }
    }

    @Test
    void theCmdFormMayComeWithABomAndCrlf() {
        desk.importText(
                "\uFEFFcurl.exe ^\"ORIGIN/a?q=1^&r=^%^20^\" ^\r\n  -H ^\"content-type: application/json^\" ^\r\n  --data-raw ^\"^{^\\^\"a^\\^\":1^}^\"\r\n");
        assertThat(desk.run("ws"))
                .extracting(seen -> seen.line() + " " + seen.body())
                .containsExactly("POST /a?q=1&r=%20 {\"a\":1}");
    }

    @Test
    void aLineGoesOnAfterTrailingSpacesAndAnyLineEnd() {
        desk.importText("curl ORIGIN/a ^ \t\r  -d a=1  \r");
        desk.importText("curl ORIGIN/b \\ \t\r  -d b=2  \r");
        assertThat(desk.run("ws"))
                .extracting(seen -> seen.line() + " " + seen.body())
                .containsExactly("POST /a a=1", "POST /b b=2");
    }

    @Test
    void noCredentialIsWrittenWhereverItStands() throws IOException {
        String printed = desk.importText("""
                curl 'https://ada:LEAK1@a.test/x?api_key=LEAK2%2F&monkey=kept1' -H 'X-Api-Key: LEAK3-long-one' -H 'Idempotency-Key: kept2' \\
                  -H 'Content-Type: application/json' -d '{"user": {"password": "LEAK4\\"", "name": "kept3"}, "token": ["LEAK5"], "note": "eyJhbGciOiJIUzI1NiJ9.eyJMRUFLIjo2fQ.LEAK6"}'
                curl https://a.test/LEAK3-long-one -d 'client_secret=LEAK7&user=kept4' -u LEAK8:
                curl https://a.test/ -H 'Content-Type: text/xml' -d '<a token="LEAK9"><w:Password t="x">LEAK10</w:Password><b>kept5</b></a>'
                """);
        assertThat(desk.files("ws") + printed)
                .doesNotContain("LEAK")
                .contains("kept1", "kept2", "kept3", "kept4", "kept5");
    }

    @Test
    void aSecretIsSharedOnlyWithItsOwnHost() throws IOException {
        desk.importText("curl https://a.test/1 -H 'Authorization: Bearer one'");
        desk.importText("curl https://a.test/2 -H 'Authorization: Bearer one'");
        assertThat(desk.importText("curl https://b.test/3 -H 'Authorization: Bearer two'"))
                .endsWith("Next: errand run ws --request 'GET 3.yaml' --secret token2=...\n");
        assertThat(desk.requests("ws"))
                .extracting(request -> request.fields().get("auth").get("token").text())
                .containsExactly("{{token}}", "{{token}}", "{{token2}}");
    }

    @Test
    void whatIsLeftOutIsTold() {
        assertThat(desk.importText("curl -x proxy.test:1 \"https://a.test/$ID\" -T /no/such.bin | jq ."))
                .contains(
                        "--proxy is left out", "$ID is now a variable", "such as a pipe", "Save it as files/such.bin");
    }

    @Test
    void whatIsNoWholeCommandIsRefused() {
        refuses("curl 'http://a.test \\\n -v", "quote on line 1");
        refuses("curl -v ", "no URL");
        refuses("curl a.test -H", "--header needs a value");
        refuses("curl a.test -d \"$(date)\"", "Only a shell");
        refuses("wget a.test", "is not an OpenAPI");
        refuses(" \n", "is empty");
        refuses("{\"a\": ", "not valid JSON");
    }
}
