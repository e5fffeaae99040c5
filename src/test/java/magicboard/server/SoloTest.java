package magicboard.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import magicboard.testing.Site;
import magicboard.testing.TestGame;
import magicboard.testing.TestServer;
import magicboard.testing.TestSocket;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.databind.JsonNode;

/** Practice and the daily puzzle. */
class SoloTest {
    private static final ZoneId ZONE = ZoneId.of("Pacific/Kiritimati");
    private static final String ADA = "a".repeat(32);
    private static final String BEN = "b".repeat(32);

    @RegisterExtension
    final TestServer server = new TestServer("--daily-zone", ZONE.getId());

    private LocalDate day;

    @BeforeEach
    void beginAtTheStartOfADay() {
        server.stopClock();
        day = LocalDate.ofInstant(server.now(), ZONE).plusDays(1);
        server.jumpTo(day.atStartOfDay(ZONE).plusMinutes(1).toInstant());
    }

    private TestSocket begin(JsonNode room, String token) {
        TestSocket player = server.connect(room.path("code").asString(), token);
        player.tell("{'type':'next','round':1}");
        return player;
    }

    private TestSocket daily(String token) {
        return begin(server.api().post("/api/daily/players", null, Map.of("token", token)), token);
    }

    private TestSocket practise(String path, @Nullable String token, String body) {
        JsonNode room = server.api().post(path, token, Site.json(body));
        return begin(room, room.path("token").asString());
    }

    private static String roomOf(TestSocket player) {
        return "/api/rooms/" + player.state().path("code").asString();
    }

    @Test
    void everyoneGetsOneDealInRoomsOfTheirOwnAndOneLeaderboard() {
        TestSocket ada = daily(ADA);
        TestSocket ben = daily(BEN);
        assertThat(server.api().get(roomOf(ada), null).has("next")).isFalse();
        TestSocket cy = daily("c".repeat(32));
        daily("d".repeat(32));
        assertThat(roomOf(ben)).isNotEqualTo(roomOf(ada));
        assertThat(ben.state().path("puzzle")).isEqualTo(ada.state().path("puzzle"));
        assertThat(ada.refusal("{'type':'hint','round':1,'seq':1}")).isEqualTo("forbidden");
        cy.tell("{'type':'giveUp','round':1,'seq':1}");
        int points = ben.solve(1, "AA").path("points").asInt();
        ada.solve(1, "");

        JsonNode today = server.api().get("/api/daily", BEN);
        assertThat(TestGame.rows(today.path("rows")))
                .containsExactly("1 " + name(ada) + " 1000", "2 " + name(ben) + " " + points, "3 " + name(cy) + " 0");
        assertThat(List.of(
                        today.path("players").asInt(),
                        today.path("solved").asInt(),
                        today.at("/you/rank").asInt()))
                .containsExactly(3, 2, 2);
    }

    @Test
    void aLonePlayersNicknameIsInTheLanguageThatTheyAskFor() {
        JsonNode ticket = server.api().post("/api/daily/players", null, Map.of("token", ADA, "language", "zh"));

        assertThat(List.of(ticket.path("name").asString(), name(practise("/api/practice", null, "{'language':'zh'}"))))
                .allMatch(name -> name.matches("\\p{IsHan}+\\d\\d"));
        assertThat(name(daily(BEN))).matches("[A-Z][a-z]+ [A-Z][a-z]+ \\d\\d");
    }

    @Test
    void aTryLeftOpenAtMidnightNeverJoinsTheLeaderboard() {
        TestSocket ada = daily(ADA);
        ada.play(1, 1, "A");

        server.jump(Duration.ofDays(1));

        ada.phase("finished", 1);
        assertThat(server.api().get("/api/daily/" + day, ADA).path("rows")).isEmpty();
    }

    private static String name(TestSocket player) {
        return player.state().at("/you/name").asString();
    }

    @Test
    void aTokenHasOneTryThatItCannotUndo() {
        TestSocket ada = daily(ADA);
        ada.tell("{'type':'giveUp','round':1,'seq':1}");
        assertThat(ada.refusal("{'type':'leave'}")).isEqualTo("forbidden");
        assertThat(server.api().send("DELETE", roomOf(ada), ADA, null).status()).isEqualTo(403);
        assertThat(server.api()
                        .send("POST", roomOf(ada) + "/retry", ADA, Map.of("round", 1))
                        .status())
                .isEqualTo(403);
        assertThat(server.api()
                        .send("POST", roomOf(ada) + "/players", null, Map.of("name", "Second"))
                        .status())
                .isEqualTo(403);
        server.restart();

        assertThat(daily(ADA).state().at("/you/done").asBoolean()).isTrue();
    }

    @Test
    void theSolutionOpensAtMidnightInTheChosenZoneWithANewDeal() {
        TestSocket ada = daily(ADA);
        String solution = ada.solution();
        ada.solve(1, "");
        server.jump(Duration.ofHours(23).plusMinutes(57));
        assertThat(server.api().get("/api/daily/" + day, ADA).has("puzzle")).isFalse();
        assertThat(server.api()
                        .send("GET", "/api/daily/" + day.plusDays(1), null, null)
                        .status())
                .isEqualTo(404);

        server.jump(Duration.ofMinutes(2));
        assertThat(server.api()
                        .get("/api/daily/" + day, null)
                        .at("/puzzle/solution")
                        .asString())
                .isEqualTo(solution);
        assertThat(server.api().get(roomOf(ada) + "/review", ADA).at("/rounds/0/review/steps"))
                .hasSize(solution.length());
        assertThat(daily(ADA).state().path("phase").asString()).isEqualTo("round");
        assertThat(server.api().get("/api/days", null).findValuesAsString("day"))
                .containsExactly(day.plusDays(1).toString(), day.toString());
    }

    @Test
    void aPracticeRoundCanBeTriedAgainOnceItHasEnded() {
        TestSocket first = practise("/api/practice", null, "{'minPar':6,'maxPar':8}");
        JsonNode puzzle = first.state().path("puzzle");
        String retry = roomOf(first) + "/retry";
        assertThat(puzzle.path("par").asInt()).isBetween(6, 8);
        assertThat(server.api()
                        .send("POST", retry, first.token(), Map.of("round", 1))
                        .status())
                .isEqualTo(403);
        first.tell("{'type':'giveUp','round':1,'seq':1}");

        TestSocket second = practise(retry, first.token(), "{'round':1}");
        assertThat(second.state().path("puzzle")).isEqualTo(puzzle);
        second.solve(1, "");
        assertThat(second.sync().at("/you/review/steps"))
                .hasSize(puzzle.path("par").asInt());
    }

    @Test
    void onlyPracticeThatIsIdleForThirtyDaysIsEverDeleted() {
        TestSocket idle = practise("/api/practice", null, "{}");
        TestSocket used = practise("/api/practice", null, "{}");
        List<String> kept = List.of(
                roomOf(used),
                roomOf(daily(ADA)),
                server.open("{'pace':'self'}").path(""),
                server.open("{}").path(""));
        server.jump(Duration.ofDays(29));
        used.play(1, 1, "A");
        server.application().deleteIdlePractice();
        assertThat(status(roomOf(idle))).isEqualTo(200);

        server.jump(Duration.ofDays(2));
        server.application().deleteIdlePractice();
        assertThat(status(roomOf(idle))).isEqualTo(404);
        assertThat(kept).allMatch(room -> status(room) == 200);
    }

    private int status(String path) {
        return server.api().send("GET", path, null, null).status();
    }
}
