package dev.errand.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.model.Request;
import dev.errand.plugin.FileKey;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShapeCheckTest {
    private Workspace shop;

    @BeforeEach
    void create(@TempDir Path folder) {
        shop = new Workspace(folder);
    }

    private void unreadable(String yaml, String... parts) {
        assertThat(String.valueOf(shop.read(yaml).problem())).contains(parts);
    }

    @Test
    void aValueOfTheWrongTypeMakesTheRequestUnreadable() {
        unreadable("- a", "A.yaml:1:1", "the file must be a map");
        unreadable("url: [a]", "A.yaml:1:6", "'url' must be text");
        unreadable("headers: {Accept: x}", "'headers' must be a list", "- key:");
        unreadable("headers: ['Accept: x']", "'headers[]' must be a map");
        unreadable("headers: [{key: a, enabled: no}]", "A.yaml:1:29", "'headers[].enabled' must be true or false");
        unreadable("settings: {timeoutMs: '{{t}}'}", "whole number", "not substituted");
        unreadable("auth: none", "'auth' must be a map of keys (such as 'type: …')");
        unreadable("tags: smoke", "'tags' must be a list");
    }

    @Test
    void anUnknownChoiceNamesTheNearest() {
        unreadable("kind: WebSocket", "unknown kind 'WebSocket' (did you mean 'websocket'?");
        unreadable("kind: kafka", "unknown kind 'kafka'", "if a plugin provides it, add --plugin");
        unreadable("auth: {type: basc}", "A.yaml:1:14", "did you mean 'basic'?");
        unreadable("body: {type: protobuf}", "unknown body.type 'protobuf'", "the nearest is", "none, json");
        unreadable("websocket: {onConnect: [{type: sned}]}", "did you mean 'send'?");
    }

    @Test
    void anUnreadableRequestIsNamedAfterItsFileAndKeepsItsTags() {
        Request request = shop.read("name: Other\nkind: tcp\nseq: x\ntags: [smoke]");
        assertThat(request.name()).isEqualTo("A");
        assertThat(request.kind()).isEqualTo("http");
        assertThat(request.tags()).containsExactly("smoke");
    }

    @Test
    void anUnknownKeyIsAWarningWithAGuess() {
        Request request = shop.read("header: []\nscripts: {postresponse: x}\nrepeat: {}\nx-own: 1\nmqtt: {any: 1}");
        assertThat(request.problem()).isNull();
        assertThat(shop.warnings)
                .containsExactly(
                        "shop/requests/A.yaml:1:1: unknown key 'header' (did you mean 'headers'?)",
                        "shop/requests/A.yaml:2:11: unknown key 'postresponse' in 'scripts'"
                                + " (did you mean 'postResponse'?)",
                        "shop/requests/A.yaml:3:1: unknown key 'repeat' (did you mean to put it under 'settings'?)");
    }

    @Test
    void theDeclarationsOfSeveralAdaptersAddUp() {
        shop.key(FileKey.request("own.mode", FileKey.Type.TEXT, "", "a"));
        shop.key(FileKey.request("own.mode", FileKey.Type.TEXT, "", "b"));
        shop.key(FileKey.request("own.size", FileKey.Type.NUMBER, ""));
        shop.key(FileKey.request("own.size", FileKey.Type.TEXT, ""));
        assertThat(shop.read("own: {mode: b, size: large}").problem()).isNull();
        unreadable("own: {mode: c}", "unknown own.mode 'c'");
    }

    @Test
    void checkListsTheFurtherErrorsOfAFileUpToALimit() {
        shop.thorough = true;
        shop.read("headers:\n" + "  - {enabled: x}\n".repeat(ShapeCheck.MAX_PROBLEMS + 1));
        assertThat(shop.warnings).hasSize(ShapeCheck.MAX_PROBLEMS - 1);
        shop.warnings.clear();
        shop.read("headers:\n" + "  - {odd: x}\n".repeat(ShapeCheck.MAX_PROBLEMS + 1));
        assertThat(shop.warnings).hasSize(ShapeCheck.MAX_PROBLEMS);
    }
}
