package magicboard.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.hash.Hashing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import magicboard.client.Api;
import magicboard.testing.TestServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ServedFilesTest {
    @RegisterExtension
    final TestServer server = new TestServer();

    private Api.Answer get(String path, String... headers) {
        return server.api().send("GET", path, null, null, headers);
    }

    @Test
    void everyAnswerHasAStrictPolicyAndOnlyTheSpectatorViewCanBeFramed() {
        Stream<String> paths = Routes.of(server.application().server()).stream()
                .filter(route -> route.startsWith("GET "))
                .map(route -> route.substring("GET ".length()).replace("{code}", "12345678"));

        assertThat(Stream.concat(paths, Stream.of("/nowhere"))).allSatisfy(path -> {
            Api.Answer answer = get(path, "Accept", "text/html");
            String policy = requireNonNull(answer.headers().get("Content-Security-Policy"));
            assertThat(policy).startsWith("default-src 'self';").doesNotContain("unsafe");
            assertThat(policy.contains("frame-ancestors 'none'")).isNotEqualTo(path.matches("/(watch|embed)/.*"));
            assertThat(answer.headers().get("X-Content-Type-Options")).isEqualTo("nosniff");
            assertThat(answer.text()).doesNotContainPattern("<script(?![^>]* src=)");
        });
    }

    @Test
    void aScriptIsRevalidatedByItsContent() throws IOException {
        String path = "/static/messages/refusals.js";
        Api.Answer first = get(path);
        String tag = "W/\""
                + Hashing.murmur3_128().hashString(Files.readString(Path.of("web/messages/refusals.js")), UTF_8) + "\"";

        assertThat(first.headers().get("ETag")).isEqualTo(tag);
        assertThat(first.headers().get("Cache-Control")).isEqualTo("no-cache");
        assertThat(get(path, "If-None-Match", tag).status()).isEqualTo(304);
        assertThat(get(path, "If-None-Match", "W/\"older\"").text()).isEqualTo(first.text());
    }

    @Test
    void aScriptIsCompressedOnlyForThoseWhoAsk() {
        String path = "/static/messages/refusals.js";
        Api.Answer plain = get(path, "Accept-Encoding", "identity");

        assertThat(plain.headers().get("Content-Encoding")).isNull();
        assertThat(get(path, "Accept-Encoding", "gzip, br").headers().values("Content-Encoding"))
                .containsExactly("gzip");
        // Left to itself, the client asks for gzip and unpacks it.
        assertThat(get(path).text()).isEqualTo(plain.text());
    }

    @Test
    void nothingButThePagesOwnFilesIsServed() {
        assertThat(List.of(
                        "/static/..%2Flogback.xml",
                        "/static/pages/home.html", "/static/missing.js", "/vendor/lit-html/package.json"))
                .allSatisfy(path -> assertThat(get(path).status()).isIn(400, 404));
    }
}
