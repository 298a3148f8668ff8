package dev.errand.grpc;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProtocTest {
    @ParameterizedTest
    @CsvSource({"Linux,amd64", "Linux,aarch64", "Mac OS X,x86_64", "Mac OS X,aarch64", "Windows 11,amd64"})
    void everyCommonPlatformHasItsProgram(String os, String arch) {
        assertThat(Protoc.class.getResource("/protoc/protoc-" + Protoc.platform(os, arch) + ".exe"))
                .isNotNull();
    }
}
