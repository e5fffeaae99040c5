package magicboard.rooms;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import magicboard.client.Api;
import magicboard.game.Action;
import magicboard.testing.ClassLists;
import magicboard.testing.Scrape;
import magicboard.testing.Site;
import magicboard.testing.TestRoom;
import magicboard.testing.TestServer;
import magicboard.testing.TestSocket;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.databind.JsonNode;

class QuotaTest {
    private static final String FIVE_ROUNDS = "{'rounds':[{'par':22},{'par':2},{'par':2},{'par':2},{'par':2}]}";

    @RegisterExtension
    final TestServer server = new TestServer("--max-room-memory", "3", "--max-messages-per-second", "100000");

    private Api.Answer tryRoster(TestRoom room, String prefix, int pupils) {
        return server.api().send("POST", room.path("/roster"), room.hostToken(), ClassLists.of(prefix, pupils));
    }

    private Api.Answer tryOpen() {
        return server.api().send("POST", "/api/rooms", null, "{}");
    }

    private static String reason(Api.Answer answer) {
        return answer.status() + " " + answer.json().path("reason").asString();
    }

    /** With rooms that someone is in, until not even an empty one fits. */
    private void fill() {
        for (int pupils : List.of(200, 200, 50, 50, 10, 10, 10, 10, 10)) {
            Api.Answer opened = tryOpen();
            if (opened.status() == 201) {
                TestRoom room = new TestRoom(server, opened.json().path("code").asString(), Site.TEACHER_KEY);
                room.host();
                tryRoster(room, "Pupil", pupils);
            }
        }
        for (Api.Answer opened = tryOpen(); opened.status() == 201; opened = tryOpen()) {
            server.connect(opened.json().path("code").asString(), null);
        }
    }

    @Test
    void oneRoomTakesAtMostAThirdOfTheMemory() {
        TestRoom room = server.open(FIVE_ROUNDS);

        assertThat(reason(tryRoster(room, "Pupil", 300))).isEqualTo("409 room_too_large");
        assertThat(room.get("/seats").path("seats")).isEmpty();
        assertThat(tryRoster(room, "Pupil", 220).status()).isEqualTo(200);
        JsonNode error =
                room.host().send("{'type':'addRound','round':6,'par':2}").next("error");
        assertThat(error.path("reason").asString()).isEqualTo("room_too_large");
    }

    @Test
    void aFullServerRefusesNewcomersAndLetsGamesGoOn() {
        TestRoom room = server.open(FIVE_ROUNDS);
        room.post("/roster", "Ada\nBen");
        TestSocket ada = room.join("Ada");
        TestSocket host = room.host();
        fill();

        assertThat(reason(tryOpen())).isEqualTo("503 server_full");
        assertThat(reason(tryRoster(room, "Pupil", 30))).isEqualTo("503 server_full");
        assertThat(Stream.of("Cy", "Di", "Ed")
                        .map(name -> reason(room.tryJoin(Map.of("name", name))))
                        .toList())
                .endsWith("503 server_full");
        assertThat(room.tryJoin(Map.of("name", "Ben")).status())
                .as("a seat that is already counted")
                .isEqualTo(201);
        for (int round = 1; round <= 5; round++) {
            host.tell("{'type':'start','round':" + round + "}");
            assertThat(ada.solve(round, "AA".repeat(100)).path("solved").asBoolean())
                    .isTrue();
            host.tell("{'type':'endRound','round':" + round + "}");
        }
    }

    @Test
    void roomsWithNobodyInThemMakeWayAndLoseNothing() {
        List<TestRoom> rooms =
                Stream.generate(() -> server.open(FIVE_ROUNDS)).limit(10).toList();
        rooms.forEach(room -> assertThat(tryRoster(room, "Pupil", 200).status()).isEqualTo(200));

        assertThat(Scrape.of(server).value("magicboard_rooms_memory_bytes")).isLessThan(3 << 20);
        rooms.forEach(room -> assertThat(room.get("/seats").path("seats")).hasSize(200));
    }

    @Test
    void endlessPlayIsRefusedOnceItsRoomHoldsHalfTheMemory() {
        server.restartWith(
                "--max-room-memory", "1", "--max-messages-per-second", "100000", "--max-actions-per-round", "1000000");
        TestRoom room = server.open(FIVE_ROUNDS);
        TestSocket ada = room.join("Ada");
        room.host().tell("{'type':'start','round':1}");
        tryRoster(room, "Pupil", 70);

        JsonNode refused = null;
        for (int seq = 1; refused == null && seq < 100_000; ) {
            int seen = ada.received().size();
            for (int i = 0; i < 500; i++) {
                ada.act(1, seq++, Action.A);
            }
            ada.sync();
            refused = ada.received().stream()
                    .skip(seen)
                    .filter(message -> message.has("reason"))
                    .findFirst()
                    .orElse(null);
        }
        assertThat(requireNonNull(refused).path("reason").asString()).isEqualTo("room_too_large");
        assertThat(ada.act(1, refused.path("seq").asInt(), Action.GIVE_UP)
                        .next("ack")
                        .path("done")
                        .asBoolean())
                .isTrue();
    }

    @Test
    void aDistrictOfFiveHundredClassesFitsWhatA512MegabyteHeapLetsIn() {
        long admitted = (512L << 20) * 3 / 8 * 4 / 5;

        assertThat(500 * Footprint.ofNewRoom(30, 10)).isLessThan(admitted);
    }

    @Test
    void aHostWhoRepeatsCostlyCommandsHasToWaitAndCanStillFinish() {
        server.restartWith();
        server.stopClock();
        TestRoom room = server.open(FIVE_ROUNDS);
        TestSocket host = room.host();
        List<String> answers = Stream.of("A", "B", "C", "D", "E", "F")
                .map(prefix -> reason(tryRoster(room, prefix, 5_000)))
                .toList();
        assertThat(answers).startsWith("200 ", "200 ").contains("429 too_many_commands");

        server.jump(Duration.ofMinutes(1));
        host.tell("{'type':'lock','on':true}");
        IntStream.range(0, 250).forEach(i -> host.send("{'type':'lock','on':" + (i % 2 == 0) + "}"));
        assertThat(host.next("error").path("reason").asString()).isEqualTo("too_many_commands");
        host.send("{'type':'finish'}").phase("finished", 0);
    }
}
