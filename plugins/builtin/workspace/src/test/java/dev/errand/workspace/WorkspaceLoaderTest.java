package dev.errand.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.errand.load.CollectionLoader;
import dev.errand.load.StartingVariables;
import dev.errand.load.Suite;
import dev.errand.model.Failure;
import dev.errand.model.Value;
import dev.errand.support.yaml.SourceText;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkspaceLoaderTest {
    private Workspace shop;

    @BeforeEach
    void create(@TempDir Path folder) {
        shop = new Workspace(folder);
    }

    private void refused(String message) {
        assertThatThrownBy(shop::load).isInstanceOf(Failure.class).hasMessage(message);
    }

    @Test
    void onlyAFolderWithTheRootFileFits() {
        shop.request("A", "").file("c.json", "{}");
        assertThat(shop.fit()).isEqualTo(CollectionLoader.Fit.YES);
        assertThat(shop.typedAs("shop/c.json").fit()).isEqualTo(CollectionLoader.Fit.NO);
        assertThat(shop.typedAs("shop/requests").fit()).isEqualTo(CollectionLoader.Fit.FALLBACK);
        refused("shop/requests is not a Zorvik workspace (no zorvik.yaml)");
        shop.typedAs("gone");
        refused("gone is not a Zorvik workspace (no zorvik.yaml)");
        shop.typedAs("gone.json");
        refused("Could not read gone.json: No such file or directory");
        shop.typedAs("shop/zorvik.yaml");
        refused("shop/zorvik.yaml is a file. Give the folder that holds zorvik.yaml");
    }

    @Test
    void aBlankRootFileIsAnEmptyWorkspaceNamedAfterItsFolder() {
        Suite suite = shop.typedAs("shop/.").load();
        assertThat(suite.name()).isEqualTo("shop");
        assertThat(suite.requests()).isEmpty();
        assertThat(shop.path().resolve("requests")).doesNotExist();
    }

    @Test
    void faultsOfTheRootFileStopTheStart() {
        shop.file("zorvik.yaml", "version: 2\nheaders: 1");
        refused("This workspace was created by a newer Zorvik (format v2); please update errand");
        shop.file("zorvik.yaml", "version: one");
        refused("shop/zorvik.yaml:1:10: Invalid YAML: 'version' must be a whole number, 0 or more");
        shop.file("zorvik.yaml", "variables:\n  - value: 1");
        refused("shop/zorvik.yaml:2:5: Invalid YAML: 'variables[]' has no 'key'");
        shop.file("zorvik.yaml", new byte[] {'a', ':', ' ', (byte) 0xE9});
        refused("Could not read shop/zorvik.yaml: it is not UTF-8 text. Save it as UTF-8.");
        for (String id : List.of("a b", "é", "NUL", "com1", "x".repeat(WorkspaceLoader.MAX_ID_LENGTH + 1))) {
            shop.file("zorvik.yaml", "id: " + id);
            refused("zorvik.yaml has an invalid id (use up to 64 letters, digits, '-' or '_')");
        }
        shop.file("zorvik.yaml", "\uFEFFname: Shop\r\nid: " + "x".repeat(WorkspaceLoader.MAX_ID_LENGTH));
        assertThat(shop.load().name()).isEqualTo("Shop");
    }

    @Test
    void aFileIsRefusedUnreadPastTheSizeLimit() throws IOException {
        shop.file("zorvik.yaml", new byte[] {(byte) 0xFF});
        try (var file = new RandomAccessFile(shop.path().resolve("zorvik.yaml").toFile(), "rw")) {
            file.setLength(SourceText.MAX_BYTES);
            assertThatThrownBy(shop::load).hasMessageContaining("not UTF-8");
            file.setLength(SourceText.MAX_BYTES + 1L);
            refused("shop/zorvik.yaml is larger than 50 MB");
        }
    }

    @Test
    void aLinkedRootFileOrRequestsFolderStopsTheStart() throws IOException {
        Path root = shop.file("real/A.yaml", "").path();
        Files.createSymbolicLink(root.resolve("requests"), Path.of("real"));
        refused("shop/requests is a symbolic link, which is not followed");
        Files.delete(root.resolve("zorvik.yaml"));
        Files.createSymbolicLink(root.resolve("zorvik.yaml"), Path.of("real/A.yaml"));
        refused("shop/zorvik.yaml is a symbolic link, which is not followed");
    }

    @Test
    void variablesAreTrimmedDroppedAndMarkedSecret() {
        shop.file("zorvik.yaml", """
                variables:
                  - {key: ' a ', value: 1}
                  - {key: a, value: 1.50}
                  - {key: off, value: x, enabled: false, secret: true}
                  - {key: token, value: '', secret: true}
                  - {key: ' ', value: x}
                  - {key: empty}
                """);
        shop.file("environments/dev.yaml", "variables: [{key: pin, value: 0012, secret: true}]");
        assertThat(shop.variables().environmentName()).isNull();
        StartingVariables variables = shop.variables("dev");
        assertThat(variables.collection()).containsExactly(entry("a", Value.of("1.50")), entry("empty", Value.of("")));
        assertThat(variables.environment()).containsExactly(entry("pin", Value.of("0012")));
        assertThat(variables.secretNames()).containsExactlyInAnyOrder("off", "token", "pin");
    }

    @Test
    void theFirstEnvironmentByNameWhoseIdOrNameMatchesIsChosen() {
        shop.file("environments/prod.yaml", "name: Zone").file("environments/z.yaml", "name: Prod");
        shop.file("environments/é.yaml", "").file("environments/ci.yml", "");
        assertThat(shop.variables("PROD").environmentName()).isEqualTo("Prod");
        assertThat(shop.variables("zone").environmentName()).isEqualTo("Zone");
        assertThat(shop.warnings).isEmpty();
        assertThatThrownBy(() -> shop.variables("É")).hasMessage("environment 'É' not found (did you mean 'é'?)");
        assertThat(shop.warnings).singleElement().asString().contains("ci.yml", "rename");
    }

    @Test
    void aBrokenEnvironmentMattersOnlyWhenItMayBeTheChosenOneOrUnderCheck() {
        shop.file("environments/dev.yaml", "").file("environments/stg.yaml", "name: Staging\nvariables: [");
        assertThat(shop.variables("dev").environmentName()).isEqualTo("dev");
        assertThat(shop.warnings).isEmpty();
        assertThatThrownBy(() -> shop.variables("stg")).hasMessageStartingWith("shop/environments/stg.yaml:2:");
        assertThatThrownBy(() -> shop.variables("Staging"))
                .hasMessageContainingAll("environment 'Staging' not found", "stg.yaml:2:");
        shop.thorough = true;
        shop.load();
        assertThat(shop.warnings).singleElement().asString().contains("stg.yaml:2:");
    }
}
