package magicboard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.util.Objects.requireNonNull;
import static magicboard.testing.Browsers.Screen.PHONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.microsoft.playwright.Clock;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import magicboard.testing.Browsers;
import magicboard.testing.TestRoom;
import magicboard.testing.TestServer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class PlayerNetworkTest {
    @RegisterExtension
    @Order(1)
    final TestServer server = new TestServer("--max-actions-per-round", "70");

    @RegisterExtension
    @Order(2)
    final Browsers browsers = new Browsers(server);

    private final AtomicInteger sockets = new AtomicInteger();
    private final AtomicInteger movesSent = new AtomicInteger();
    private final AtomicInteger pongs = new AtomicInteger();
    private Relay network;
    private TestRoom room;
    private PlayerPage ada;

    @BeforeEach
    void openARoomBehindABadNetwork() throws IOException {
        network = new Relay(server.port());
        room = server.open("{'roundSeconds':3600,'rounds':[{'par':12}]}");
        ada = new PlayerPage(browsers.device(PHONE, device -> {}));
    }

    @AfterEach
    void closeTheNetwork() throws IOException {
        ada.page().close();
        network.close();
    }

    @Test
    void movesShowOnTheNextFrameAndStreamWithinTheirWindow() {
        startPlaying();
        String swapped = new StringBuilder(ada.board()).reverse().toString();
        network.holdAnswers();
        Object nextFrame = ada.find(PlayerPage.BOARD).evaluate("""
                board => new Promise(resolve => {
                  document.querySelector("[data-move=A]").click();
                  requestAnimationFrame(() => resolve(board.dataset.board));
                })""");
        assertThat(nextFrame).isEqualTo(swapped);

        ada.press("A".repeat(74));
        ada.seesMoves(75);
        ada.page().waitForCondition(() -> storedMoves() >= 64);
        assertThat(movesSent).hasValue(64);

        // The server refuses the five past its limit, and the page takes them back.
        network.releaseAnswers();
        ada.hears("70 actions");
        ada.seesMoves(70);
        ada.giveUp();
        ada.seesFigures("70", "12", "0");
    }

    @Test
    void aSocketThatDiesInSilenceIsReplacedAndEveryMoveArrivesOnce() {
        ada.page().clock().install();
        startPlaying();
        network.holdAnswers();
        ada.press("BC");
        ada.page().waitForCondition(() -> storedMoves() == 2);
        network.fallSilent();
        ada.press("AB");
        ada.seesMoves(4);

        ada.page().evaluate("document.dispatchEvent(new Event('visibilitychange'))");
        ada.page().clock().runFor(5_000);
        ada.page().waitForCondition(() -> storedMoves() == 4);
        ada.giveUp();
        ada.sees("Not this time");
        assertThat(room.get("/results").findValuesAsString("line")).containsExactly("BCAB");
    }

    @Test
    void aWrongClockAndALongThinkDisturbNeitherCountdownNorSocket() {
        ada.page()
                .clock()
                .install(new Clock.InstallOptions()
                        .setTime(server.now().plusSeconds(600).toEpochMilli()));
        startPlaying();
        assertThat(secondsShown()).isCloseTo(secondsLeft(), within(20L));

        for (int quietSpell = 0; quietSpell < 30; quietSpell++) {
            int answered = pongs.get();
            // As in a hidden tab, each timer fires late and once.
            ada.page().clock().fastForward(10_000);
            ada.page().waitForCondition(() -> pongs.get() > answered);
        }
        server.pass(Duration.ofMinutes(5));
        assertThat(secondsShown()).isCloseTo(secondsLeft(), within(20L));
        ada.press("A");
        ada.page().waitForCondition(() -> storedMoves() == 1);
        assertThat(sockets).hasValue(1);
    }

    @Test
    void aNetworkThatBlocksWebSocketsIsNamed() {
        browsers.expectErrors("WebSocket connection");
        network.blockWebSockets(true);
        ada.page().navigate(network.url("/join/" + room.code()));
        ada.page().getByLabel("Your name").fill("Ada");
        ada.button("Join").click();
        ada.sees("This network blocks WebSockets");
        assertThat(ada.find(".spinner")).hasCount(0);
        network.blockWebSockets(false);
        ada.sees("You’re in, Ada!");
    }

    private void startPlaying() {
        ada.page().onWebSocket(socket -> {
            sockets.incrementAndGet();
            socket.onFrameSent(
                    frame -> movesSent.addAndGet(requireNonNull(frame.text()).contains("\"move\"") ? 1 : 0));
            socket.onFrameReceived(
                    frame -> pongs.addAndGet(requireNonNull(frame.text()).contains("\"pong\"") ? 1 : 0));
        });
        ada.page().navigate(network.url("/join/" + room.code()));
        ada.join("Ada");
        room.host().tell("{'type':'start','round':1}");
        ada.seesMoves(0);
    }

    private int storedMoves() {
        return room.get("/seats").findPath("moves").asInt();
    }

    private long secondsLeft() {
        return room.spectator().state().path("remainingMs").asLong() / 1000;
    }

    private long secondsShown() {
        return Pattern.compile(":")
                .splitAsStream(ada.find("[role=timer]").innerText())
                .mapToLong(Long::parseLong)
                .reduce(0, (sum, part) -> sum * 60 + part);
    }
}
