package dev.errand.kernel.discovery;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GlobTest {
    @ParameterizedTest
    @CsvSource({
        "Users/*, Users/List.yaml, true",
        "Users/*, Users/Admin/Ban.yaml, true",
        "Users, Users/List.yaml, true",
        "./Users/, Users/List.yaml, true",
        "Users\\*, Users/List.yaml, true",
        "User, Users/List.yaml, false",
        "users, Users/List.yaml, false",
        "*slow*, Jobs/A slow one.yaml, true",
        "Users/*.yaml, Users/Admin/Ban.yaml, false",
        "Users/**/Ban.yaml, Users/Ban.yaml, true",
        "Users/**/Ban.yaml, Users/A/B/Ban.yaml, true",
        "**/Ban.yaml, Users/Urban.yaml, false",
        "Users/**, Users/A/B.yaml, true",
        "Admin/Ban.yaml, Users/Admin/Ban.yaml, false",
        "Step ?.yaml, Step 1.yaml, true",
        "Step ?.yaml, Step 10.yaml, false",
        "a[1] (x).yaml, a[1] (x).yaml, true",
        "*a*a*a*a*a*a*a*a*a*a*a*a*b, aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa, false"
    })
    void coversAPathOrItsFolder(String pattern, String path, boolean covered) {
        assertThat(new Glob(pattern).covers(path)).isEqualTo(covered);
    }
}
