package com.example.shop;

import dev.errand.jupiter.ErrandTests;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.web.server.LocalServerPort;

@SpringBootTest(webEnvironment = SpringBootTest.WebEnvironment.RANDOM_PORT, properties = "server.address=127.0.0.1")
class ShopTest {
    @LocalServerPort
    int port;

    /** To see a failure, run {@code mvn test -Ditem=coffee}. */
    @TestFactory
    Stream<DynamicNode> api() {
        return ErrandTests.of(Path.of("src/test/api"))
                .variable("base", "http://127.0.0.1:" + port)
                .variable("item", System.getProperty("item", "tea"))
                .stream();
    }
}
