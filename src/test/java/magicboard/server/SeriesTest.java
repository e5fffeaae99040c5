package magicboard.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import magicboard.client.Api;
import magicboard.client.Troupe;
import magicboard.testing.ClassLists;
import magicboard.testing.Site;
import magicboard.testing.TestGame;
import magicboard.testing.TestRoom;
import magicboard.testing.TestServer;
import magicboard.testing.TestSocket;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Playing again: what goes on to the next game, and what an earlier one still opens. */
class SeriesTest {
    @RegisterExtension
    final TestServer server = new TestServer();

    private static String reason(Api.Answer answer) {
        return answer.json().path("reason").asString();
    }

    private static void playOneRound(TestRoom room, TestSocket solver) {
        TestSocket host = room.host();
        host.tell("{'type':'start','round':1}");
        solver.solve(1, "");
        host.tell("{'type':'finish'}");
    }

    private List<String> season(TestRoom room, String token) {
        return TestGame.rows(server.api().get(room.path("/season"), token).path("players"));
    }

    @Test
    void playingAgainKeepsSeatsTokensAndTeamsAndAddsUpASeason() {
        TestRoom first = server.open("{'rounds':[{'par':2}]}");
        first.post("/roster", "Name,Team\nAda,Red\nBen,Blue\nCy,Red");
        TestSocket ada = first.join("Ada");
        TestSocket ben = first.join("Ben");
        first.host().tell("{'type':'start','round':1}");
        ada.solve(1, "");
        ben.solve(1, "AA");

        String code = first.post("/again", null).path("code").asString();
        assertThat(first.post("/again", null).path("code").asString()).isEqualTo(code);
        assertThat(ada.sync().path("next").asString()).isEqualTo(code);
        TestRoom second = new TestRoom(server, code, first.hostToken());
        TestSocket benAgain = server.connect(code, ben.token());
        assertThat(benAgain.state().at("/you/team").asString()).isEqualTo("Blue");
        assertThat(second.get("").path("roster").findValuesAsString("name")).containsExactly("Cy");
        second.seat("Di");

        TestSocket host = second.host();
        host.tell("{'type':'start','round':1}");
        benAgain.solve(1, "");
        assertThat(TestGame.rows(second.get("/season").path("players"))).containsExactly("1 Ada 1000", "2 Ben 500");
        host.send("{'type':'rename','player':'p2','name':'Benji'}").tell("{'type':'finish'}");
        assertThat(TestGame.rows(second.get("/season").path("players")))
                .containsExactly("1 Benji 1500", "2 Ada 1000", "3 Di 0");
    }

    @Test
    void aFullChineseRoomHasAChineseNicknameForEachSeatAndSoHasTheNextGame() {
        TestRoom first = server.open("{'language':'zh','nicknames':true}");
        first.post("/roster", ClassLists.of("Pupil", 4_999));
        TestRoom second = first.playAgain();

        second.seat("Ada");

        assertThat(second.get("/seats").findValuesAsString("nickname"))
                .hasSize(5_000)
                .doesNotHaveDuplicates()
                .allMatch(name -> name.matches("\\p{IsHan}+\\d\\d"));
    }

    @Test
    void aDeletedNextGameCanBeOpenedAfresh() {
        TestRoom first = server.open("{}");
        TestRoom deleted = first.playAgain();
        deleted.delete();

        assertThat(first.playAgain()).isNotEqualTo(deleted);
    }

    @Test
    void botsFollowTheirClassIntoTheNextGame() {
        TestRoom first = server.open("{'rounds':[{'par':2}]}");
        Troupe bots = server.bots(Duration.ofMillis(1));
        bots.join(first.code(), 3);
        first.host().tell("{'type':'finish'}");
        assertThat(bots.finished()).succeedsWithin(Duration.ofSeconds(20));

        TestRoom second = first.playAgain();
        TestSocket host = second.host();
        host.next("standings", standings -> standings.path("players").asInt() == 3);
        JsonNode review = host.send("{'type':'start','round':1}").phase("review", 1);

        assertThat(review.at("/debrief/played").asInt()).isEqualTo(3);
    }

    @ParameterizedTest(name = "after a restart with the clock moved by {0} hours")
    @ValueSource(ints = {0, -1})
    void aPassThatTheNextGameRevokesOpensNoEarlierOne(int hours) {
        TestRoom first = server.open("{'personalLinks':true}");
        first.post("/roster", "Ada");
        Map<String, String> leaked = first.firstPass();
        server.stop();
        server.jump(Duration.ofHours(hours));
        server.start();
        TestRoom second = first.playAgain();
        assertThat(second.tryJoin(leaked).status()).isEqualTo(201);

        second.host().tell("{'type':'release','player':'p1'}");

        assertThat(reason(second.tryJoin(leaked))).isEqualTo("wrong_pass");
        assertThat(reason(first.tryJoin(leaked))).isEqualTo("game_over");
    }

    @Test
    void cardsOpenAGameAgainOnceTheNextIsDeleted() {
        TestRoom first = server.open("{'personalLinks':true}");
        first.post("/roster", "Ada");
        first.enter(first.firstPass());

        first.playAgain().delete();

        String pin = first.get("/cards").at("/cards/0/pin").asString();
        assertThat(first.enter(Map.of("name", "Ada", "pin", pin)).id()).isEqualTo("p1");
    }

    @Test
    void aSeriesGoesOnPastADeletedGameAndNeverForks() {
        TestRoom first = server.open("{'personalLinks':true}");
        first.post("/roster", "Ada");
        TestRoom second = first.playAgain();
        TestRoom third = second.playAgain();

        second.delete();

        assertThat(first.get("").path("next").asString()).isEqualTo(third.code());
        assertThat(first.playAgain()).isEqualTo(third);
        assertThat(third.enter(first.firstPass()).id()).isEqualTo("p1");
    }

    @Test
    void aCardOfADeletedGameOpensNoLaterPupilsSeat() {
        TestRoom first = server.open("{'personalLinks':true}");
        TestRoom deleted = first.playAgain();
        deleted.post("/roster", "Ada");
        Map<String, String> adasCard = deleted.firstPass();
        deleted.delete();

        TestRoom second = first.playAgain();
        second.post("/roster", "Ben");

        assertThat(reason(second.tryJoin(adasCard))).isEqualTo("wrong_pass");
    }

    @Test
    void aSeatOnItsWayToAnotherDeviceGoesOnButOneThatWasLeftDoesNot() {
        TestRoom first = server.open("{'rounds':[{'par':2}]}");
        TestSocket ada = first.join("Ada");
        TestSocket ben = first.join("Ben");
        playOneRound(first, ada);
        ben.send("{'type':'leave'}").closeCode();
        first.host().tell("{'type':'release','player':'p1'}");

        TestRoom third = first.playAgain().playAgain();
        assertThat(third.get("/seats").findValuesAsString("name")).containsExactly("Ada");
        assertThat(third.get("/results").findValuesAsString("absent")).containsExactly("true");
        playOneRound(third, third.enter(first.firstPass()));

        assertThat(season(third, third.hostToken())).containsExactly("1 Ada 2000", "2 Ben 0");
    }

    @Test
    void aPlayersSeasonEndsWithTheGameThatTheyAskAbout() {
        TestRoom first = server.open("{'rounds':[{'par':2}]}");
        TestSocket ada = first.join("Ada");
        playOneRound(first, ada);
        TestRoom second = first.playAgain();
        second.host().tell("{'type':'remove','player':'p1'}");
        playOneRound(second, second.join("Ben"));

        assertThat(season(first, ada.token())).containsExactly("1 Ada 1000");
        assertThat(season(first, first.hostToken())).containsExactly("1 Ada 1000", "1 Ben 1000");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "true  | false | \"\"                | false",
                "false | true  | \"\"                | true",
                "false | true  | {'hints':0}         | true",
                "true  | true  | {'nicknames':false} | false",
                "false | false | {'nicknames':true}  | true"
            })
    void nicknamesStayAsTheyAreUnlessTheHostNamesThem(boolean atFirst, boolean now, String body, boolean next) {
        TestRoom first = server.open("{'nicknames':" + atFirst + "}");
        first.host().tell("{'type':'nicknames','on':" + now + "}");

        String code = first.post("/again", Site.json(body)).path("code").asString();

        assertThat(server.api()
                        .get("/api/rooms/" + code, null)
                        .path("nicknames")
                        .asBoolean())
                .isEqualTo(next);
    }

    @Test
    void aLockedClassStaysLocked() {
        TestRoom first = server.open("{}");
        first.host().tell("{'type':'lock','on':true}");

        assertThat(reason(first.playAgain().tryJoin(Map.of("name", "Stranger"))))
                .isEqualTo("room_locked");
    }

    @Test
    void aClassThatFitsOnceFitsInEveryGame() {
        server.restartWith("--max-room-memory", "96");
        TestRoom room = server.open("{'rounds':[" + "{'par':3},".repeat(19) + "{'par':3}]}");
        room.post("/roster", ClassLists.of("Pupil", 300));

        for (int game = 2; game <= 12; game++) {
            room = room.playAgain();
        }

        assertThat(room.get("/seats").path("seats")).hasSize(300);
    }

    @Test
    void aPupilWhoMissesTheNextGameIsAbsentAndKeepsTheirSeatForTheOneAfter() {
        TestRoom first = server.open("{'rounds':[{'par':2}]}");
        first.post("/roster", "Name,Team\nAda,Red\nBen,Red");
        String ada = first.seat("Ada");
        String ben = first.seat("Ben");
        TestRoom second = first.playAgain();
        TestSocket present = server.connect(second.code(), ada);
        assertThat(second.host().next("standings").path("missing").findValuesAsString("name"))
                .containsExactly("Ben");
        assertThat(reason(second.tryJoin(Map.of("name", "Ben")))).isEqualTo("name_taken");
        playOneRound(second, present);

        server.connect(second.code(), ben);
        server.restart();

        JsonNode results = second.get("/results");
        assertThat(results.path("players").findValuesAsString("absent")).containsExactly("false", "true");
        assertThat(TestGame.rows(results.path("teams"))).containsExactly("1 Red 1000");
        TestRoom third = second.playAgain();
        third.host().tell("{'type':'start','round':1}");
        assertThat(server.connect(third.code(), ben).state().at("/you/seq").asInt(-1))
                .isZero();
    }

    @Test
    void releasingASeatThatIsNotBackYetSignsItsDeviceOut() {
        TestRoom first = server.open("{}");
        String ada = first.seat("Ada");
        TestRoom second = first.playAgain();
        assertThat(server.api().get(second.path(""), ada).path("seated").asBoolean())
                .isTrue();

        second.host().tell("{'type':'release','player':'p1'}");

        assertThat(server.api().get(second.path(""), ada).path("seated").asBoolean())
                .isFalse();
    }
}
