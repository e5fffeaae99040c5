package magicboard.testing;

import java.util.Map;
import magicboard.client.Api;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A room that a test has opened. */
public record TestRoom(Site site, String code, String hostToken) {
    public String path(String rest) {
        return "/api/rooms/" + code + rest;
    }

    public TestSocket host() {
        return site.connect(code, hostToken);
    }

    public TestSocket spectator() {
        return site.connect(code, null);
    }

    /** Takes a seat, and returns its token. */
    public String seat(String name) {
        return site.api()
                .post(path("/players"), null, Map.of("name", name))
                .path("token")
                .asString();
    }

    public TestSocket join(String name) {
        return site.connect(code, seat(name));
    }

    public Api.Answer tryJoin(Map<String, String> body) {
        return site.api().send("POST", path("/players"), null, body);
    }

    /** As the host. */
    public JsonNode get(String rest) {
        return site.api().get(path(rest), hostToken);
    }

    /** As the host. */
    public JsonNode post(String rest, @Nullable Object body) {
        return site.api().post(path(rest), hostToken, body);
    }
}
