package magicboard.faults;

import static magicboard.faults.Waiting.patiently;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.stream.Stream;
import magicboard.client.Api;
import magicboard.testing.ClassLists;
import magicboard.testing.Crowd;
import magicboard.testing.JarServer;
import magicboard.testing.RawSocket;
import magicboard.testing.Scrape;
import magicboard.testing.TestRoom;
import magicboard.testing.TestSocket;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** One flood after another in a 256 MB heap, with what each leaves behind still there, beside a game that must go on. */
class FloodIT {
    private static final String FIFTY_ROUNDS = "{'rounds':[" + "{'par':2},".repeat(49) + "{'par':2}]}";

    @RegisterExtension
    final Stage stage = new Stage();

    private JarServer server;
    private Herd herd;

    @BeforeEach
    void serve() throws IOException {
        // The flood of rooms has to outrun its limit's refill, on however slow a machine.
        server =
                Scale.LONG ? stage.serve(256) : stage.serve(256, "--max-sockets", "500", "--max-rooms-per-second", "1");
        herd = stage.own(new Herd(server));
    }

    @Test
    void floodsAreRefusedAtTheStatedLimitsWhileAnotherGameGoesOn() throws IOException {
        Lesson lesson = stage.lesson(server, 10, 900);
        TestRoom crowded = server.open("{}");
        crowded.host();
        List<Runnable> floods = List.of(
                this::messages,
                this::bodies,
                this::joins,
                this::rooms,
                this::rounds,
                this::rosters,
                () -> sockets(crowded));
        for (Runnable flood : floods) {
            flood.run();
            lesson.awaitMoves(10);
        }
        int live = stage.liveMegabytes();
        Scrape scrape = Scrape.of(server);

        assertThat(scrape.value("magicboard_rooms_memory_bytes"))
                .isLessThanOrEqualTo(scrape.value("magicboard_rooms_memory_max_bytes"));
        assertThat(lesson.closes()).allMatch(List::isEmpty);
        lesson.audit();
        Scale.report(
                "floods: live heap %d of 256 MB with %d sockets and %d MB of rooms; the other game kept every socket"
                        .formatted(
                                live,
                                scrape.value("magicboard_sockets_open"),
                                scrape.value("magicboard_rooms_memory_bytes") >> 20));
    }

    private static String outcome(Api.Answer answer) {
        return (answer.status() + " " + answer.json().path("reason").asString()).strip();
    }

    private static Set<String> outcomes(int count, Function<Integer, Api.Answer> request) {
        Set<String> seen = ConcurrentHashMap.newKeySet();
        Crowd.each(count, i -> seen.add(outcome(request.apply(i))));
        return seen;
    }

    private void messages() {
        int flooders = Scale.of(20, 500);
        TestRoom room = server.open("{}");
        Crowd.each(
                flooders,
                flooder -> Herd.unlessClosed(herd.add(room.code(), room.hostToken()), socket -> {
                    for (int i = 0; i < 5_000; i++) {
                        socket.send("{'type':'ping'}");
                    }
                }));
        patiently().until(() -> Scrape.of(server).socketsEnded("1008") == flooders);
    }

    private void bodies() {
        String manyObjects = "{\"rounds\":[" + "{},".repeat(349_000) + "{}]}";
        assertThat(outcomes(Scale.of(24, 200), i -> server.api().send("POST", "/api/rooms", null, manyObjects)))
                .anyMatch(outcome -> outcome.startsWith("400"))
                .allMatch(outcome -> outcome.startsWith("400") || outcome.equals("503 server_full"));
    }

    private void joins() {
        int joins = Scale.of(200, 5_000);
        TestRoom room = server.open("{}");
        room.post("/roster", ClassLists.of("Pupil listed", Math.max(1, 5_000 - joins)));
        assertThat(outcomes(joins + 100, i -> room.tryJoin(Map.of("name", "Pupil " + i))))
                .containsExactlyInAnyOrder("201", "409 room_full");
    }

    private void rooms() {
        AtomicBoolean refused = new AtomicBoolean();
        Crowd.each(10_000, i -> {
            if (!refused.get()) {
                String outcome = outcome(server.api().send("POST", "/api/rooms", null, "{}"));
                assertThat(outcome).isIn("201", "429 too_many_rooms");
                refused.compareAndSet(false, !outcome.equals("201"));
            }
        });
        assertThat(refused).isTrue();
    }

    // A host who starts and ends fifty rounds at once, with many players connected.
    private void rounds() {
        TestRoom room = server.open(FIFTY_ROUNDS);
        Crowd.each(Scale.of(200, 800), i -> herd.add(room.code(), room.seat("Pupil " + i)));
        TestSocket host = room.host();
        for (int round = 1; round <= 50; round++) {
            host.send("{'type':'start','round':" + round + "}").send("{'type':'endRound','round':" + round + "}");
        }
        assertThat(host.next("error").path("reason").asString()).isEqualTo("too_many_commands");
    }

    private void rosters() {
        String roster = ClassLists.of("Pupil " + "\uFDFA".repeat(Scale.of(4, 48)), Scale.of(4_000, 2_000));
        TestRoom tooLarge = server.open(FIFTY_ROUNDS);
        assertThat(outcome(enrol(tooLarge, roster))).isEqualTo("409 room_too_large");
        List<TestRoom> rooms =
                Stream.generate(() -> server.open("{}")).limit(12).toList();
        rooms.forEach(room -> herd.add(room.code(), room.hostToken()));
        assertThat(rooms.stream()
                        .map(room -> outcome(enrol(room, roster)))
                        .dropWhile("200"::equals)
                        .findFirst())
                .contains("503 server_full");
    }

    private Api.Answer enrol(TestRoom room, String roster) {
        return server.api().send("POST", room.path("/roster"), room.hostToken(), roster);
    }

    private void sockets(TestRoom room) {
        long max = Scrape.of(server).value("magicboard_sockets_max");
        Crowd.each((int) max + 100, i -> Herd.unlessClosed(herd.add(room.code(), room.hostToken()), RawSocket::sync));
        assertThat(Scrape.of(server).socketsEnded("1013")).isGreaterThanOrEqualTo(100);
        patiently().until(() -> Scrape.of(server).value("magicboard_sockets_open") <= max);
    }
}
