package magicboard.faults;

import static magicboard.faults.Waiting.patiently;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import magicboard.testing.BadNetwork;
import magicboard.testing.Cable;
import magicboard.testing.Cable.Way;
import magicboard.testing.ClassLists;
import magicboard.testing.Crowd;
import magicboard.testing.JarServer;
import magicboard.testing.Scrape;
import magicboard.testing.TestRoom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class NetworkIT {
    private static final int MAX_STALL_MS = 1_500;

    @RegisterExtension
    final Stage stage = new Stage();

    @Test
    void everyPlayerEndsOnTheRightBoardWhateverTheNetworkDoes() throws IOException {
        int players = Scale.of(20, 100);
        int breaks = Scale.of(40, 1_000);
        Random random = new Random(Scale.SEED);
        JarServer server = stage.serve(256);
        BadNetwork network = stage.own(new BadNetwork(server));
        Lesson lesson = stage.lesson(network, players, Scale.of(20, 200)).patience(Duration.ofSeconds(2));

        for (int i = 0; i < breaks; i++) {
            breakOne(network.cables(), random);
            int before = lesson.confirmed();
            patiently().until(() -> lesson.confirmed() > before);
        }
        lesson.audit(server);
        Scale.report(
                "network: %d connections cut, stalled or half-open, %d players, %d moves acknowledged, every board right"
                        .formatted(breaks, players, lesson.confirmed()));
    }

    private static void breakOne(List<Cable> cables, Random random) {
        if (cables.isEmpty()) {
            return;
        }
        Cable cable = cables.get(random.nextInt(cables.size()));
        switch (random.nextInt(4)) {
            case 0 -> cable.cut();
            case 1 -> stall(cable, random.nextBoolean() ? Way.UP : Way.DOWN, random.nextInt(MAX_STALL_MS));
            case 2 -> cable.silence(Way.UP, Way.DOWN);
            // Moves still arrive, and their acks are lost.
            default -> cable.silence(Way.DOWN);
        }
    }

    // The delay is the fault. Nothing waits for it, and the outcome must be the same however long it lasts.
    private static void stall(Cable cable, Way way, int ms) {
        cable.hold(way);
        CompletableFuture.delayedExecutor(ms, TimeUnit.MILLISECONDS).execute(() -> cable.release(way));
    }

    @Test
    void aHundredClientsThatNeverReadAreDroppedAndNobodyElseIs() throws IOException {
        JarServer server = stage.serve(256);
        Lesson lesson = stage.lesson(server, 10, 900);
        TestRoom room = server.open("{}");
        room.post("/roster", ClassLists.of("Pupil " + "x".repeat(48), 100));
        int before = stage.liveMegabytes();

        Herd deaf = stage.own(new Herd(server));
        // Within the limit on messages, they ask for a megabyte each.
        Crowd.each(
                100,
                client -> Herd.unlessClosed(deaf.add(room.code(), room.hostToken()), socket -> {
                    for (int i = 0; i < 140; i++) {
                        socket.send("{'type':'page','offset':0}").send("{'type':'ping'}");
                    }
                }));
        patiently().until(() -> Scrape.of(server).socketsEnded("not_reading") == 100);
        patiently().until(() -> Scrape.of(server).value("magicboard_sockets_open") == 11);
        int after = stage.liveMegabytes();

        assertThat(after).isLessThan(before + 10);
        lesson.awaitMoves(20);
        assertThat(lesson.closes()).allMatch(List::isEmpty);
        lesson.audit();
        Scale.report("100 clients that never read: all dropped; live heap %d MB before, %d MB after"
                .formatted(before, after));
    }
}
