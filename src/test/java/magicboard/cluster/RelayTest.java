package magicboard.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import magicboard.client.Api;
import magicboard.testing.Site;
import magicboard.testing.TestRoom;
import magicboard.testing.TestSocket;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** What reaches a room through a node that does not own it. */
class RelayTest extends TwoNodes {
    @Test
    void playersOnBothNodesShareOneGame() {
        TestRoom room = openOnOwner("{'rounds':[{'par':4}]}");
        TestSocket ada = room.join("Zoë 李");
        TestSocket ben = through(owner, room).join("Ben");
        TestSocket spectator = room.spectator();
        room.host().tell("{'type':'start','round':1}");

        assertThat(ada.solve(1, "").path("points").asInt()).isEqualTo(1000);
        assertThat(ben.solve(1, "AA").path("points").asInt()).isEqualTo(667);

        spectator.phase("review", 1);
        assertThat(room.get("/results").path("players").findValuesAsString("name"))
                .containsExactly("Zoë 李", "Ben");
        assertThat(room.site()
                        .api()
                        .send("GET", room.path("/results"), null, null)
                        .status())
                .isEqualTo(401);
    }

    @Test
    void queriesBodiesAndDownloadsPassThroughUnchanged() {
        TestRoom room = openOnOwner("{}");

        assertThat(room.post("/roster?preview=true", "Ada\n李雷").path("players")).hasSize(2);
        assertThat(room.get("/seats").path("seats")).isEmpty();
        room.post("/roster", "Ada\n李雷");

        String path = room.path("/cards.csv?address=https%3A%2F%2Fboard.example.org");
        Api.Answer relayed = other.api().send("GET", path, room.hostToken(), null);
        Api.Answer direct = owner.api().send("GET", path, room.hostToken(), null);
        assertThat(relayed.body()).isEqualTo(direct.body());
        assertThat(relayed.text()).contains("李雷", "https://board.example.org/join/");
        assertThat(List.of("Content-Type", "Content-Disposition", "Content-Security-Policy"))
                .allSatisfy(name -> assertThat(relayed.headers().values(name))
                        .hasSize(1)
                        .isEqualTo(direct.headers().values(name)));
    }

    @Test
    void closeCodesReachTheClient() {
        TestRoom room = openOnOwner("{}");
        TestSocket ada = room.join("Ada");

        TestSocket again = owner.connect(room.code(), ada.token());
        assertThat(ada.closeCode()).isEqualTo(4001);
        assertThat(other.socket(room.code()).sayHello("no such token").closeCode())
                .isEqualTo(4000);

        TestSocket spectator = room.spectator();
        assertThat(other.api()
                        .send("DELETE", room.path(""), room.hostToken(), null)
                        .status())
                .isEqualTo(204);
        assertThat(List.of(spectator.closeCode(), again.closeCode())).containsOnly(4000);
    }

    @Test
    void aRelayedPlayerWhoVanishesGoesOffline() {
        TestRoom room = openOnOwner("{}");
        TestSocket ada = room.join("Ada");
        TestSocket host = through(owner, room).host();

        ada.close();

        assertThat(host.next("standings", standings -> standings.path("online").asInt() == 0)
                        .path("players")
                        .asInt())
                .isEqualTo(1);
    }

    @Test
    void onlyANodeCanVouchForACaller() {
        TestRoom room = openOnOwner("{}");

        Api.Answer answer = owner.api()
                .send(
                        "GET",
                        room.path(""),
                        null,
                        null,
                        Relay.PROOF_HEADER,
                        "guess",
                        "X-Magicboard-Caller",
                        "127.0.0.9");

        assertThat(answer.status()).isEqualTo(403);
        assertThat(answer.json().path("reason").asString()).isEqualTo("not_a_node");
    }

    @Test
    void theDailyPuzzleAndTheRoomListAreTheSameOnBoth() {
        Map<String, String> token = Map.of("token", "d".repeat(32));
        List<String> codes = List.of(owner.open("{}").code(), other.open("{}").code());

        JsonNode ticket = owner.api().post("/api/daily/players", null, token);
        assertThat(other.api().post("/api/daily/players", null, token)).isEqualTo(ticket);
        other.connect(ticket.path("code").asString(), token.get("token"))
                .send("{'type':'next','round':1}")
                .solve(1, "");

        assertThat(List.of(owner, other)).allSatisfy(node -> {
            assertThat(node.api()
                            .get("/api/daily", token.get("token"))
                            .path("you")
                            .path("points")
                            .asInt())
                    .isEqualTo(1000);
            assertThat(node.api().get("/api/rooms", Site.TEACHER_KEY).findValuesAsString("code"))
                    .containsExactlyInAnyOrderElementsOf(codes);
        });
    }
}
