package dev.errand.auth;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.fixtures.Api;
import dev.errand.fixtures.Outcome;
import dev.errand.fixtures.Project;
import java.nio.file.Path;
import java.util.List;
import okhttp3.HttpUrl;
import okhttp3.mockwebserver.RecordedRequest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What single services want, and what a URL that is presigned keeps. */
class AwsServicesTest {
    private static final String AUTH = "\nauth: {type: awsSigV4, accessKey: AK, secretKey: SK, region: r, service: ";

    @TempDir
    Path dir;

    @Test
    void theBodysHashIsASignedHeaderWhereTheServiceNeedsIt() throws Exception {
        try (Api api = new Api()) {
            Project project = new Project(dir);
            for (String service : List.of("aoss", "glacier", "s3-outposts", "vpc-lattice-svcs", "sqs")) {
                project.request(service, "url: " + api.url() + AUTH + service + "}");
            }
            project.json();

            String ofNothing = "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855";
            assertThat(api.seen())
                    .extracting(request -> request.getHeader("X-Amz-Content-Sha256"))
                    .containsExactly(ofNothing, ofNothing, ofNothing, "UNSIGNED-PAYLOAD", null);
            assertThat(api.seen().subList(0, 4))
                    .allMatch(request -> request.getHeader("Authorization").contains(";x-amz-content-sha256;"));
        }
    }

    @Test
    void aPresignedUrlHasEachParameterOnce() throws Exception {
        try (Api api = new Api()) {
            String url =
                    "url: " + api.url() + "/k?X-Amz-Expires=60&X-Amz-Date=20200101T000000Z&X-Amz-Security-Token=old";
            Outcome outcome = new Project(dir)
                    .request("Own", url + AUTH + "s3, location: query}")
                    .request(
                            "Pasted",
                            url + "&X-Amz-Signature=0&X-Amz-Credential=c" + AUTH
                                    + "s3, location: query, sessionToken: new}")
                    .request("IoT", url + AUTH + "iotdevicegateway, location: query}")
                    .request("Date", "url: " + api.url() + "?X-Amz-Date=now" + AUTH + "s3, location: query}")
                    .json();

            List<HttpUrl> urls =
                    api.seen().stream().map(RecordedRequest::getRequestUrl).toList();
            assertThat(urls).hasSize(3).allSatisfy(sent -> {
                assertThat(sent.querySize())
                        .isEqualTo(sent.queryParameterNames().size())
                        .isEqualTo(7);
                assertThat(sent.queryParameter("X-Amz-Expires")).isEqualTo("60");
            });
            assertThat(urls)
                    .extracting(sent -> sent.queryParameter("X-Amz-Security-Token"))
                    .containsExactly("old", "new", "old");
            assertThat(urls.get(0).queryParameter("X-Amz-Credential")).startsWith("AK/20200101/");
            assertThat(urls.get(1).queryParameter("X-Amz-Date")).isNotEqualTo("20200101T000000Z");
            assertThat(urls.get(2).query()).matches(".*&X-Amz-Signature=\\w+&X-Amz-Security-Token=old");
            assertThat(outcome.problems())
                    .containsExactly("Date: X-Amz-Date in the URL must be like 20260131T235959Z, or be left out.");
        }
    }
}
