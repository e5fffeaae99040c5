package magicboard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static magicboard.browser.Classroom.privateLink;
import static magicboard.testing.Browsers.Screen.PHONE;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.reflect.Reflection;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.WebSocketRoute;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import magicboard.store.Journal;
import magicboard.testing.TestRoom;
import org.junit.jupiter.api.Test;

/** What the pages say when the server turns their sockets away. */
class ServerTroubleTest extends BrowserTest {
    private final AtomicBoolean diskIsFull = new AtomicBoolean();

    ServerTroubleTest() {
        server.around(this::onAFillingDisk);
    }

    private Journal onAFillingDisk(Journal real) {
        return Reflection.newProxy(Journal.class, (proxy, method, args) -> {
            if (diskIsFull.get() && method.getName().equals("commit")) {
                throw new IllegalStateException("The disk is full.");
            }
            return method.invoke(real, args);
        });
    }

    @Test
    void aPlayerIsToldThatTheServerCannotSaveAndLosesNoMove() {
        TestRoom room = server.open("{'rounds':[{'par':4}]}");
        PlayerPage ada = joinPage(PHONE, room).join("Ada");
        room.host().tell("{'type':'start','round':1}");
        ada.seesMoves(0);

        diskIsFull.set(true);
        ada.press("BC");
        assertThat(ada.find(".connection-banner")).containsText("The server cannot save right now");
        diskIsFull.set(false);
        ada.page()
                .waitForCondition(() -> server.api()
                                .send("GET", room.path("/seats"), room.hostToken(), null)
                                .json()
                                .findPath("moves")
                                .asInt(0)
                        == 2);
        assertThat(ada.find(".connection-banner")).hasCount(0);
        ada.seesMoves(2);
    }

    @Test
    void everyPageNamesAnUnreadableRoom() {
        TestRoom room = server.open("{}");
        Page page = joinPage(PHONE, room).join("Ada").page();
        page.routeWebSocket(
                Pattern.compile("/ws/"),
                socket -> socket.close(
                        new WebSocketRoute.CloseOptions().setCode(1013).setReason("room_unreadable")));
        for (String path : List.of("/join/" + room.code(), "/watch/" + room.code(), privateLink(room))) {
            page.navigate(path);
            assertThat(page.locator("[data-trouble]")).containsText("cannot read this room’s stored data");
        }
    }
}
