package magicboard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static magicboard.browser.PageChecks.assertAccessible;
import static magicboard.browser.PageChecks.screenshot;
import static magicboard.testing.Browsers.Screen.LAPTOP;
import static magicboard.testing.Browsers.Screen.PHONE;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class DailyPuzzleTest extends BrowserTest {
    DailyPuzzleTest() {
        super("--daily-zone", "UTC");
    }

    @Test
    void theDailyPuzzleIsOneTryADayAndOpensTheDayAfter() {
        server.stopClock();
        server.jumpTo(Instant.parse("2030-01-01T12:00:00Z"));
        PlayerPage onlooker = new PlayerPage(browsers.device(LAPTOP));
        onlooker.page().clock().install();
        onlooker.page().navigate("/daily");
        onlooker.sees("Nobody has solved it yet");
        PlayerPage visitor = visit(PHONE, "/daily");
        SocketSpy spy = new SocketSpy(visitor.page());
        visitor.button("Play today").click();
        String line = visitor.shortestLine();
        visitor.press("AA");
        visitor.seesMoves(2);
        spy.awaitReceived(1, "\"seq\":2");
        visitor.page().reload();
        visitor.seesMoves(2);
        visitor.solve();
        visitor.sees("Streak: 1 day");
        assertThat(visitor.find("[data-share]").innerText().lines().skip(1))
                .containsExactly(
                        "🟩".repeat(line.length()) + "🟨🟨",
                        (line.length() + 2) + " moves, par " + line.length(),
                        browsers.origin() + "/daily");
        visitor.page().reload();
        assertThat(visitor.find("[data-leaderboard] .you")).isVisible();
        assertThat(visitor.button("Play today")).hasCount(0);
        assertAccessible(visitor.page());
        onlooker.page().clock().fastForward(5_000);
        onlooker.sees("1 of 1 solved it");

        server.jump(Duration.ofDays(1));
        visitor.page().reload();
        visitor.button("Play today").click();
        visitor.solve();
        visitor.sees("Streak: 2 days");
        visitor.find(".days a").click();
        visitor.sees("First slip");
        assertAccessible(visitor.page());
        screenshot(visitor.page(), "daily-past-own");
        onlooker.page().reload();
        onlooker.find(".days a").click();
        assertThat(onlooker.find(".solution .move-chip")).containsText(line.split("", line.length()));
        screenshot(onlooker.page(), "daily-past");
    }
}
