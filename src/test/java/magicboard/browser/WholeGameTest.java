package magicboard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.util.Objects.requireNonNull;
import static magicboard.browser.Classroom.board;
import static magicboard.browser.Classroom.button;
import static magicboard.browser.Classroom.heading;
import static magicboard.browser.Classroom.joinAs;
import static magicboard.browser.Classroom.openedCode;
import static magicboard.browser.Classroom.play;
import static magicboard.browser.Classroom.press;
import static magicboard.browser.Classroom.row;
import static magicboard.browser.Classroom.solve;
import static magicboard.testing.Browsers.Screen.LAPTOP;
import static magicboard.testing.Browsers.Screen.PHONE;
import static magicboard.testing.Browsers.Screen.PROJECTOR;
import static magicboard.testing.Browsers.assertAccessible;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import java.util.Comparator;
import java.util.stream.Collectors;
import magicboard.testing.Browsers;
import magicboard.testing.Site;
import magicboard.testing.TestServer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class WholeGameTest {
    @RegisterExtension
    @Order(1)
    final TestServer server = new TestServer();

    @RegisterExtension
    @Order(2)
    final Browsers browsers = new Browsers(server);

    @Test
    void aHostTwoPlayersAndASpectatorPlayFromSetUpToThePodium() {
        Page host = browsers.open(LAPTOP, "/host#key=" + Site.TEACHER_KEY);
        String code = setUpTwoRoundsWithCustomBoardsFirst(host);
        Page ada = joinAs(browsers.open(PHONE, "/join/" + code), "Ada");
        Page ben = joinAs(browsers.open(LAPTOP, "/join/" + code), "Ben");
        Page spectator = browsers.open(PROJECTOR, "/watch/" + code);
        assertThat(host.locator("[data-count]")).hasText("2 players");

        button(host, "Start round 1").dblclick();
        assertThat(tilesAsSeen(ada)).isEqualTo("1234" + "8765");
        play(ada, "A");
        assertThat(row(spectator, "Ada")).containsText("1/2");

        ada.reload();
        host.reload();
        assertThat(tilesAsSeen(ada)).isEqualTo("8765" + "1234");
        assertThat(heading(host)).hasText("Round 1 of 2");
        assertThat(button(host, "Pause")).isVisible();
        play(ada, "C");
        play(ben, "AAAC");
        assertThat(heading(host)).hasText("After round 1 of 2");
        assertThat(host.locator("[data-finding=reachedPar]")).containsText("Ada");

        press(host, "Freeze the standings", "Start round 2");
        // A solved board lingers, so each page must have reached the new round before its board is read.
        assertThat(ada.locator(".round h1")).hasText("Round 2 of 2");
        assertThat(ben.locator(".round h1")).hasText("Round 2 of 2");
        solve(ada);
        solve(ben);
        press(host, "Final standings");
        assertThat(row(host, "Ada")).containsText("1,000");
        press(host, "Reveal place 2");
        assertThat(spectator.locator("[data-place='2']")).containsText("1,500 points");
        assertThat(host.locator("[data-place='1']")).not().containsText("Ada");
        press(host, "Reveal place 1");

        assertThat(host.locator("[data-place='1']")).containsText("Ada");
        assertThat(spectator.locator("[data-place='1']")).containsText("2,000 points");
        assertThat(heading(ada)).hasText("First place!");
        assertAccessible(host);
    }

    private static String setUpTwoRoundsWithCustomBoardsFirst(Page host) {
        host.getByText("Rounds and rules").click();
        assertThat(host.url()).doesNotContain("#");
        press(host, "Remove round 6", "Remove round 5", "Remove round 4", "Remove round 3");
        host.locator("select").first().selectOption("custom");
        Locator verdict = host.locator("custom-boards [role=status]");

        host.locator("[name=goal]").fill("12345677");
        press(host, "Open the room");
        assertThat(verdict).hasText("A board has each digit from 1 to 8 once.");
        assertThat(host.locator("[name=goal]")).isFocused();
        host.locator("[name=goal]").fill("8765 4321");
        assertThat(verdict).hasText("Par 1");
        press(host, "Goal C: Turn centre");
        assertThat(verdict).hasText("Par 2");
        assertAccessible(host);

        press(host, "Open the room");
        return openedCode(host);
    }

    /** The top row and then the bottom row, each from left to right, by where the tiles are drawn. */
    private static String tilesAsSeen(Page pupil) {
        record Drawn(String digit, BoundingBox box) {}
        board(pupil).waitFor();
        return board(pupil).locator("[data-tile]").all().stream()
                .map(tile -> new Drawn(requireNonNull(tile.textContent()).strip(), requireNonNull(tile.boundingBox())))
                .sorted(Comparator.<Drawn>comparingLong(tile -> Math.round(tile.box().y))
                        .thenComparingDouble(tile -> tile.box().x))
                .map(Drawn::digit)
                .collect(Collectors.joining());
    }
}
