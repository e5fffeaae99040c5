package magicboard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static magicboard.browser.Classroom.assertStageFits;
import static magicboard.browser.Classroom.button;
import static magicboard.browser.Classroom.choose;
import static magicboard.browser.Classroom.confirm;
import static magicboard.browser.Classroom.downloaded;
import static magicboard.browser.Classroom.heading;
import static magicboard.browser.Classroom.link;
import static magicboard.browser.Classroom.openedCode;
import static magicboard.browser.Classroom.press;
import static magicboard.browser.Classroom.row;
import static magicboard.browser.PageChecks.assertAccessible;
import static magicboard.browser.PageChecks.screenshot;
import static magicboard.testing.Browsers.Screen.LAPTOP;
import static magicboard.testing.Browsers.Screen.PHONE;
import static magicboard.testing.Browsers.Screen.PROJECTOR;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import magicboard.testing.ClassLists;
import magicboard.testing.TestRoom;
import org.junit.jupiter.api.Test;

class LessonTest extends BrowserTest {
    @Test
    void aClassGoesFromItsListThroughTwoGamesToASeasonTable() throws IOException {
        TestRoom room = server.open("{'title':'7B','roundSeconds':900,'rounds':[{'par':3}]}");
        Page host = hostPage(PROJECTOR, room);
        pasteClassList(host);
        server.bots(Duration.ofMillis(20)).standInForPupils(room.code(), 30);
        PlayerPage ada = joinPage(PHONE, room);
        press(ada.page(), "Ada");
        assertThat(host.locator(".missing bdi")).hasText(new String[] {"Ben", "Zoë", "王小明", "Cy"});
        room.join("王小明");
        room.join("Cy");
        press(host, "Teams", "Draw 4 teams");
        assertThat(host.locator(".team-standings li")).hasCount(4);
        assertStageFits(host);
        screenshot(host, "host-lobby");

        press(host, "Start round 1", "Pause");
        assertThat(ada.find(".board-cover").first()).isVisible();
        assertThat(host.locator("magic-board")).hasCount(0);
        press(host, "Resume");

        PlayerPage ben = joinPage(LAPTOP, room);
        press(ben.page(), "Ben");
        assertThat(button(host, "Let Ben in")).isVisible();
        assertAccessible(host);
        press(host, "Let Ben in");
        assertThat(host.locator("[data-player]")).hasCount(34);
        assertStageFits(host);
        screenshot(host, "host-round");
        ben.solveByClicking();
        ada.solveByClicking();

        assertThat(host.locator("[data-count]")).hasText("32 of 34 done");
        remove(host, "王小明");
        remove(host, "Cy");
        assertThat(host.locator("[data-finding=reachedPar]")).containsText("of 32");
        assertThat(host.locator(".lane.shortest .move-chip")).hasCount(3);
        assertStageFits(host);
        assertAccessible(host);
        screenshot(host, "host-debrief");

        press(host, "Final standings", "Results");
        List<String> sheet = downloaded(host, "Spreadsheet (CSV)").lines().toList();
        assertThat(sheet)
                .hasSize(1 + 35)
                .anyMatch(line -> line.contains("Zoë"))
                .anyMatch(line -> line.matches(".*Ben.*1000.*"));
        link(host, "Printable report").click();
        assertThat(host.locator(".marks tr.muted th")).hasText(new String[] {"Zoë", "王小明", "Cy"});
        assertThat(downloaded(host, "JSON")).contains("\"title\":\"7B\"");
        assertAccessible(host);
        link(host, "Back to the room").click();

        press(host, "Play again", "With the same settings");
        assertThat(heading(host)).hasText("Lobby");
        assertThat(host.locator("[data-count]")).hasText("32 players");
        press(host, "Start round 1");
        assertThat(openedCode(host)).isNotEqualTo(room.code());
        ada.solveByClicking();
        press(host, "More", "Finish now");
        confirm(host);
        choose(host, "Season");
        assertThat(host.locator(".season tr:has-text('Ada') th ~ td"))
                .hasText(new String[] {"2,000", "1,000", "1,000"});
        assertStageFits(host);
        assertAccessible(host);
        screenshot(host, "host-season");
        choose(host, "Debrief");
        assertThat(host.locator(".past-debriefs .lane.shortest")).isVisible();
    }

    private static void pasteClassList(Page host) {
        press(host, "Class list");
        host.locator("textarea").fill("Name\n" + ClassLists.of("Pupil", 30) + "\nAda\nBen\nZoë\n王小明\nCy");
        assertThat(host.locator(".roster-preview li")).hasCount(35);
        assertThat(host.locator(".missing")).hasCount(0);
        assertAccessible(host);
        press(host, "Save the list");
        assertThat(host.locator(".missing bdi")).hasCount(35);
    }

    private static void remove(Page host, String name) {
        row(host, name).click();
        press(host, "Remove");
        confirm(host);
        assertThat(host.locator("dialog")).hasCount(0);
    }
}
