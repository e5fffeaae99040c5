package magicboard.cli.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.util.Optional;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;
import org.junit.jupiter.api.Test;

class OneTimeLinkTest {
    private final OkHttpClient browser =
            new OkHttpClient.Builder().followRedirects(false).build();

    @Test
    void itHidesTheKeyAndLeadsToItOnce() throws IOException {
        String teacherLink = "http://127.0.0.1:7070/host#key=secret";
        URI link = OneTimeLink.to(teacherLink);

        assertThat(link.toString()).doesNotContain("secret");
        assertThat(destination(link.resolve("/guess"))).isEmpty();
        assertThat(destination(link)).contains(teacherLink);
        assertThat(destination(link)).isEmpty();
    }

    private Optional<String> destination(URI link) {
        try (Response response = browser.newCall(
                        new Request.Builder().url(link.toString()).build())
                .execute()) {
            return Optional.ofNullable(response.header("Location"));
        } catch (IOException closed) {
            return Optional.empty();
        }
    }
}
