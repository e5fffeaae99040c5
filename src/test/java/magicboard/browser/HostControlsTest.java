package magicboard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static magicboard.browser.Classroom.button;
import static magicboard.browser.Classroom.choose;
import static magicboard.browser.Classroom.confirm;
import static magicboard.browser.Classroom.copied;
import static magicboard.browser.Classroom.heading;
import static magicboard.browser.Classroom.press;
import static magicboard.browser.Classroom.row;
import static magicboard.browser.PageChecks.assertAccessible;
import static magicboard.browser.PageChecks.assertFitsWithoutScrolling;
import static magicboard.browser.PageChecks.screenshot;
import static magicboard.testing.Browsers.Screen.LAPTOP;
import static magicboard.testing.Browsers.Screen.PHONE;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.util.regex.Pattern;
import magicboard.testing.TestRoom;
import magicboard.testing.TestSocket;
import org.junit.jupiter.api.Test;

class HostControlsTest extends BrowserTest {
    @Test
    void aSeatMovesToAnotherDeviceWithItsPoints() {
        TestRoom room = server.open("{}");
        Page host = hostPage(LAPTOP, room);
        TestSocket deadPhone = room.join("Ada");
        assertThat(row(host, "Ada")).isVisible();
        press(host, "Start round 1");
        deadPhone.solve(1, "");
        deadPhone.close();

        press(host, "Players");
        host.locator(".person").click();
        press(host, "Move to another device");
        assertThat(host.locator("[data-pin]")).hasCount(0);
        confirm(host);
        assertThat(host.locator("[data-pin]")).hasText(Pattern.compile("\\d{6}"));
        screenshot(host, "host-hand-over");
        PlayerPage spare = visit(PHONE, copied(host, "Copy link"));

        assertThat(host.locator("dialog")).containsText("Ada is in.");
        press(host, "Close", "Start round 2");
        spare.solveByClicking();
        choose(host, "Standings");
        assertThat(row(host, "Ada")).containsText("2,000");
    }

    @Test
    void aPhoneRunsTheGameThroughThePrivateLink() {
        TestRoom room = server.open("{'rounds':[{'par':2}]}");
        TestSocket ada = room.join("Ada");
        Page laptop = hostPage(LAPTOP, room);
        press(laptop, "More", "Control by phone");
        confirm(laptop);
        Page phone = browsers.open(PHONE, copied(laptop, "Copy the private link"));

        press(phone, "Start round 1", "Pause");
        button(phone, "Resume").waitFor();
        int leftMs = ada.sync().path("remainingMs").asInt();
        button(phone, "+30 s").dblclick();
        row(phone, "Ada").click();
        phone.getByLabel("Extra time").selectOption("60");
        press(phone, "Set time");
        row(phone, "Ada").click();
        phone.getByLabel("Name").fill("Ada L");
        press(phone, "Rename");
        assertThat(row(phone, "Ada L")).isVisible();
        assertThat(ada.sync().path("remainingMs").asInt()).isEqualTo(leftMs + 30_000 + 60_000);
        assertThat(phone.url()).doesNotContain("#");
        assertFitsWithoutScrolling(phone);

        press(phone, "More");
        phone.getByLabel("Lock the room").click();
        phone.getByLabel("Show nicknames").click();
        assertThat(phone.getByLabel("Show nicknames")).isChecked();
        assertThat(phone.locator(".host-status")).containsText("Locked");
        assertThat(room.get("").path("locked").asBoolean()).isTrue();
        assertAccessible(phone);
        press(phone, "Close", "Players");
        assertThat(phone.locator(".person")).hasCount(1);
        assertThat(phone.content()).doesNotContain("Ada L");
        phone.getByLabel("Show real names").check();
        assertThat(phone.locator(".person")).containsText("Ada L");

        press(phone, "Close", "End round");
        confirm(phone);
        press(phone, "More", "Void a round", "Void it", "Add a deciding round", "Add", "Start round 2");
        assertThat(heading(laptop)).hasText("Round 2 of 2");
        assertThat(room.get("/results").at("/rounds/0/voided").asBoolean()).isTrue();
    }
}
