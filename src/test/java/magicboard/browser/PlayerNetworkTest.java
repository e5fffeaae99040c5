package magicboard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static magicboard.testing.Browsers.Screen.PHONE;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.MoreCollectors;
import java.io.IOException;
import java.time.Duration;
import magicboard.testing.BadNetwork;
import magicboard.testing.Browsers;
import magicboard.testing.Cable;
import magicboard.testing.Cable.Way;
import magicboard.testing.TestRoom;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PlayerNetworkTest extends BrowserTest {
    private BadNetwork network;
    private TestRoom room;
    private PlayerPage ada;
    private SocketSpy spy;

    PlayerNetworkTest() {
        super("--max-actions-per-round", "70");
    }

    @BeforeEach
    void openARoomBehindABadNetwork() throws IOException {
        network = new BadNetwork(server);
        room = server.open("{'roundSeconds':3600,'rounds':[{'par':12}]}");
        ada = new PlayerPage(browsers.device(PHONE));
        spy = new SocketSpy(ada.page());
    }

    @AfterEach
    void closeTheNetwork() throws IOException {
        ada.page().close();
        network.close();
    }

    @Test
    void movesShowOnTheNextFrameAndStreamWithinTheirWindow() {
        startPlaying(Duration.ZERO);
        String swapped = new StringBuilder(ada.board()).reverse().toString();
        socket().hold(Way.DOWN);
        Object nextFrame = ada.find(PlayerPage.BOARD).evaluate("""
                board => new Promise(resolve => {
                  document.querySelector("[data-move=A]").click();
                  requestAnimationFrame(() => resolve(board.dataset.board));
                })""");
        assertThat(nextFrame).isEqualTo(swapped);

        ada.press("A".repeat(74));
        ada.seesMoves(75);
        ada.page().waitForCondition(() -> storedMoves() >= 64);
        assertThat(spy.sent("\"move\"")).isEqualTo(64);

        // The server refuses the five past its limit, and the page takes them back.
        socket().release(Way.DOWN);
        ada.hears("70 actions");
        ada.seesMoves(70);
        ada.giveUp();
        ada.seesFigures("70", "12", "0");
    }

    @Test
    void aSocketThatDiesInSilenceIsReplacedAndEveryMoveArrivesOnce() {
        startPlaying(Duration.ZERO);
        socket().hold(Way.DOWN);
        ada.press("BC");
        ada.page().waitForCondition(() -> storedMoves() == 2);
        socket().silence(Way.UP, Way.DOWN);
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
        startPlaying(Duration.ofMinutes(10));
        assertThat(ada.find("[role=timer]")).hasText("1:00:00");

        for (int quietSpell = 1; quietSpell <= 30; quietSpell++) {
            // As in a hidden tab, each timer fires late and once.
            ada.page().clock().fastForward(10_000);
            spy.awaitReceived(quietSpell, "\"pong\"");
        }
        server.pass(Duration.ofMinutes(5));
        assertThat(ada.find("[role=timer]")).hasText("55:00");
        assertThat(room.spectator().state().path("remainingMs").asInt()).isEqualTo(55 * 60_000);
        ada.press("A");
        ada.page().waitForCondition(() -> storedMoves() == 1);
        assertThat(spy.sockets()).isOne();
    }

    @Test
    void aNetworkThatBlocksWebSocketsIsNamed() {
        browsers.expectErrors("WebSocket connection");
        network.blockWebSockets(true);
        openTheJoinPage();
        ada.page().getByLabel("Your name").fill("Ada");
        ada.button("Join").click();
        ada.sees("This network blocks WebSockets");
        assertThat(ada.find(".spinner")).hasCount(0);
        network.blockWebSockets(false);
        ada.sees("You’re in, Ada!");
    }

    /** With both clocks stopped, so that the page gives up on no socket unless the test lets time pass. */
    private void startPlaying(Duration deviceAhead) {
        server.stopClock();
        Browsers.stopClock(ada.page(), server.now().plus(deviceAhead));
        openTheJoinPage();
        ada.join("Ada");
        room.host().tell("{'type':'start','round':1}");
        ada.seesMoves(0);
    }

    private void openTheJoinPage() {
        ada.page().navigate(Browsers.originOf(network) + "/join/" + room.code());
    }

    private Cable socket() {
        return network.cables().stream().filter(Cable::isWebSocket).collect(MoreCollectors.onlyElement());
    }

    private int storedMoves() {
        return room.get("/seats").findPath("moves").asInt();
    }
}
