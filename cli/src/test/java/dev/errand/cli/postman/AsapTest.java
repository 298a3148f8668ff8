package dev.errand.cli.postman;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.cli.testing.Project;
import dev.errand.fixtures.Peer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AsapTest {
    @Test
    void joseVerifiesTheTokenOfACollection(@TempDir Path dir, @TempDir Path keys) throws IOException {
        try (Peer peer = Peer.start("../../../../plugins/builtin/auth/src/test/node/signatures.mjs", keys.toString())) {
            String base64 = Files.readString(keys.resolve("rsa.pem")).replaceAll("-.*-|\n", "");
            String uri = "data:application/pkcs8;kid=shop%2F1;base64," + base64;
            Project project = new Project(dir).file("c.json", """
 {"item": [{"request": "%s/asap?wanted=shop/1|other|other|a||7200|36"}], "auth": {"type": "asap", "asap":
 {"kid": "shop/1", "iss": "shop", "aud": "a", "exp": "7200", "claims": {"iss": "other"}, "privateKey": "%s"}}}
 """.formatted(peer.url(), uri));
            assertThat(project.errand("run", "c.json", "--json").each("status")).containsExactly("200");
        }
    }
}
