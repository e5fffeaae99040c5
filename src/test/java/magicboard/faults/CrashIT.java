package magicboard.faults;

import static magicboard.faults.Waiting.patiently;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Stopwatch;
import java.io.IOException;
import java.time.Duration;
import java.util.Random;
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
        patiently().until(() -> lesson.round() > 1);
        lesson.awaitMoves(players);
        lesson.audit();
        Scale.report("kill -9: %d kills, %d players, %d rounds, %d moves acknowledged, none lost or doubled"
                .formatted(kills, players, lesson.round(), lesson.confirmed()));
    }

    @Test
    void sigtermTellsEveryoneToComeBack() throws IOException {
        JarServer server = stage.serve(256);
        Lesson lesson = stage.lesson(server, Scale.of(40, 200), 900);

        Stopwatch watch = Stopwatch.createStarted();
        server.terminate();
        patiently().until(() -> lesson.connected() == 0);
        Duration closed = watch.elapsed();
        assertThat(server.awaitExit()).isEqualTo(143);
        Duration exited = watch.elapsed();

        Scale.assertWithin(Duration.ofSeconds(5), closed);
        assertThat(lesson.closes())
                .allSatisfy(closes -> assertThat(closes).first().isEqualTo("1012 stopping"));
        server.start();
        lesson.awaitMoves(100);
        lesson.audit();
        Scale.report("SIGTERM: sockets closed after %d ms, exit after %d ms"
                .formatted(closed.toMillis(), exited.toMillis()));
    }

    @Test
    void aRoundsClockStandsStillWhileTheServerIsDeadAndThenRunsOut() throws IOException {
        JarServer server = stage.serve(256);
        TestRoom hour = server.open("{'roundSeconds':3600}");
        TestRoom brief = server.open("{'roundSeconds':5}");
        hour.seat("Pupil");
        brief.seat("Pupil");
        brief.host().tell("{'type':'start','round':1}");
        TestSocket host = hour.host();
        Stopwatch alive = Stopwatch.createStarted();
        host.tell("{'type':'start','round':1}");
        server.kill();
        long aliveMs = alive.elapsed().toMillis();

        server.start();

        assertThat(hour.spectator().state().path("remainingMs").asLong())
                .isBetween(3_600_000 - aliveMs - 1, 3_600_000L);
        server.socket(brief.code()).sayHello(null).phase("review", 1);
    }
}
