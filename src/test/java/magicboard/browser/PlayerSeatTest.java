package magicboard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static magicboard.testing.Browsers.Screen.LAPTOP;
import static magicboard.testing.Browsers.Screen.PHONE;
import static org.assertj.core.api.Assertions.assertThat;

import magicboard.testing.TestRoom;
import magicboard.testing.TestSocket;
import org.junit.jupiter.api.Test;

class PlayerSeatTest extends BrowserTest {
    @Test
    void aDoubleClickAndARetryAfterALostAnswerTakeOneSeat() {
        browsers.expectErrors("ERR_FAILED");
        TestRoom room = server.open("{'nicknames':true}");
        PlayerPage pupil = joinPage(PHONE, room);
        pupil.page().route("**/players", route -> {
            server.api().post(room.path("/players"), null, route.request().postData());
            route.abort();
        });
        pupil.button("Join").click();
        pupil.sees("The server cannot be reached");
        pupil.page().unrouteAll();
        pupil.page().reload();
        pupil.button("Join").dblclick();
        pupil.sees("You’re in");
        assertThat(room.get("/seats").path("seats")).hasSize(1);
    }

    @Test
    void oneBrowserServesTwoTabsAndThenAnotherPupil() {
        TestRoom room = server.open("{'rounds':[{'par':4}]}");
        room.post("/roster", "Name,Team\nAda,Red\nBen,Blue");
        room.join("Cy");
        TestSocket host = room.host();
        PlayerPage first = joinPage(LAPTOP, room);
        first.button("Ada").click();
        first.sees("Team Red");
        host.tell("{'type':'start','round':1}");
        first.press("A");
        host.next("standings", standings -> standings.toString().contains("\"moves\":1"));

        PlayerPage second = new PlayerPage(first.page().context().newPage());
        second.page().navigate("/join/" + room.code());
        second.seesMoves(1);
        first.sees("open in another tab");
        SocketSpy replaced = new SocketSpy(first.page());
        first.page().evaluate("dispatchEvent(new Event('online'))");
        second.press("A");
        second.seesMoves(2);
        assertThat(first.button("Play here")).isVisible();
        assertThat(replaced.sockets()).isZero();

        second.signOut("Ada leaves the game");
        second.button("Ben").click();
        second.sees("Waiting for the host to let you in");
        assertThat(room.get("/seats").findValuesAsString("status")).containsExactly("released", "waiting", "playing");
        host.tell("{'type':'admit','player':'p2'}");
        second.seesMoves(0);

        first.button("Play here").click();
        first.sees("You are out of the room");
        second.page().reload();
        second.seesInHeader("Ben");
        host.tell("{'type':'remove','player':'p2'}");
        second.button("Join again").click();
        assertThat(second.button("Ben")).isVisible();
    }
}
