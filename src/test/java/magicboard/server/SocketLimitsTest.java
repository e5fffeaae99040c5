package magicboard.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import magicboard.game.Action;
import magicboard.testing.ClassLists;
import magicboard.testing.RawSocket;
import magicboard.testing.Scrape;
import magicboard.testing.TestRoom;
import magicboard.testing.TestServer;
import magicboard.testing.TestSocket;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.databind.JsonNode;

class SocketLimitsTest {
    private static final String PING = "{'type':'ping'}";

    @RegisterExtension
    final TestServer server = new TestServer();

    private static String padded(int bytes) {
        return "{'type':'ping','pad':'" + "x".repeat(bytes - 24) + "'}";
    }

    @Test
    void aMessageHoldsAtMostFourKibibytes() {
        TestSocket ada = server.open("{}").join("Ada");

        ada.send(padded(4096)).next("pong");
        assertThat(ada.send(padded(4097)).closeCode()).isEqualTo(1009);
    }

    @Test
    void aBurstOfThreeHundredPassesAndAFloodIsClosed() throws IOException {
        TestRoom room = server.open("{}");
        try (RawSocket socket = new RawSocket(server, room.code()).hello(room.hostToken())) {
            for (int i = 0; i < 298; i++) {
                socket.send(RawSocket.PONG, "");
            }
            socket.sync();
        }
        TestSocket flooder = room.spectator();
        IntStream.range(0, 2_000).forEach(i -> flooder.send(PING));

        await().until(() -> Scrape.of(server).socketsEnded("1008") == 1);
        assertThat(room.spectator().sync().path("role").asString()).isEqualTo("spectator");
    }

    @Test
    void aPlayerHasAThousandActionsInARoundAndCanThenStillGiveUp() {
        server.restartWith("--max-messages-per-second", "1000");
        TestRoom room = server.open("{'rounds':[{'par':9}]}");
        TestSocket ada = room.join("Ada");
        room.host().tell("{'type':'start','round':1}");
        ada.play(1, 1, "A".repeat(1_000));

        assertThat(ada.refusal("{'type':'move','round':1,'seq':1001,'move':'A'}"))
                .isEqualTo("limit");
        assertThat(ada.act(1, 1_001, Action.GIVE_UP).next("ack").path("done").asBoolean())
                .isTrue();
    }

    @Test
    void aPeerThatDoesNotReadIsDropped() throws IOException {
        server.restartWith("--max-messages-per-second", "100000");
        TestRoom room = server.open("{}");
        room.post("/roster", ClassLists.of("Pupil", 100));
        try (RawSocket deaf = new RawSocket(server, room.code()).hello(room.hostToken())) {
            assertThatThrownBy(() -> {
                        for (int i = 0; i < 200_000; i++) {
                            deaf.send("{'type':'page','offset':0}").send(PING);
                        }
                    })
                    .isInstanceOf(IOException.class);
        }
        assertThat(Scrape.of(server).socketsEnded("not_reading")).isOne();
    }

    @Test
    void aFifthOfTheSocketsIsKeptForHoldersOfAToken() {
        server.restartWith("--max-sockets", "10");
        TestRoom room = server.open("{}");
        IntStream.range(0, 8).forEach(i -> room.spectator());

        assertThat(server.socket(room.code()).sayHello(null).closeCode()).isEqualTo(1013);
        await().until(() -> Scrape.of(server).value("magicboard_sockets_open") == 8);
        room.join("Ada");
        room.host();
        JsonNode closed = server.socket(room.code()).next("closed");
        assertThat(closed.path("code").asInt()).isEqualTo(1013);
        assertThat(closed.path("reason").asString()).isEqualTo("server_full");
    }

    @Test
    void socketsThatSayNoHelloCannotKeepAPlayerOut() {
        server.restartWith("--max-sockets", "3");
        TestRoom room = server.open("{}");
        List<TestSocket> silent = Stream.generate(() -> server.socket(room.code()))
                .limit(3)
                .map(socket -> {
                    socket.sync();
                    return socket;
                })
                .toList();

        assertThat(room.join("Ada").id()).isEqualTo("p1");
        assertThat(silent.get(0).closeCode()).isEqualTo(1013);
    }

    @Test
    void compressionIsDeclinedAndPingsAreAnswered() throws IOException {
        try (RawSocket socket =
                new RawSocket(server, server.open("{}").code(), "Sec-WebSocket-Extensions: permessage-deflate")) {
            assertThat(socket.handshake()).doesNotContainIgnoringCase("deflate");
            assertThat(socket.send(RawSocket.PING, "there?").read())
                    .isEqualTo(new RawSocket.Frame(RawSocket.PONG, "there?"));
        }
    }

    @Test
    void aBinaryFrameIsRefusedAndTheSocketStaysOpen() throws IOException {
        TestRoom room = server.open("{}");
        try (RawSocket socket =
                new RawSocket(server, room.code()).hello(room.hostToken()).sync()) {
            assertThat(socket.send(RawSocket.BINARY, "{}").read().text()).contains("bad_message");
            socket.sync();
        }
    }

    @Test
    void aSocketHasTenSecondsToSayHello() {
        TestSocket socket = server.socket(server.open("{}").code());
        socket.sync();
        server.beat(10);
        socket.sync();
        server.beat(1);

        assertThat(socket.closeCode()).isEqualTo(1008);
    }

    @Test
    void aHalfOpenPeerIsDroppedAfterTwentyFiveSecondsAndShownOffline() throws IOException {
        TestRoom room = server.open("{}");
        try (RawSocket asleep =
                new RawSocket(server, room.code()).hello(room.seat("Ada")).sync()) {
            server.beat(25);
            assertThat(room.get("/seats").at("/seats/0/online").asBoolean()).isTrue();
            server.beat(1);

            await().until(() -> !room.get("/seats").at("/seats/0/online").asBoolean());
            assertThatThrownBy(asleep::sync).isInstanceOf(IOException.class);
        }
    }

    @Test
    void aPupilWhoThinksForFiveMinutesIsPingedEveryTenSecondsAndStaysConnected() throws IOException {
        TestRoom room = server.open("{}");
        try (RawSocket thinker =
                new RawSocket(server, room.code()).hello(room.seat("Ada")).sync()) {
            for (int seconds = 0; seconds < 300; seconds += 10) {
                server.beat(10);
                thinker.next(RawSocket.PING, "");
                // The answer shows that the server has heard both, and counts the silence from here.
                thinker.send(RawSocket.PONG, "").sync();
            }
            thinker.sync();
        }
        assertThat(Scrape.of(server).value("magicboard_sockets_ended_total")).isZero();
    }

    @Test
    void pongsAloneKeepAPeerAlive() throws IOException {
        TestRoom room = server.open("{}");
        try (RawSocket thinker =
                new RawSocket(server, room.code()).hello(room.seat("Ada")).sync()) {
            for (int second = 0; second < 100; second++) {
                thinker.send(RawSocket.PONG, "");
                server.pass(Duration.ofSeconds(1));
                server.beat(1);
            }
            assertThat(thinker.send("{'type':'ping'}")
                            .next(RawSocket.TEXT, "pong")
                            .text())
                    .contains("pong");
        }
    }
}
