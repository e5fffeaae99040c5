package magicboard.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.time.Duration;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import magicboard.testing.JarServer;
import magicboard.testing.TestRoom;
import magicboard.testing.TestSocket;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class CrashIT {
    @RegisterExtension
    final Stage stage = new Stage();

    @Test
    void killingTheServerLosesAndDoublesNothing() throws IOException {
        int kills = Scale.of(3, 100);
        int players = Scale.of(40, 200);
        Random random = new Random(Scale.SEED);
        JarServer server = stage.serve(256);
        Lesson lesson = stage.lesson(server, players, Scale.of(8, 60));

        for (int kill = 0; kill < kills; kill++) {
            lesson.awaitMoves(players * 2 + random.nextInt(players * 4));
            server.kill();
            server.start();
        }
        await().atMost(Lesson.WAIT).until(() -> lesson.round() > 1);
        lesson.awaitMoves(players);
        lesson.audit();
        Scale.report("kill -9: %d kills, %d players, %d rounds, %d moves acknowledged, none lost or doubled"
                .formatted(kills, players, lesson.round(), lesson.confirmed()));
    }

    @Test
    void sigtermSaysToComeBackWithinFiveSeconds() throws IOException {
        JarServer server = stage.serve(256);
        Lesson lesson = stage.lesson(server, Scale.of(40, 200), 900);

        long began = System.nanoTime();
        server.terminate();
        await().atMost(Duration.ofSeconds(5))
                .pollInterval(Duration.ofMillis(10))
                .until(() -> lesson.connected() == 0);
        long closedMs = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - began);
        assertThat(server.awaitExit()).isEqualTo(143);
        long exitMs = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - began);
        assertThat(lesson.closes())
                .allSatisfy(closes -> assertThat(closes).first().isEqualTo("1012 stopping"));

        server.start();
        lesson.awaitMoves(100);
        lesson.audit();
        Scale.report("SIGTERM: sockets closed after %d ms, exit after %d ms".formatted(closedMs, exitMs));
    }

    @Test
    void aRoundsClockStandsStillWhileTheServerIsDeadAndThenRunsOut() throws IOException {
        JarServer server = stage.serve(256);
        TestRoom room = server.open("{'roundSeconds':5}");
        String token = room.seat("Pupil");
        TestSocket host = room.host();
        long began = System.nanoTime();
        host.tell("{'type':'start','round':1}");
        server.kill();
        long aliveMs = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - began);

        server.start();
        TestSocket player = server.connect(room.code(), token);
        assertThat(player.state().path("remainingMs").asLong()).isBetween(5_000 - aliveMs - 1, 5_000L);
        player.phase("review", 1);
    }
}
