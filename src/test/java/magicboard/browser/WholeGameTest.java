package magicboard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static magicboard.browser.Classroom.button;
import static magicboard.browser.Classroom.heading;
import static magicboard.browser.Classroom.openedCode;
import static magicboard.browser.Classroom.press;
import static magicboard.browser.Classroom.row;
import static magicboard.browser.PageChecks.assertAccessible;
import static magicboard.testing.Browsers.Screen.LAPTOP;
import static magicboard.testing.Browsers.Screen.PHONE;
import static magicboard.testing.Browsers.Screen.PROJECTOR;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import magicboard.testing.Site;
import org.junit.jupiter.api.Test;

class WholeGameTest extends BrowserTest {
    @Test
    void aHostTwoPlayersAndASpectatorPlayFromSetUpToThePodium() {
        Page host = browsers.open(LAPTOP, "/host#key=" + Site.TEACHER_KEY);
        String code = setUpTwoRoundsWithCustomBoardsFirst(host);
        PlayerPage ada = visit(PHONE, "/join/" + code).join("Ada");
        PlayerPage ben = visit(LAPTOP, "/join/" + code).join("Ben");
        Page spectator = browsers.open(PROJECTOR, "/watch/" + code);
        assertThat(host.locator("[data-count]")).hasText("2 players");

        button(host, "Start round 1").dblclick();
        assertThat(ada.picture()).isEqualTo("1234/8765");
        ada.click("A");
        assertThat(row(spectator, "Ada")).containsText("1/2");

        ada.page().reload();
        host.reload();
        assertThat(ada.picture()).isEqualTo("8765/1234");
        assertThat(heading(host)).hasText("Round 1 of 2");
        assertThat(button(host, "Pause")).isVisible();
        ada.click("C");
        ben.click("AAAC");
        assertThat(heading(host)).hasText("After round 1 of 2");
        assertThat(host.locator("[data-finding=reachedPar]")).containsText("Ada");

        press(host, "Freeze the standings", "Start round 2");
        ada.seesRound(2, 2);
        ben.seesRound(2, 2);
        ada.solveByClicking();
        ben.solveByClicking();
        press(host, "Final standings");
        assertThat(row(host, "Ada")).containsText("1,000");
        press(host, "Reveal place 2");
        assertThat(spectator.locator("[data-place='2']")).containsText("1,500 points");
        assertThat(host.locator("[data-place='1']")).not().containsText("Ada");
        press(host, "Reveal place 1");

        assertThat(host.locator("[data-place='1']")).containsText("Ada");
        assertThat(spectator.locator("[data-place='1']")).containsText("2,000 points");
        assertThat(heading(ada.page())).hasText("First place!");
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
}
