package magicboard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.util.Objects.requireNonNull;
import static magicboard.testing.Browsers.Screen.LAPTOP;
import static magicboard.testing.Browsers.Screen.PHONE;
import static magicboard.testing.Browsers.assertAccessible;
import static magicboard.testing.Browsers.assertFitsWithoutScrolling;
import static magicboard.testing.Browsers.screenshot;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.ReducedMotion;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import magicboard.testing.Browsers;
import magicboard.testing.TestServer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SoloPlayTest {
    @RegisterExtension
    @Order(1)
    final TestServer server = new TestServer();

    @RegisterExtension
    @Order(2)
    final Browsers browsers = new Browsers(server);

    @Test
    void theTutorialTeachesEachMoveAndAFirstSolveByKeyboardAlone() {
        PlayerPage visitor = new PlayerPage(browsers.open(PHONE, "/"));
        visitor.page().getByText("Learn in a minute").click();
        visitor.press("B");
        visitor.hears("Press Reset and try again");
        visitor.press("r");
        List<String> lines = List.of("A", "B", "C", "AB", "BC");
        for (String line : lines) {
            visitor.sees((lines.indexOf(line) + 1) + "/5");
            visitor.seesMoves(0);
            assertThat(visitor.shortestLine()).isEqualTo(line);
            assertFitsWithoutScrolling(visitor.page());
            visitor.press(line);
            assertThat(visitor.button("Continue")).isFocused();
            if (line.equals("A")) {
                assertAccessible(visitor.page());
            }
            visitor.page().keyboard().press("Enter");
        }
        visitor.sees("You’re ready");
    }

    @Test
    void practiceBanksTheBestSolveAndChartsFirstTriesOnly() {
        PlayerPage visitor = new PlayerPage(browsers.open(LAPTOP, "/practice"));
        visitor.page().getByText("Par 4–5").click();
        String goal = visitor.goal();
        String line = visitor.shortestLine();
        int points = Math.round(1000f * line.length() / (line.length() + 2));
        visitor.press("AAu");
        visitor.seesMoves(1);
        visitor.press("A" + line);
        visitor.sees("look for a shorter way");
        visitor.press("r");
        visitor.sees("Your best so far stands: " + points);
        visitor.button("Finish").click();
        visitor.seesFigures("" + (line.length() + 2), "" + line.length(), "" + points);
        visitor.sees("First slip");

        visitor.button("Retry").click();
        assertThat(visitor.goal()).isEqualTo(goal);
        visitor.solve();
        visitor.sees("Perfect!");
        visitor.page().reload();
        visitor.button("Next puzzle").click();
        visitor.sees("Easy · puzzle 2");
        visitor.page().getByText("Levels").click();
        assertThat(visitor.find("[data-statistics] dd")).hasText(new String[] {"1", "1", "0"});
        assertThat(visitor.find(".efficiency b")).hasText(Math.round(points / 10f) + "%");
        assertAccessible(visitor.page());
    }

    @Test
    void practiceGoesOnPastTheEndOfItsRoom() {
        PlayerPage visitor =
                new PlayerPage(browsers.device(LAPTOP, device -> device.setReducedMotion(ReducedMotion.REDUCE)));
        visitor.page().navigate("/practice#starter");
        for (int puzzle = 1; puzzle <= 20; puzzle++) {
            visitor.button("Give up").dispatchEvent("click");
            visitor.find("[data-confirm]").dispatchEvent("click");
            visitor.button("Next puzzle").dispatchEvent("click");
        }
        assertThat(visitor.find("h1")).hasText("Starter · puzzle 21");
    }

    @Test
    void theDailyPuzzleIsOneTryADayAndOpensTheDayAfter() {
        // To noon, so that no day ends in mid-test.
        server.jump(Duration.between(
                server.now(), server.now().truncatedTo(ChronoUnit.DAYS).plus(Duration.ofHours(36))));
        PlayerPage onlooker = new PlayerPage(browsers.device(LAPTOP, device -> {}));
        onlooker.page().clock().install();
        onlooker.page().navigate("/daily");
        onlooker.sees("Nobody has solved it yet");
        PlayerPage visitor = new PlayerPage(browsers.open(PHONE, "/daily"));
        AtomicBoolean bothStored = new AtomicBoolean();
        visitor.page()
                .onWebSocket(socket -> socket.onFrameReceived(frame -> bothStored.compareAndSet(
                        false, requireNonNull(frame.text()).contains("\"seq\":2"))));
        visitor.button("Play today").click();
        String line = visitor.shortestLine();
        visitor.press("AA");
        visitor.seesMoves(2);
        visitor.page().waitForCondition(bothStored::get);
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
