package magicboard.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import magicboard.client.Api;
import magicboard.client.Troupe;
import magicboard.testing.Site;
import magicboard.testing.TestRoom;
import magicboard.testing.TestServer;
import magicboard.testing.TestSocket;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Getting a seat, keeping it, and handing it on. */
class JoiningTest {
    @RegisterExtension
    final TestServer server = new TestServer();

    private static String reason(Api.Answer answer) {
        return answer.json().path("reason").asString();
    }

    private static String card(TestRoom room, String field) {
        return room.get("/cards").at("/cards/0/" + field).asString();
    }

    @Test
    void aDoubleClickOnJoinTakesOneSeat() {
        TestRoom room = server.open("{}");
        Map<String, String> request = Map.of("name", "Ada", "token", "a".repeat(32));

        List<JsonNode> answers = IntStream.range(0, 4)
                .parallel()
                .mapToObj(click -> room.tryJoin(request).json())
                .toList();

        assertThat(answers).allMatch(answer -> answer.path("id").asString().equals("p1"));
        assertThat(room.get("/seats").path("seats")).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {" ", "-", "\u3000", "\u2013", "full width"})
    void aCodeFindsItsRoomHoweverItIsTyped(String style) {
        String code = server.open("{}").code();
        String typed = style.equals("full width")
                ? code.chars()
                        .mapToObj(digit -> Character.toString(digit - '0' + '０'))
                        .collect(Collectors.joining())
                : code.substring(0, 4) + style + code.substring(4);

        assertThat(new TestRoom(server, typed, "")
                        .join("Ada")
                        .state()
                        .path("code")
                        .asString())
                .isEqualTo(code);
    }

    @Test
    void aFieldOfTheWrongTypeIsRefusedEvenIfAnotherWouldDo() {
        TestRoom room = server.open("{}");
        room.post("/roster", "Ada");
        JsonNode refusal = server.api()
                .send("POST", room.path("/players"), null, Site.json("{'seat':'p1','name':7}"))
                .json();

        assertThat(refusal.path("message").asString()).isEqualTo("The field name must be text.");
        assertThat(reason(room.tryJoin(Map.of("name", "Ada", "token", "short"))))
                .isEqualTo("bad_token");
    }

    @Test
    void theLateCloseOfAReplacedSocketLeavesThePlayerOnline() {
        TestRoom room = server.open("{}");
        TestSocket old = room.join("Ada");
        TestSocket fresh = server.connect(room.code(), old.token());
        assertThat(old.closeCode()).isEqualTo(4001);
        old.close();
        fresh.sync();
        server.pass(Duration.ofSeconds(3));

        assertThat(room.get("/seats").at("/seats/0/online").asBoolean()).isTrue();
    }

    @Test
    void theHostHandsASeatToAnotherDeviceWithItsScoreAndTheShownPinWorksOnce() {
        TestRoom room = server.open("{}");
        TestSocket dead = room.join("Ada");
        TestSocket host = room.host();
        host.tell("{'type':'start','round':1}");
        dead.solve(1, "");
        host.tell("{'type':'start','round':2}");
        dead.play(2, 1, "A");
        host.tell("{'type':'release','player':'p1'}");
        assertThat(dead.closeCode()).isEqualTo(4002);
        assertThat(room.tryJoin(Map.of("name", "Ada")).status()).isEqualTo(409);

        Map<String, String> byPin = Map.of("name", "ada", "pin", card(room, "pin"));
        JsonNode you = room.enter(byPin).state().path("you");

        assertThat(List.of(
                        you.path("id").asString(),
                        you.path("total").asInt(),
                        you.path("line").asString()))
                .isEqualTo(List.of("p1", 1000, "A"));
        assertThat(reason(room.tryJoin(byPin))).isEqualTo("wrong_pin");
        assertThat(server.socket(room.code()).sayHello(dead.token()).closeCode())
                .isEqualTo(4002);
    }

    @Test
    void pupilsPickTheirNameAndTheHostSeesWhoIsMissing() {
        TestRoom room = server.open("{}");
        assertThat(room.post("/roster?preview=true", "Zed").path("players")).hasSize(1);
        assertThat(room.get("").has("roster")).isFalse();
        room.post("/roster", "Sam\nSam\nAda");
        room.enter(Map.of("seat", "p2"));

        assertThat(room.get("").path("roster").findValuesAsString("name")).containsExactly("Sam", "Ada");
        assertThat(room.host().next("standings").path("missing").findValuesAsString("id"))
                .containsExactly("p1", "p3");
    }

    @Test
    void botsLeaveThePupilsSeatsFreeUnlessAskedToStandIn() {
        TestRoom room = server.open("{}");
        room.post("/roster", "Ada\nBen");
        Troupe bots = server.bots(Duration.ofMillis(1));

        bots.join(room.code(), 2);
        assertThat(room.get("").path("roster")).hasSize(2);

        bots.standInForPupils(room.code(), 3);
        assertThat(room.get("").path("roster")).isEmpty();
        assertThat(room.get("/seats").findValuesAsString("name"))
                .containsExactly("Ada", "Ben", "Bot 1", "Bot 2", "Bot 3");
    }

    @Test
    void pickingATakenSeatDoesNotTellWhoIsBehindANickname() {
        TestRoom room = server.open("{'nicknames':true}");
        room.post("/roster", "Zebedee");
        room.seat("Zebedee");
        Api.Answer answer = room.tryJoin(Map.of("seat", "p1"));

        assertThat(answer.json().path("code").asString()).isEqualTo("name_taken");
        assertThat(answer.text()).doesNotContain("Zebedee");
    }

    @Test
    void withPersonalLinksTheCodeAloneClaimsNothingAndALinkHoldsUntilReleased() {
        TestRoom room = server.open("{'personalLinks':true}");
        room.post("/roster", "Ada\nBen");
        assertThat(room.get("").toString()).doesNotContain("Ada");
        assertThat(List.of(Map.of("name", "Ada"), Map.of("name", "Guest"), Map.of("seat", "p1")))
                .allMatch(body -> reason(room.tryJoin(body)).equals("card_needed"));

        String pass = card(room, "pass");
        assertThat(reason(room.tryJoin(Map.of("pass", pass.replace("p1-", "p2-")))))
                .isEqualTo("wrong_pass");
        TestSocket atSchool = room.enter(Map.of("pass", pass));
        server.restart();
        assertThat(room.enter(Map.of("pass", pass)).id()).isEqualTo("p1");
        assertThat(server.socket(room.code()).sayHello(atSchool.token()).closeCode())
                .isEqualTo(4001);

        room.host().tell("{'type':'release','player':'p1'}");
        assertThat(reason(room.tryJoin(Map.of("pass", pass)))).isEqualTo("wrong_pass");
    }

    @Test
    void tenWrongPinsLockThatPinButNotItsLinkOrAnotherPupil() {
        TestRoom room = server.open("{'personalLinks':true}");
        room.post("/roster", "Ada\nBen");
        for (int guess = 0; guess < 10; guess++) {
            assertThat(room.tryJoin(Map.of("name", "Ada", "pin", "00000" + guess))
                            .status())
                    .isEqualTo(403);
        }
        String bensPin = room.get("/cards").at("/cards/1/pin").asString();

        assertThat(room.tryJoin(Map.of("name", "Ada", "pin", card(room, "pin"))).status())
                .isEqualTo(429);
        assertThat(room.tryJoin(room.firstPass()).status()).isEqualTo(201);
        assertThat(room.tryJoin(Map.of("name", "Ben", "pin", bensPin.substring(0, 3) + " " + bensPin.substring(3)))
                        .status())
                .isEqualTo(201);
    }

    @Test
    void withNicknamesTheClassListIsNotShownAndPupilsTypeTheirName() {
        TestRoom room = server.open("{'nicknames':true}");
        room.post("/roster", "Ada\nZebedee");

        assertThat(server.api().get(room.path(""), null).toString()).doesNotContain("Zebedee");
        assertThat(room.join("zebedee").id()).isEqualTo("p2");
    }
}
