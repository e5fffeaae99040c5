package magicboard.faults;

import static magicboard.faults.Waiting.patiently;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import magicboard.testing.Crowd;
import magicboard.testing.JarServer;
import magicboard.testing.RawSocket;
import magicboard.testing.Scrape;
import magicboard.testing.TestRoom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class CapacityIT {
    private static final String ONE_MOVE = "{'rounds':[{'start':'12345678','goal':'87654321'}]}";

    @RegisterExtension
    final Stage stage = new Stage();

    @Test
    void heapAndThreadsStayFlatGameAfterGameAndRoomsLoadAgain() throws IOException {
        int games = Scale.of(400, 10_000);
        // The short run cannot wait a minute for rooms to unload, so it leaves them little memory.
        JarServer server = Scale.LONG ? stage.serve(256) : stage.serve(256, "--max-room-memory", "1");
        TestRoom first = play(server);
        Crowd.each(games / 4 - 1, game -> play(server));
        long threadsEarly = settle(server);
        int heapEarly = stage.liveMegabytes();

        Crowd.each(games - games / 4, game -> play(server));
        long threadsLate = settle(server);
        int heapLate = stage.liveMegabytes();

        assertThat(heapLate).isLessThanOrEqualTo(heapEarly + 3);
        assertThat(threadsLate).isLessThanOrEqualTo(threadsEarly + 24);
        assertThat(first.get("/seats").at("/seats/0/rounds/0/points").asInt()).isEqualTo(1_000);
        Scale.report("%d games: live heap %d MB and %d threads after a quarter, %d MB and %d threads at the end"
                .formatted(games, heapEarly, threadsEarly, heapLate, threadsLate));
    }

    /** Waits for rooms to unload, and returns the number of threads. */
    private static long settle(JarServer server) {
        patiently()
                .pollInterval(Duration.ofMillis(500))
                .until(() -> Scrape.of(server).value("magicboard_rooms_loaded") <= Scale.of(128, 0));
        return Scrape.of(server).value("jvm_threads_live_threads");
    }

    private static TestRoom play(JarServer server) {
        TestRoom room = server.open(ONE_MOVE);
        try (RawSocket player = new RawSocket(server, room.code()).hello(room.seat("Pupil"));
                RawSocket host = new RawSocket(server, room.code()).hello(room.hostToken())) {
            host.send("{'type':'start','round':1}").sync();
            player.send("{'type':'move','round':1,'seq':1,'move':'A'}").next(RawSocket.TEXT, "\"ack\"");
            host.send("{'type':'finish'}").next(RawSocket.TEXT, "finished");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return room;
    }

    @Test
    void roomsOfThirtyFitAHeapInProportion() throws IOException {
        int rooms = Scale.of(50, 500);
        int heapMegabytes = Scale.of(64, 512);
        JarServer server = stage.serve(heapMegabytes);
        Herd herd = stage.own(new Herd(server));
        Crowd.each(rooms, number -> {
            TestRoom room = server.open("{}");
            List<RawSocket> players = IntStream.range(0, 30)
                    .mapToObj(i -> herd.add(room.code(), room.seat("Pupil " + i)))
                    .toList();
            Herd.surely(
                    herd.add(room.code(), room.hostToken()),
                    host -> host.send("{'type':'start','round':1}").sync());
            players.forEach(player ->
                    Herd.surely(player, socket -> socket.send("{'type':'move','round':1,'seq':1,'move':'A'}")));
            players.forEach(player -> Herd.surely(player, socket -> socket.next(RawSocket.TEXT, "\"ack\"")));
        });

        Scrape scrape = Scrape.of(server);
        assertThat(scrape.value("magicboard_sockets_open")).isEqualTo(31L * rooms);
        Scale.report("%d rooms of 30: live heap %d of %d MB; rooms counted as %d of %d MB"
                .formatted(
                        rooms,
                        stage.liveMegabytes(),
                        heapMegabytes,
                        scrape.value("magicboard_rooms_memory_bytes") >> 20,
                        scrape.value("magicboard_rooms_memory_max_bytes") >> 20));
    }
}
