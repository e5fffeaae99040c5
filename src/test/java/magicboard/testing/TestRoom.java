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

    /** The next game, with the same settings. */
    public TestRoom playAgain() {
        return new TestRoom(site, post("/again", null).path("code").asString(), hostToken);
    }

    public void delete() {
        site.api().send("DELETE", path(""), hostToken, null);
    }

    /** The pass of the first seat's card. */
    public Map<String, String> firstPass() {
        return Map.of("pass", get("/cards").at("/cards/0/pass").asString());
    }

    /** Joins with this body, and connects. */
    public TestSocket enter(Map<String, String> body) {
        return site.connect(
                code, site.api().successful(tryJoin(body)).path("token").asString());
    }
}
