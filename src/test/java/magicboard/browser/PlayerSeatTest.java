package magicboard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static magicboard.testing.Browsers.Screen.LAPTOP;
import static magicboard.testing.Browsers.Screen.PHONE;
import static magicboard.testing.Browsers.assertAccessible;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.regex.Pattern;
import magicboard.testing.Browsers;
import magicboard.testing.TestRoom;
import magicboard.testing.TestServer;
import magicboard.testing.TestSocket;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.databind.JsonNode;

class PlayerSeatTest {
    @RegisterExtension
    @Order(1)
    final TestServer server = new TestServer();

    @RegisterExtension
    @Order(2)
    final Browsers browsers = new Browsers(server);

    @Test
    void aCodeLeadsToItsRoomHoweverItIsTyped() {
        browsers.expectErrors("404");
        String code = server.open("{'title':'7B'}").code();
        PlayerPage visitor = new PlayerPage(browsers.open(PHONE, "/"));
        typeCode(visitor, "4829");
        visitor.sees("A room code has eight digits.");
        typeCode(visitor, code.substring(0, 7) + (code.endsWith("0") ? "1" : "0"));
        visitor.sees("No room has this code.");
        String fullWidth = code.chars()
                .collect(
                        StringBuilder::new,
                        (text, digit) -> text.appendCodePoint(digit - '0' + '０'),
                        StringBuilder::append)
                .toString();
        for (String typed : List.of(code.replaceFirst("....", "$0 "), code.replaceFirst("....", "$0-"), fullWidth)) {
            visitor.page().navigate("/");
            typeCode(visitor, typed);
            assertThat(visitor.find("h1")).hasText("7B");
        }
        assertAccessible(visitor.page());
        visitor.join("Ada").page().navigate("/");
        visitor.page().getByText("Back to your game as Ada").click();
        visitor.sees("You’re in, Ada!");

        server.restartWith("--reserve-hosting", "--open-explorer");
        browsers.expectErrors("ERR_CONNECTION_REFUSED");
        visitor.page().navigate("/");
        visitor.sees("only teachers can host");
        assertThat(visitor.find(".way:visible b"))
                .hasText(new String[] {"Learn in a minute", "Practice", "Daily puzzle", "Explorer"});
    }

    private static void typeCode(PlayerPage visitor, String typed) {
        visitor.page().getByLabel("Room code").fill(typed);
        visitor.page().keyboard().press("Enter");
    }

    @Test
    void aDoubleClickAndARetryAfterALostAnswerTakeOneSeat() {
        browsers.expectErrors("ERR_FAILED");
        TestRoom room = server.open("{'nicknames':true}");
        PlayerPage pupil = new PlayerPage(browsers.open(PHONE, "/join/" + room.code()));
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
        PlayerPage first = new PlayerPage(browsers.open(LAPTOP, "/join/" + room.code()));
        first.button("Ada").click();
        first.sees("Team Red");
        host.tell("{'type':'start','round':1}");
        first.press("A");
        host.next("standings", standings -> standings.toString().contains("\"moves\":1"));

        PlayerPage second = new PlayerPage(first.page().context().newPage());
        second.page().navigate("/join/" + room.code());
        second.seesMoves(1);
        first.sees("open in another tab");
        first.page().evaluate("dispatchEvent(new Event('online'))");
        second.press("A");
        second.seesMoves(2);
        assertThat(first.button("Play here")).isVisible();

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

    @Test
    void homeworkOpensByLinkOrPinAndShowsItsReviewOnlyAfterClosing() {
        Instant closesAt = server.now().plus(Duration.ofDays(5));
        TestRoom room = server.open("{'pace':'self','boards':'same','personalLinks':true,'closesAt':'" + closesAt
                + "','rounds':[{'par':2},{'par':3}]}");
        room.post("/roster", "Ada\nBen");
        JsonNode card = room.get("/cards").path("cards").path(0);
        String link = "/join/" + room.code();
        PlayerPage phone = new PlayerPage(browsers.device(PHONE, device -> device.setTimezoneId("Asia/Kolkata")));
        phone.page().navigate(link + "#pass=" + card.path("pass").asString());
        phone.sees(DateTimeFormatter.ofPattern("H:mm 'GMT+5:30'").format(closesAt.atZone(ZoneId.of("Asia/Kolkata"))));
        assertThat(phone.page()).hasURL(browsers.origin() + link);
        phone.button("Start round 1").click();
        phone.solve();
        phone.sees("open at closing time");

        server.jump(Duration.ofDays(3));
        PlayerPage laptop = new PlayerPage(browsers.open(LAPTOP, link));
        laptop.page().getByLabel("Your name").fill("ada");
        laptop.find("[name=pin]").fill(card.path("pin").asString().replaceFirst("...", "$0 "));
        laptop.button("Join").click();
        phone.button("Play here").click();
        assertThat(phone.button("Join again")).isVisible();
        laptop.button("Next round").click();
        laptop.solve();
        laptop.button("See my results").click();
        laptop.seesFigures("1 of 1", "2,000");
        laptop.sees("open at closing time");

        server.jump(Duration.ofDays(3));
        assertThat(laptop.find("[data-side=own] .move-chip.best")).hasCount(3);
        laptop.button("Not you?").click();
        assertThat(laptop.find("dialog")).containsText("Ada can come back with their personal link or PIN");
    }

    @Test
    void aRaceIsOneClickAwayAndItsRematchKeepsEverySeat() {
        PlayerPage ada = new PlayerPage(browsers.open(LAPTOP, "/"));
        ada.button("Race friends").click();
        ada.join("Ada").button("Copy link").click();
        assertThat(ada.find("qr-code svg")).isVisible();

        // The copied link is pasted where a friend would type the code.
        PlayerPage ben = new PlayerPage(browsers.open(PHONE, "/"));
        ben.page().getByLabel("Room code").press("ControlOrMeta+v");
        assertThat(ben.page().getByLabel("Room code")).hasValue(ada.page().url());
        ben.button("Join").click();
        ben.join("Ben");
        for (int game = 1; game <= 2; game++) {
            ada.button("Start with 2 players").click();
            for (int round = 1; round <= 3; round++) {
                ada.find("h1:text('Round " + round + " of 3')").waitFor();
                ada.solve();
                ben.giveUp();
                ben.sees(round < 3 ? "Next round in" : "Final results in");
                server.pass(Duration.ofSeconds(20));
            }
            ada.seesFigures("1 of 2", "3,000");
            ben.seesFigures("2 of 2", "0");
            if (game == 1) {
                ada.button("Rematch").click();
                ben.sees("You’re in, Ben!");
                ada.page().reload();
            }
        }
        assertThat(ben.find("[data-season] li").first()).hasText(Pattern.compile("Ada\\s+3,000 \\+ 3,000\\s+6,000"));
    }
}
