package magicboard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static magicboard.browser.Classroom.assertStageFits;
import static magicboard.browser.Classroom.copied;
import static magicboard.browser.Classroom.privateLink;
import static magicboard.browser.Classroom.row;
import static magicboard.browser.PageChecks.screenshot;
import static magicboard.testing.Browsers.Screen.LAPTOP;
import static magicboard.testing.Browsers.Screen.PHONE;
import static magicboard.testing.Browsers.Screen.PROJECTOR;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import magicboard.testing.TestRoom;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.node.ObjectNode;

/** The address that the host's lobby gives to players. */
class LobbyAddressTest extends BrowserTest {
    @Test
    void theHostPicksAnotherAddressAndCopiesALinkThatWorks() {
        TestRoom room = server.open("{}");
        String wifi = "http://wifi.test:" + server.port();
        // A server on loopback has no network addresses of its own to offer.
        ObjectNode info = (ObjectNode) server.api().get("/api/server", null);
        info.putArray("addresses").add("http://vpn.test:" + server.port()).add(wifi);
        Page host = browsers.device(PROJECTOR);
        host.route("**/api/server", route -> route.fulfill(new Route.FulfillOptions().setBody(info.toString())));
        host.clock().install();
        host.navigate(privateLink(room));

        assertThat(host.locator("qr-code svg")).isVisible();
        String encoded = host.waitForRequest(
                        "**/api/qr",
                        () -> host.getByLabel("Address for players").selectOption(wifi))
                .postData();
        String link = copied(host, "Copy link");
        assertThat(link).isEqualTo(wifi + "/join/" + room.code());
        assertThat(encoded).contains(link);

        host.clock().fastForward("01:00");
        assertThat(host.locator(".nobody-yet")).containsText("firewall");
        assertStageFits(host);
        screenshot(host, "host-nobody-yet");
        visit(PHONE, link).join("Ada");
        assertThat(row(host, "Ada")).isVisible();
    }

    @Test
    void theLobbySaysWhenOnlyThisComputerCanReachTheServer() {
        Page host = browsers.open(LAPTOP, "http://localhost:" + server.port() + privateLink(server.open("{}")));

        assertThat(host.locator(".host-stage")).containsText("Only this computer can reach the server");
    }
}
