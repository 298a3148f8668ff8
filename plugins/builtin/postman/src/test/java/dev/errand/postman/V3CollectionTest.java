package dev.errand.postman;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.errand.model.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class V3CollectionTest {
    @TempDir
    Path shop;

    private Path define(String name) throws IOException {
        Path file = shop.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, "variables: {base: here}");
    }

    private CollectionFile read(Path path) {
        return V3Collection.read(path, "Shop", problem -> {});
    }

    @Test
    void aDefinitionIsFoundInAnyLetterCase() throws IOException {
        Path definition = define(".Resources/Definition.YML");
        assertTrue(V3Collection.fits(shop) && V3Collection.fits(definition));
        assertEquals("here", read(shop).variables().items().get(0).get("value").text());
        Path part = Files.createDirectory(shop.resolve("Orders"));
        assertTrue(assertThrows(Failure.class, () -> read(part)).getMessage().contains("is a part of"));
    }

    @Test
    void twoDefinitionsOfOneFolderAreRefused() throws IOException {
        define(".resources/definition.yaml");
        define(".resources/definition.yml");
        assertEquals(
                "Shop/.resources/definition.yaml and Shop/.resources/definition.yml define the same folder. Keep one of them",
                assertThrows(Failure.class, () -> read(shop)).getMessage());
    }
}
