package magicboard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static magicboard.browser.Classroom.button;
import static magicboard.browser.Classroom.choose;
import static magicboard.browser.Classroom.confirm;
import static magicboard.browser.Classroom.heading;
import static magicboard.browser.Classroom.link;
import static magicboard.browser.Classroom.openedCode;
import static magicboard.browser.Classroom.press;
import static magicboard.browser.PageChecks.assertAccessible;
import static magicboard.testing.Browsers.Screen.LAPTOP;
import static magicboard.testing.Browsers.Screen.PHONE;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import magicboard.testing.Site;
import magicboard.testing.TestRoom;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class HostSetUpTest extends BrowserTest {
    @Test
    void aDoubleClickOpensOneRoomWhichIsDeletedOnlyAfterConfirming() {
        Page host = browsers.open(PHONE, "/host");
        choose(host, "Contest");
        host.getByLabel("Class or title").fill("<b>7B</b>");
        button(host, "Open the room").dblclick();
        String path = "/api/rooms/" + openedCode(host);
        assertThat(server.api().get("/api/rooms", Site.TEACHER_KEY).path("rooms"))
                .hasSize(1);
        assertThat(server.api().get(path, null).path("personalLinks").asBoolean())
                .isTrue();

        host.navigate("/host");
        press(host, "Delete: <b>7B</b>", "Cancel");
        assertThat(server.api().send("GET", path, null, null).status()).isEqualTo(200);
        assertAccessible(host);
        press(host, "Delete: <b>7B</b>");
        confirm(host);
        assertThat(host.locator("past-rooms")).containsText("Rooms that you open appear here");
        assertThat(server.api().send("GET", path, null, null).status()).isEqualTo(404);
    }

    @Test
    void theTeacherLinkOpensReservedHostingAndEveryRoom() {
        server.restartWith("--reserve-hosting");
        TestRoom room = server.open("{'title':'Set up elsewhere'}");
        Page host = browsers.open(LAPTOP, "/report/" + room.code());
        assertThat(heading(host)).hasText("This room does not open here");

        host.navigate("/host#key=an-old-key");
        assertThat(host.getByText("does not fit this server")).isVisible();
        assertThat(host.getByText("only teachers can host")).isVisible();
        host.navigate("/host#key=" + Site.TEACHER_KEY);
        assertThat(button(host, "Open the room")).isVisible();
        choose(host, "Whole server");
        link(host, "Set up elsewhere").click();

        press(host, "More", "Delete the room");
        confirm(host);
        assertThat(heading(host)).hasText("Host a game");
        assertThat(server.api().get("/api/rooms", Site.TEACHER_KEY).path("rooms"))
                .isEmpty();
    }

    @Test
    void otherSettingsForTheSameClassKeepItsNicknames() {
        TestRoom room = server.open("{'nicknames':true}");
        Page host = hostPage(LAPTOP, room);
        assertThat(button(host, "Start round 1")).isVisible();

        host.navigate("/host?again=" + room.code());
        choose(host, "Contest");
        press(host, "Open the room");

        JsonNode next = server.api().get("/api/rooms/" + openedCode(host), null);
        assertThat(next.path("hints").asInt()).isZero();
        assertThat(next.path("nicknames").asBoolean()).isTrue();
    }
}
