package magicboard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static magicboard.browser.Classroom.assertFitsAndIsAccessible;
import static magicboard.browser.Classroom.rows;
import static magicboard.browser.PageChecks.assertFitsWithoutScrolling;
import static magicboard.testing.Browsers.Screen.PROJECTOR;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import magicboard.testing.Browsers;
import magicboard.testing.Crowd;
import magicboard.testing.TestRoom;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A leaderboard too long for the big screen. Its clock stands still, so a page turns only when the test says so. */
class PagingTest extends BrowserTest {
    private Page screen;

    @BeforeEach
    void stopTheScreensClock() {
        screen = browsers.device(PROJECTOR);
        Browsers.stopClock(screen, server.now());
    }

    @Test
    void aLargeRoomIsPagedThroughByHandAndByItself() {
        TestRoom room = server.open("{'pace':'self'}");
        IntStream.rangeClosed(1, 100).forEach(number -> room.seat("Player " + number));
        screen.navigate("/watch/" + room.code());
        int size = turnToFirstPage();
        assertThat(size).isBetween(30, 49);
        screen.getByLabel("Previous page").click();
        assertThat(range()).containsText("–100 of 100");
        screen.getByLabel("Next page").click();
        assertThat(range()).hasText("1–%d of 100".formatted(size));

        screen.clock().fastForward(60_000);
        assertThat(range()).hasText("%d–%d of 100".formatted(size + 1, 2 * size));
        assertThat(rows(screen).first()).containsText("Player " + (size + 1));

        turnToFirstPage();
        screen.clock().resume();
        assertFitsAndIsAccessible(screen, "self-paced");
    }

    @Test
    void theLeadersComeBackWhileFiveThousandArePagedThrough() {
        TestRoom room = server.open("{'pace':'self'}");
        Crowd.each(5_000, number -> room.seat("Player " + number));
        screen.navigate("/watch/" + room.code());
        int size = turnToFirstPage();

        for (int page : List.of(1, 2, 3, 0, 4)) {
            // The page that was turned by hand stays for a minute.
            screen.clock().fastForward(page == 1 ? 60_000 : 7_000);
            assertThat(range()).hasText("%d–%d of 5,000".formatted(page * size + 1, (page + 1) * size));
        }
        turnToFirstPage();
        screen.getByLabel("Previous page").click();
        assertThat(range()).containsText("–5,000 of 5,000");
        assertFitsWithoutScrolling(screen);
    }

    private Locator range() {
        return screen.locator(".pager span");
    }

    /** Returns how many rows a page holds. */
    private int turnToFirstPage() {
        screen.getByLabel("First page").click();
        assertThat(range()).containsText(Pattern.compile("^1–"));
        return rows(screen).count();
    }
}
