package magicboard.rooms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import magicboard.game.Action;
import magicboard.store.Journal;
import magicboard.testing.RawSocket;
import magicboard.testing.Scrape;
import magicboard.testing.TestRoom;
import magicboard.testing.TestServer;
import magicboard.testing.TestSocket;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class CommitTest {
    private static final String LONG_ROUND = "{'rounds':[{'par':12},{'par':12}],'lateJoin':'open'}";
    private static final String START = "{'type':'start','round':1}";

    private final HinderedJournal journal = new HinderedJournal();

    @RegisterExtension
    final TestServer server = new TestServer().around(journal::around);

    @BeforeEach
    void stopTheClock() {
        server.stopClock();
    }

    private TestSocket playing(TestRoom room) {
        TestSocket player = room.join("Ada");
        room.host().tell(START);
        player.sync();
        return player;
    }

    private static List<String> types(TestSocket socket, int from) {
        return socket.received().stream()
                .skip(from)
                .map(message -> message.path("type").asString())
                .toList();
    }

    // Jetty answers a ping frame without the loop, and behind whatever the loop has already sent.
    private static void assertNothingWasSent(RawSocket socket) throws IOException {
        assertThat(socket.send(RawSocket.PING, "").read()).isEqualTo(new RawSocket.Frame(RawSocket.PONG, ""));
    }

    private RawSocket playingRaw(TestRoom room) throws IOException {
        String token = room.seat("Ada");
        room.host().tell(START);
        return new RawSocket(server, room.code()).hello(token).sync();
    }

    @Test
    void anAckWaitsForItsCommit() throws IOException {
        try (RawSocket ada = playingRaw(server.open(LONG_ROUND))) {
            HinderedJournal.Hold hold = journal.holdNextCommit();

            ada.send("{'type':'move','round':1,'seq':1,'move':'A'}").send("{'type':'ping'}");
            hold.await();
            assertNothingWasSent(ada);

            hold.release();
            assertThat(ada.read().text()).contains("\"ack\"");
            assertThat(ada.read().text()).contains("\"pong\"");
        }
    }

    @Test
    void statesStandingsAndResultsWaitForTheirCommit() throws IOException {
        TestRoom room = server.open(LONG_ROUND);
        try (RawSocket ada = playingRaw(room);
                RawSocket spectator = new RawSocket(server, room.code())
                        .send("{'type':'hello'}")
                        .sync()) {
            TestSocket host = room.host();
            HinderedJournal.Hold hold = journal.holdNextCommit();

            host.send("{'type':'finish'}");
            hold.await();
            assertThat(room.get("/results").path("phase").asString()).isEqualTo("round");
            assertThat(room.get("/summary").path("phase").asString()).isEqualTo("round");
            assertNothingWasSent(ada);
            assertNothingWasSent(spectator);

            hold.release();
            assertThat(ada.read().text()).contains("\"phase\":\"finished\"");
            assertThat(spectator.read().text()).contains("\"phase\":\"finished\"");
            assertThat(spectator.read().text()).contains("\"standings\"");
        }
    }

    @ParameterizedTest(name = "stored all the same: {0}")
    @ValueSource(booleans = {false, true})
    void afterACommitThrowsNothingIsAcknowledgedAndAResendCountsOnce(boolean stored) {
        TestRoom room = server.open(LONG_ROUND);
        TestSocket ada = playing(room);
        ada.play(1, 1, "A");
        int seen = ada.received().size();
        journal.onNextCommit((appends, real) -> {
            if (stored) {
                assertThat(real.apply(appends)).isEmpty();
            }
            throw new IllegalStateException("The disk went away.");
        });

        JsonNode closed = ada.act(1, 2, Action.B).next("closed");
        assertThat(closed.path("code").asInt()).isEqualTo(1013);
        assertThat(closed.path("reason").asString()).isEqualTo("cannot_save");
        assertThat(types(ada, seen)).containsExactly("closed");
        assertThat(server.health()).isEqualTo(503);

        TestSocket again = server.connect(room.code(), ada.token());
        assertThat(again.state().at("/you/line").asString()).isEqualTo(stored ? "AB" : "A");
        assertThat(again.play(1, 2, "B").path("moves").asInt()).isEqualTo(2);
        server.pass(Duration.ofSeconds(6));
        assertThat(server.health()).isEqualTo(200);
    }

    @Test
    void aJoinIsAnsweredOnlyAfterItsCommitAndTakesNoSeatIfThatFails() {
        TestRoom room = server.open(LONG_ROUND);
        journal.onNextCommit((appends, real) -> {
            throw new IllegalStateException("The disk went away.");
        });

        assertThat(room.tryJoin(Map.of("name", "Ada")).status()).isEqualTo(503);
        assertThat(room.tryJoin(Map.of("name", "Ada")).status()).isEqualTo(201);
    }

    @Test
    void oneRoomsRejectedAppendFailsNoOtherInTheSameCommit() {
        TestSocket first = playing(server.open(LONG_ROUND));
        TestSocket second = playing(server.open(LONG_ROUND));
        TestSocket third = playing(server.open(LONG_ROUND));
        HinderedJournal.Hold hold = journal.holdNextCommit();
        third.act(1, 1, Action.A);
        hold.await();
        first.act(1, 1, Action.A);
        second.act(1, 1, Action.A);
        await().until(() -> Scrape.of(server).value("magicboard_loop_queued") >= 2);
        // A position that is taken, as if another writer had been there.
        journal.onNextCommit((appends, real) -> {
            Journal.Append clash = new Journal.Append(
                    appends.get(0).roomId(), 1, appends.get(0).events(), null);
            return real.apply(List.of(clash, appends.get(1)));
        });
        int firstSaw = first.received().size();
        int secondSaw = second.received().size();
        hold.release();

        await().untilAsserted(() -> assertThat(List.of(types(first, firstSaw), types(second, secondSaw)))
                .containsExactlyInAnyOrder(List.of("ack"), List.of("closed")));
        assertThat(server.health()).isEqualTo(200);
    }

    @Test
    void stoppingAcknowledgesWhatIsPendingAndThenSaysToComeBack() {
        TestSocket ada = playing(server.open(LONG_ROUND));
        HinderedJournal.Hold hold = journal.holdNextCommit();
        ada.act(1, 1, Action.A);
        hold.await();
        CompletableFuture<Void> stopped = CompletableFuture.runAsync(server::stop);
        await().until(() -> server.health() == 503);
        hold.release();

        assertThat(ada.next("ack").path("seq").asInt()).isEqualTo(1);
        assertThat(ada.closeCode()).isEqualTo(1012);
        stopped.join();
    }

    @Test
    void anErrorOnTheLoopIsNotSwallowedAndNothingIsAcknowledged() {
        TestSocket ada = playing(server.open(LONG_ROUND));
        int seen = ada.received().size();
        Error fault = new OutOfMemoryError("As if.");
        CompletableFuture<Throwable> uncaught = new CompletableFuture<>();
        journal.onNextCommit((appends, real) -> {
            Thread.currentThread().setUncaughtExceptionHandler((thread, thrown) -> uncaught.complete(thrown));
            throw fault;
        });

        assertThat(ada.act(1, 1, Action.A).closeCode()).isEqualTo(1012);
        assertThat(types(ada, seen)).containsExactly("closed");
        assertThat(uncaught.orTimeout(20, TimeUnit.SECONDS).join()).isSameAs(fault);
    }

    @Test
    void anIdleRoomUnloadsAndComesBackAsItWas() {
        TestRoom room = server.open("{'pace':'self','rounds':[{'par':12}]}");
        TestSocket ada = room.join("Ada");
        ada.tell("{'type':'next','round':1}");
        ada.play(1, 1, "ABC");
        server.pass(Duration.ofSeconds(70));
        assertThat(Scrape.of(server).value("magicboard_rooms_loaded"))
                .as("while attended")
                .isOne();

        ada.close();
        await().until(() -> Scrape.of(server).value("magicboard_sockets_open") == 0);
        server.pass(Duration.ofSeconds(70));
        assertThat(Scrape.of(server).value("magicboard_rooms_loaded")).isZero();
        assertThat(Scrape.of(server).value("magicboard_rooms_memory_bytes")).isZero();

        assertThat(server.connect(room.code(), ada.token())
                        .state()
                        .at("/you/line")
                        .asString())
                .isEqualTo("ABC");
        assertThat(journal.replays()).isOne();
    }
}
