package dev.errand.scripting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.fixtures.Outcome;
import java.util.List;
import okhttp3.mockwebserver.RecordedRequest;
import org.junit.jupiter.api.Test;

class ScriptRequestTest extends Scripted {
    private List<String> bodies() {
        return api.seen().stream()
                .map(seen -> seen.getHeader("Content-Type") + " "
                        + seen.getBody().clone().readUtf8())
                .toList();
    }

    @Test
    void theUrlIsReadAsTextBeforeSendingAndAsSentAfterwards() {
        request(
                "Url",
                """
                url: '{{base}}/order/:id//x?a=1&flag&a={{v}}#top'
                pathParams: [{key: id, value: 7}, {key: off, value: 1, enabled: false}]
                """,
                """
                const {url} = pm.request;
                same([url.protocol, url.host, url.port, url.path, url.hash], [undefined, ["{{base}}"], undefined, ["order", ":id", "x"], "top"]);
                same([url.getPath(), url.getPathWithQuery(true), url.variables.toObject()], ["/order/7//x", "/order/:id//x?a=1&flag&a={{v}}", {id: "7"}]);
                same([url.query.get("a"), url.query.get("flag"), url.query.toObject().a, url.query.has("A")], ["1", null, "{{v}}", false]);
                const saved = url.toString();
                pm.request.url = "https://me:pw@api.example:8443";
                same([url.protocol, url.host, url.getRemote(), url.getPath(), url.getQueryString()], ["https", ["api", "example"], "api.example:8443", "/", ""]);
                url.update(saved);
                url.query.remove("flag"); url.query.upsert({key: "a", value: 2}); url.query.add("b=x,y");
                pm.request.addQueryParams([{key: "c", value: 3}, {key: "d", value: 4}]); pm.request.removeQueryParams("c");
                url.variables.upsert({key: "id", value: 8}); pm.variables.set("v", "w");
                """,
                "same([pm.request.url.getHost(), pm.request.url.getPath()], ['127.0.0.1', '/order/8//x']); pm.request.url = 'x'");
        passes(5);
        assertThat(api.paths()).containsExactly("/order/8//x?a=2&a=w&b=x,y&d=4");
    }

    @Test
    void editsOfHeadersMethodAndAuthLastOneSendAndReachTheNextScript() {
        project.file(
                "zorvik.yaml",
                "headers: [{key: X-Root, value: r}]\nauth: {type: bearer, token: t}\n"
                        + scripts("pm.request.headers.add('X-Count', pm.request.headers.count())", ""));
        request(
                "Edit",
                "headers: [{key: X-A, value: 1.10}, {key: X-Off, value: 1, enabled: false}, {key: X-Gone, value: 1}]",
                """
                const {headers} = pm.request;
                same(headers.toString(), "X-A: 1.10\\nX-Gone: 1\\nX-Count: 2");
                same([headers.has("x-a", "1.10"), headers.has("x-a", "2"), headers.idx(1).key, headers.indexOf("x-count")], [true, false, "X-Gone", 2]);
                headers.all()[0].value = "a copy";
                pm.request.addHeader("X-B: b: c"); pm.request.upsertHeader({name: "x-b", value: "d"}); headers.append({key: "X-B", value: "e"});
                headers.remove((item) => item.key === "X-Gone"); pm.request.method = "put";
                pm.request.to.have.header("X-A");
                fails(() => pm.request.to.have.header("Z"), "expected request to have header with key 'Z'");
                same(pm.request.auth.toJSON(), {type: "bearer", bearer: [{key: "token", value: "t"}]});
                if (pm.info.iteration === 0) pm.request.authorizeUsing("apikey", {key: "k", value: "v", in: "query"});
                """,
                "same([pm.request.headers.get('x-root'), pm.request.headers.has('Host'), pm.request.method], ['r', true, 'PUT'])");
        passes(10, "-n", "2");
        RecordedRequest second = api.seen().get(1);
        assertThat(api.paths()).containsExactly("/order?k=v", "/order");
        assertThat(second.getHeaders().values("X-B")).containsExactly("d", "e");
        assertThat(second.getHeaders().values("X-Count")).containsExactly("2");
        assertThat(second.getHeader("X-A")).isEqualTo("1.10");
        assertThat(second.getHeader("X-Gone")).isNull();
        assertThat(second.getHeader("Authorization")).isEqualTo("Bearer t");
    }

    @Test
    void everyKindOfBodyCanBeReadAndReplaced() {
        String post = "method: POST\n";
        project.file("a.txt", "file text");
        request("None", post, """
                const {body} = pm.request;
                same([body.mode, body.raw, body.isEmpty(), body.urlencoded], [undefined, "", true, undefined]);
                body.raw = {n: "{{base}}".length};
                """, "same(pm.request.body.toJSON(), {mode: 'raw', raw: '{\"n\":8}'})");
        request(
                "Xml",
                post + "body: {type: xml, text: '<a/>'}",
                "pm.request.body.update(pm.request.body + '<b/>')",
                "");
        request("Form", post + "body: {type: formUrlencoded, form: [{key: a, value: 'x y'}]}", """
                const {body} = pm.request;
                same([body.mode, body.raw, body.toString()], ["urlencoded", undefined, "a=x%20y"]);
                body.urlencoded.add("b=2");
                """, "");
        request("To form", post + "body: {type: json, text: '{}'}", """
                pm.request.body.update({mode: "urlencoded", urlencoded: [{key: "a", value: 1}, {key: "b", disabled: true}]});
                """, "");
        request(
                "To text",
                post + "body: {type: binary, file: a.txt}",
                "same(pm.request.body.mode, 'file'); pm.request.body = 'hi'",
                "");
        request(
                "Query",
                post + "body: {type: graphql, graphql: {query: '{ a }'}}",
                "pm.request.body.graphql.variables = {v: 1}",
                "");
        request(
                "Parts",
                post + "body: {type: multipart, multipart: [{key: f, value: a.txt, file: true, contentType: a/b}]}",
                """
                const {formdata} = pm.request.body;
                same([formdata.one("f").type, formdata.one("f").src], ["file", "a.txt"]);
                formdata.add({key: "t", value: "added"});
                """,
                "");
        passes(5);
        assertThat(bodies())
                .startsWith(
                        "application/json {\"n\":8}",
                        "application/xml <a/><b/>",
                        "application/x-www-form-urlencoded a=x+y&b=2",
                        "application/x-www-form-urlencoded a=1",
                        "text/plain hi",
                        "application/json {\"query\":\"{ a }\",\"variables\":{\"v\":1}}");
        assertThat(bodies().get(6)).contains("Content-Type: a/b", "file text", "added");
    }

    @Test
    void scriptsSeeTheFirstMegabyteOfWhatWasSent() {
        request(
                "Long",
                "method: POST",
                "pm.request.body.raw = 'x'.repeat(2 ** 20 + 1)",
                "same(pm.request.body.raw.length, 2 ** 20)");
        passes(1);
    }

    @Test
    void sendRequestSendsWhatItIsGivenAndInheritsNothing() {
        project.file("zorvik.yaml", "headers: [{key: X-Root, value: r}]");
        request("Side", "", """
                const url = pm.variables.get("base") + "/order", order = [];
                pm.sendRequest(url + "?{{x}}", (error, response) => order.push([error, response.json().id]));
                order.push("first");
                const send = (body, more) => pm.sendRequest({url: {raw: url}, method: "post", body, ...more});
                await send("plain", {header: "A: 1\\nB: 2"});
                same(order, ["first", [null, 7]]);
                await send({mode: "raw", raw: "{}", options: {raw: {language: "json"}}}, {headers: {A: 1}});
                await send({mode: "urlencoded", urlencoded: [{key: "a", value: "b c"}]}, {header: [{key: "A", value: 1, disabled: true}]});
                await send({mode: "graphql", graphql: {query: "{ a }", variables: {v: 1}}}, {auth: {type: "bearer", bearer: [{key: "token", value: "t"}]}});
                await send({mode: "formdata", formdata: [{key: "part", value: "content"}]});
                (await pm.sendRequest(pm.variables.get("base") + "/page")).to.be.notFound;
                pm.sendRequest("ftp://127.0.0.1/", (error) => same(error.message, "Unsupported URL scheme 'ftp' (use http or https)"));
                fails(() => pm.sendRequest({}), "pm.sendRequest: give a URL or a request object");
                fails(() => send({mode: "file"}), "pm.sendRequest: file bodies are not supported");
                fails(() => send({mode: "formdata", formdata: [{key: "f", type: "file"}]}), "pm.sendRequest: form-data files are not supported; send text fields");
                """, "");
        Outcome outcome = passes(5);
        assertThat(console(outcome.result(0)))
                .startsWith("info: pm.sendRequest GET " + api.url() + "/order?{{x}} → 200 OK");
        assertThat(bodies().subList(1, 5))
                .containsExactly(
                        "null plain",
                        "application/json {}",
                        "application/x-www-form-urlencoded a=b+c",
                        "application/json {\"query\":\"{ a }\",\"variables\":{\"v\":1}}");
        assertThat(bodies().get(5)).contains("name=\"part\"", "content");
        assertThat(api.seen().subList(0, 4)).map(seen -> seen.getHeader("A")).containsExactly(null, "1", "1", null);
        assertThat(api.seen().get(0).getHeader("X-Root")).isNull();
        assertThat(api.seen().get(4).getHeader("Authorization")).isEqualTo("Bearer t");
    }

    @Test
    void aScriptSendsAtMostAHundredRequestsAndAThrowingCallbackFailsIt() {
        post("Many", """
                for (let i = 0; i <= 100; i++) pm.sendRequest(pm.request.url.toString(), (error) => { if (error) throw error });
                """);
        assertThat(run().problems())
                .singleElement()
                .asString()
                .endsWith("at line 1: Error: pm.sendRequest: at most 100 requests per script");
        assertThat(api.seen()).hasSize(101);
    }

    @Test
    void scriptsUseTheCookiesOfTheirOwnSite() {
        request("Login", "url: '{{base}}/login'", "same(pm.cookies.count(), 0)", """
                same(pm.response.cookies.one("sid"), {name: "sid", key: "sid", value: "s1", domain: "127.0.0.1", path: "/", expires: null, secure: false, httpOnly: true});
                same([pm.cookies.toString(), pm.cookies.has("sid", "s1")], ["sid=s1; theme=dark", true]);
                """);
        request("Use", "", """
                const jar = pm.cookies.jar(), url = pm.variables.get("base");
                await jar.set(url, "a", "1"); await jar.set(url, {name: "b", value: "2"}); await jar.unset(url, "theme");
                jar.get(url, "a", (error, value) => same([error, value], [null, "1"]));
                same([(await jar.getAll(url)).map((cookie) => cookie.name), pm.cookies.toObject()], [["sid", "a", "b"], {sid: "s1", theme: "dark"}]);
                jar.getAll("http://other.invalid/", (error) => same(error.message, "Scripts can only use the cookies of the request's own site (127.0.0.1)"));
                jar.set(url, "c", "1; Domain=other.invalid", (error) => same(error.name, "Error"));
                """, "await pm.cookies.jar().clear(pm.request.url)");
        post("After", "");
        passes(7);
        assertThat(api.seen()).map(seen -> seen.getHeader("Cookie")).containsExactly(null, "sid=s1; a=1; b=2", null);
    }
}
