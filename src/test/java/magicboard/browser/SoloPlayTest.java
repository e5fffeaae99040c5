package magicboard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static magicboard.browser.PageChecks.assertAccessible;
import static magicboard.browser.PageChecks.assertFitsWithoutScrolling;
import static magicboard.testing.Browsers.Screen.LAPTOP;
import static magicboard.testing.Browsers.Screen.PHONE;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.ReducedMotion;
import java.util.List;
import org.junit.jupiter.api.Test;

class SoloPlayTest extends BrowserTest {
    @Test
    void theTutorialTeachesEachMoveAndAFirstSolveByKeyboardAlone() {
        PlayerPage visitor = visit(PHONE, "/");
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
        PlayerPage visitor = visit(LAPTOP, "/practice");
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
        PlayerPage visitor = new PlayerPage(
                browsers.open(LAPTOP, "/practice#starter", device -> device.setReducedMotion(ReducedMotion.REDUCE)));
        for (int puzzle = 1; puzzle <= 20; puzzle++) {
            visitor.button("Give up").dispatchEvent("click");
            visitor.find("[data-confirm]").dispatchEvent("click");
            visitor.button("Next puzzle").dispatchEvent("click");
        }
        assertThat(visitor.find("h1")).hasText("Starter · puzzle 21");
    }
}
