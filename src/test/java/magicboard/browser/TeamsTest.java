package magicboard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static magicboard.browser.Classroom.button;
import static magicboard.browser.Classroom.press;
import static magicboard.browser.Classroom.row;
import static magicboard.browser.PageChecks.screenshot;
import static magicboard.testing.Browsers.Screen.LAPTOP;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.util.List;
import java.util.regex.Pattern;
import magicboard.testing.TestRoom;
import org.junit.jupiter.api.Test;

/** Teams on the host's page. */
class TeamsTest extends BrowserTest {
    private static void assertColour(Page page, String team, int tile) {
        Locator standing = page.locator(".team-standings li").filter(new Locator.FilterOptions().setHasText(team));
        assertThat(standing).hasAttribute("style", Pattern.compile("--tile-" + tile));
    }

    @Test
    void aTeamNamedAfterAColourWearsItAndAFinishedGamesTeamsStay() {
        TestRoom room = server.open("{}");
        room.post("/roster", "Name,Team\nAda,Red\nBen,Blue\nCy,绿队\nDi,Yellow\nEd,Owls");
        List.of("Ada", "Ben", "Cy", "Di", "Ed").forEach(room::join);
        Page host = hostPage(LAPTOP, room);

        assertColour(host, "Red", 1);
        assertColour(host, "Blue", 6);
        assertColour(host, "绿队", 4);
        assertColour(host, "Yellow", 3);
        assertColour(host, "Owls", 7);
        screenshot(host, "host-teams");

        press(host, "More");
        assertThat(host.locator(".more-actions")).containsText("Teams");
        room.host().tell("{'type':'finish'}");
        assertThat(host.locator(".more-actions")).not().containsText("Teams");
    }

    @Test
    void settingAPupilsTeamKeepsTheNameThatWasTypedBesideIt() {
        TestRoom room = server.open("{}");
        room.join("Ben");
        Page host = hostPage(LAPTOP, room);
        row(host, "Ben").click();
        Locator fields = host.locator(".one-line input");
        fields.first().fill("Benji");
        fields.last().fill("Red");

        press(host, "Set team");
        assertThat(fields.last()).hasAttribute("value", "Red");
        press(host, "Rename");

        assertThat(button(host, "Rename")).isHidden();
        assertThat(row(host, "Benji")).containsText("Red");
    }
}
