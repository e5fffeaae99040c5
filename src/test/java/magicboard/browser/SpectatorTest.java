package magicboard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static magicboard.browser.PageChecks.assertAccessible;
import static magicboard.browser.PageChecks.assertFitsWithoutScrolling;
import static magicboard.testing.Browsers.Screen.LAPTOP;
import static magicboard.testing.Browsers.Screen.PHONE;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.FrameLocator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.WebSocketRoute;
import io.javalin.Javalin;
import java.util.regex.Pattern;
import magicboard.testing.TestRoom;
import magicboard.testing.TestSocket;
import org.junit.jupiter.api.Test;

/** Watching from elsewhere than a projector, and when something is wrong. */
class SpectatorTest extends BrowserTest {
    @Test
    void theCompactFormRunsInsideAnotherSitesFrameWithoutShowingTheCode() {
        TestRoom room = server.open("{}");
        TestSocket ada = room.join("<b>Ada</b>");
        room.join("Ben");
        Page blog = browsers.device(LAPTOP);
        String article = """
                <!doctype html><html lang="en"><title>Maths club</title><link rel="icon" href="data:,">
                <iframe src="%s/embed/%s?lang=zh" title="Standings" width="360" height="540"></iframe>
                """.formatted(browsers.origin(), room.code());
        Javalin otherSite = Javalin.create(config -> config.routes.get("/", request -> request.html(article)))
                .start("127.0.0.1", 0);
        try {
            blog.navigate("http://blog.test:" + otherSite.port());
        } finally {
            otherSite.stop();
        }
        FrameLocator frame = blog.frameLocator("iframe");

        room.host().tell("{'type':'start','round':1}");
        ada.solve(1, "");

        assertThat(frame.locator("h1")).hasText("第 1 轮，共 5 轮");
        assertThat(frame.locator("[data-player]").first()).hasText("1 <b>Ada</b> ★ 2/2 1,000");
        assertThat(frame.locator(".join-panel")).hasCount(0);

        Page stream = browsers.open(PHONE, "/embed/" + room.code() + "?code=shown");
        assertThat(stream.locator("qr-code svg")).isVisible();
        assertFitsWithoutScrolling(stream);
        assertAccessible(stream);
    }

    @Test
    void aPhoneFollowsPersonalBoardsThroughAnOutageAndAVoidedRound() {
        browsers.expectOutage();
        // Else the round would end by itself, once Ben had been away for long enough.
        server.stopClock();
        TestRoom room = server.open("{'boards':'personal'}");
        TestSocket ada = room.join("Ada");
        room.seat("Ben");
        room.host().tell("{'type':'start','round':1}");
        ada.solve(1, "");
        Page phone = watchPage(PHONE, room);
        assertThat(phone.locator(".stage-message")).containsText("Everyone has a board of their own");

        server.stop();
        assertThat(phone.locator(".connection-banner")).isVisible();
        assertThat(phone.locator("[data-player]")).hasCount(2);
        server.start();
        room.host().tell("{'type':'voidRound','round':1}");

        assertThat(phone.locator(".debrief")).containsText("This round counts for nobody.");
        assertThat(phone.locator(".connection-banner")).hasCount(0);
        assertThat(phone.locator(".lane-head bdi")).hasText("Ada");
        assertThat(phone.evaluate("document.documentElement.scrollWidth")).isEqualTo(360);
        assertAccessible(phone);
    }

    @Test
    void aWrongAddressOrABlockedSocketIsExplained() {
        browsers.expectErrors("404");
        TestRoom room = server.open("{}");
        Page page = browsers.open(PHONE, "/watch/00000000");
        assertThat(page.locator("h1")).hasText("No such room");
        assertAccessible(page);

        page.navigate("/" + room.code());
        assertThat(page.locator("h1")).hasText("No page here");
        assertThat(page.getByText("Join room")).hasAttribute("href", "/join/" + room.code());
        assertAccessible(page);

        page.routeWebSocket(Pattern.compile("/ws/"), WebSocketRoute::close);
        page.navigate("/watch/" + room.code());
        assertThat(page.locator("main")).containsText("This network blocks WebSockets");
        assertThat(page.locator(".spinner")).hasCount(0);
    }
}
