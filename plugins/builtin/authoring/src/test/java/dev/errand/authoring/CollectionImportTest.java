package dev.errand.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.model.Request;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CollectionImportTest extends AtDesk {
    private static final String SHOP = """
            {"info": {"name": "Shop"},
             "auth": {"type": "bearer", "bearer": [{"key": "token", "value": "{{pass}}"}]},
             "variable": [{"key": "path", "value": "a/b"}, {"key": "tokenUrl", "value": "{{base}}/token"},
                           {"key": "pass", "value": "s3cret-bearer"}],
             "event": [{"listen": "prerequest", "script": {"exec": ["pm.variables.set('n', (pm.variables.get('n') || 0) + 1);"]}}],
             "item": [
              {"name": "Zeta", "request": {"method": "POST", "url": "{{base}}/first?n={{n}}&q=a b",
                "header": [{"key": "Authorization", "value": "replaced"}, {"key": "x-a", "value": "1"}, {"key": "X-A", "value": "2"},
                           {"key": "X-Off", "value": "1", "disabled": true}],
                "body": {"mode": "raw", "raw": "{\\r\\n\\t\\"n\\": {{n}}, // count\\r\\n \\"u\\": \\"http://é\\", \\"password\\": \\"hunter2-hunter2\\"}",
                         "options": {"raw": {"language": "json"}}}},
               "event": [{"listen": "test", "script": {"exec": ["const a = 'x';", "pm.environment.set('made', a);"]}},
                         {"listen": "test", "script": {"exec": ["const a = 1; pm.test('ok', () => pm.response.to.have.status(200));"]}}]},
              {"name": "../Orders", "auth": {"type": "apikey", "apikey": [{"key": "key", "value": "k"}, {"key": "value", "value": "query-key-1"}, {"key": "in", "value": "query"}]},
               "item": [
                {"name": "Same", "request": {"url": {"host": ["{{base}}"], "path": [":p", ":id.json", ":plain"],
                   "query": [{"key": "k", "value": "old"}, {"key": "m", "value": "{{made}}"}, {"key": "off", "value": "1", "disabled": true}],
                   "variable": [{"key": "p", "value": "{{path}}"}, {"key": "id", "value": "7"}, {"key": "plain", "value": "x"}]},
                   "body": {"mode": "raw", "raw": "pruned"}}},
                {"name": "same", "request": {"method": "PUT", "url": "{{base}}/form", "auth": {"type": "noauth"},
                   "header": [{"key": "Content-Type", "value": "text/wrong"}],
                   "body": {"mode": "urlencoded", "urlencoded": [{"key": "a b", "value": "c&d"}, {"key": "no", "value": "1", "disabled": true}]}}}]},
              {"name": "Alpha", "request": {"method": "POST", "url": "{{base}}/parts",
                 "auth": {"type": "basic", "basic": [{"key": "username", "value": "ada"}, {"key": "password", "value": "hunter2-hunter2"}]},
                 "body": {"mode": "formdata", "formdata": [{"key": "t", "value": "{{n}}"}, {"key": "f", "type": "file", "src": "up/a.txt"}]}}},
              {"name": "Query", "request": {"method": "POST", "url": "{{base}}/graphql",
                 "body": {"mode": "graphql", "graphql": {"query": "{ me }", "variables": "{\\"a\\":1}"}}}},
              {"name": "Empty", "request": {"method": "POST", "url": "{{base}}/empty?access_token=old&a=1",
                 "auth": {"type": "oauth2", "oauth2": [{"key": "accessToken", "value": "{{pass}}"}]}, "body": {"mode": "raw", "raw": ""}}},
              {"name": "Kept", "protocolProfileBehavior": {"disableBodyPruning": true},
               "request": {"url": "{{base}}/kept", "body": {"mode": "raw", "raw": "<a/>", "options": {"raw": {"language": "html"}}}}}]}
            """;

    @Test
    void anImportedCollectionSendsWhatItsOriginalSends() throws IOException {
        desk.file("shop.json", SHOP).file("up/a.txt", "upload").file("ci.json", """
                {"name": "CI", "values": [{"key": "base", "value": "ORIGIN"}, {"key": "pin", "value": "4711-4711", "type": "secret"}]}""");
        List<Desk.Seen> original = desk.run("shop.json", "-e", "ci.json");
        assertThat(original).hasSize(7);
        String[] options = {
            "-e",
            "CI",
            "--secret",
            "pass=s3cret-bearer",
            "--secret",
            "password=hunter2-hunter2",
            "--secret",
            "apiKey=query-key-1"
        };

        desk.command("import", "", "shop.json", "--into", "ws", "-e", "ci.json");
        assertThat(desk.problems("ws")).isEmpty();
        assertThat(desk.run("ws", options)).isEqualTo(original);
        assertThat(desk.files("ws").toString()).doesNotContain("s3cret", "hunter2", "query-key", "4711");
        assertThat(desk.requests("ws"))
                .extracting(Request::name)
                .containsExactly("Zeta", "Same", "same", "Alpha", "Query", "Empty", "Kept");

        desk.file("old/zorvik.yaml", "auth: {type: bearer, token: other}");
        desk.command("import", "", "shop.json", "--into", "old", "-e", "ci.json");
        assertThat(desk.run("old", options)).isEqualTo(original);
    }

    @Test
    void eachPlaceWhereTheRulesDifferIsNamed() {
        String printed = desk.importText("""
                {"info": {"name": "C"}, "item": [
                  {"name": "Sets", "id": "id-1", "request": {"url": "http://a.test", "proxy": {"host": "p.test"}}, "event": [{"listen": "test", "script": {"exec":
                    ["helper = () => 1;", "local = 2;", "pm.test('a', () => local); pm.execution.setNextRequest('id-1');"]}}]},
                  {"name": "Uses", "request": "http://a.test/{{ x }}", "event": [{"listen": "prerequest", "script": {"exec": ["helper();"]}}]}]}""");
        assertThat(printed)
                .containsPattern("global helper .*\n +requests/Sets.yaml")
                .containsPattern("names an id.*\n +requests/Sets.yaml")
                .containsPattern("400 or more.*\n +requests/Uses.yaml\n  -")
                .containsPattern("inside its braces.*\n +requests/Uses.yaml")
                .containsPattern("own proxy.*\n +requests/Sets.yaml")
                .doesNotContain("global local");
    }

    @Test
    void aKnownCredentialLeavesScriptsAndDescriptionsToo() throws IOException {
        desk.importText("""
                {"info": {"name": "C"}, "variable": [{"key": "apiKey", "value": "k-12345678"}], "item": [
                  {"name": "A", "request": {"url": "ORIGIN/", "description": "Use k-12345678"}, "event": [{"listen": "prerequest",
                   "script": {"exec": ["pm.request.headers.add({key: 'X-K', value: 'is k-12345678'});"]}}]}]}""");
        assertThat(desk.files("ws").toString()).doesNotContain("12345678");
        assertThat(desk.run("ws", "--secret", "apiKey=new").get(0).headers()).containsEntry("x-k", List.of("is new"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            Sign in with password: hunter22 today          | Sign in with password: *** today
            **API key** is `x`, **token:** `abcdefgh`      | **API key** is `x`, **token:** `***`
            curl -H 'Authorization: Basic YWI6Y2Q1' a.test | curl -H 'Authorization: Basic ***' a.test
            Send Bearer abc123def                          | Send Bearer ***
            https://me:pw@a.test/?a=1&api_key=k12345&b=2   | https://me:***@a.test/?a=1&api_key=***&b=2
            {"secret": "abcdefgh", "token": "string"}      | {"secret": "***", "token": "string"}
            <password>hunter22</password>                  | <password>***</password>
            token: identifies the user, id: 12345678       | token: identifies the user, id: 12345678
            Bearer authentication, token={{token1234}}     | Bearer authentication, token={{token1234}}
            """)
    void aCredentialThatOnlyTextMentionsIsMasked(String text, String masked) {
        assertThat(Mentions.masked(text)).isEqualTo(masked);
    }

    @Test
    void noCredentialComesInByADescriptionOrAnUpload() throws IOException {
        desk.file("login.json", "{\"password\": \"in-a-file\"}")
                .file("echo.txt", "k-12345678")
                .file("plain.txt", "plain");
        String printed = desk.importText("""
                {"info": {"name": "C"}, "variable": [{"key": "apiKey", "value": "k-12345678"}], "item": [
                  {"name": "A", "request": {"method": "POST", "url": "ORIGIN/", "description": "password: hunter22",
                   "header": [{"key": "X-A", "value": "a", "description": "or token=hunter33"}],
                   "body": {"mode": "formdata", "formdata": [
                     {"key": "f", "type": "file", "src": ["login.json", "echo.txt", "plain.txt"]}]}}}]}""");
        assertThat(desk.files("ws").toString()).doesNotContain("hunter", "in-a-file", "12345678");
        assertThat(desk.read("ws/files/plain.txt")).isEqualTo("plain");
        assertThat(printed)
                .contains("in a description is now ***", "Save it as files/login.json", "Save it as files/echo.txt");
    }

    @Test
    void foldersMayBeAsDeepAsARunFollowsThem() {
        Function<Integer, String> nested =
                depth -> "{\"info\": {}, \"item\": [" + "{\"name\": \"f\", \"item\": [".repeat(depth)
                        + "{\"request\": \"http://a.test\"}" + "]}".repeat(depth + 1);
        refuses(nested.apply(Layout.MAX_DEPTH + 1), "levels deep");
        desk.importText(nested.apply(Layout.MAX_DEPTH));
        assertThat(desk.requests("ws")).hasSize(1);
    }
}
