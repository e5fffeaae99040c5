package magicboard.browser;

import com.microsoft.playwright.Page;
import magicboard.testing.Browsers;
import magicboard.testing.Browsers.Screen;
import magicboard.testing.TestRoom;
import magicboard.testing.TestServer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A fresh server for each test, and devices that show its pages. */
abstract class BrowserTest {
    @RegisterExtension
    @Order(1)
    final TestServer server;

    @RegisterExtension
    @Order(2)
    final Browsers browsers;

    /** With more options of {@code serve}. */
    BrowserTest(String... options) {
        server = new TestServer(options);
        browsers = new Browsers(server);
    }

    PlayerPage visit(Screen screen, String path) {
        return new PlayerPage(browsers.open(screen, path));
    }

    PlayerPage joinPage(Screen screen, TestRoom room) {
        return visit(screen, "/join/" + room.code());
    }

    Page hostPage(Screen screen, TestRoom room) {
        return browsers.open(screen, Classroom.privateLink(room));
    }

    Page watchPage(Screen screen, TestRoom room) {
        return browsers.open(screen, "/watch/" + room.code());
    }
}
