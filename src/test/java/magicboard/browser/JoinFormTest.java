package magicboard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static magicboard.browser.PageChecks.assertAccessible;
import static magicboard.browser.PageChecks.screenshot;
import static magicboard.testing.Browsers.Screen.LAPTOP;
import static magicboard.testing.Browsers.Screen.PHONE;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import magicboard.testing.Browsers;
import magicboard.testing.ClassLists;
import magicboard.testing.TestRoom;
import magicboard.testing.TestSocket;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The ways in and out that are not a typed name. */
class JoinFormTest extends BrowserTest {
    @Test
    void aLongClassListIsSearchedAndALatecomerWaitsToBeLetIn() {
        TestRoom room = server.open("{}");
        room.post("/roster", "Zoë\n" + ClassLists.of("Pupil", 20));
        room.join("Pupil 1");
        TestSocket host = room.host();
        host.tell("{'type':'start','round':1}");
        PlayerPage zoe = joinPage(PHONE, room);
        zoe.page().getByLabel("Find your name").fill("Zed");
        zoe.sees("No free name matches");
        zoe.page().getByLabel("Find your name").fill(" ZOE");
        assertThat(zoe.find(".roster li")).hasText(new String[] {"Zoë"});
        assertAccessible(zoe.page());

        zoe.button("Zoë").click();
        zoe.sees("Waiting for the host to let you in");
        assertThat(zoe.find(PlayerPage.BOARD)).hasCount(0);
        host.tell("{'type':'admit','player':'p1'}");
        zoe.seesMoves(0);
    }

    @Test
    void personalLinksAskForAPinOnlyOnceThereIsAClassList() {
        browsers.expectErrors("403");
        TestRoom room = server.open("{'personalLinks':true}");
        PlayerPage pupil = joinPage(PHONE, room);
        assertThat(pupil.page().getByLabel("Your name")).isVisible();
        assertThat(pupil.find("[name=pin]")).hasCount(0);

        room.post("/roster", "Ada\nBen");
        pupil.page().navigate("/join/" + room.code() + "#pass=" + "0".repeat(32));
        assertThat(pupil.find("#join-error")).containsText("That link does not fit");
        assertThat(pupil.find("[name=pin]")).isVisible();
        assertThat(pupil.page()).hasURL(browsers.origin() + "/join/" + room.code());
        assertAccessible(pupil.page());
    }

    @Test
    void signingOutOfSelfPacedWorkWarnsOfThePinAndKeepsThePoints() {
        TestRoom room = server.open("{'pace':'self','rounds':[{'par':2},{'par':2}]}");
        PlayerPage ada = joinPage(PHONE, room).join("Ada");
        ada.button("Start round 1").click();
        ada.solve();
        ada.sees("Perfect!");
        ada.signOut("Ada will need a PIN from the teacher");
        assertThat(ada.page().getByLabel("Your name")).isVisible();
        assertThat(room.get("/seats").findValuesAsString("status")).containsExactly("released");
        assertThat(room.get("/seats").findPath("points").asInt()).isEqualTo(1000);
    }

    @Test
    void homeworkOpensByLinkOrPinAndShowsItsReviewOnlyAfterClosing() {
        Instant closesAt = server.now().plus(Duration.ofDays(5));
        TestRoom room = server.open("{'pace':'self','boards':'same','personalLinks':true,'closesAt':'" + closesAt
                + "','rounds':[{'par':2},{'par':3}]}");
        room.post("/roster", "Ada\nBen");
        JsonNode card = room.get("/cards").path("cards").path(0);
        String link = "/join/" + room.code();
        PlayerPage phone = new PlayerPage(browsers.open(
                PHONE, link + "#pass=" + card.path("pass").asString(), device -> device.setTimezoneId("Asia/Kolkata")));
        phone.sees(DateTimeFormatter.ofPattern("H:mm 'GMT+5:30'").format(closesAt.atZone(ZoneId.of("Asia/Kolkata"))));
        assertThat(phone.page()).hasURL(browsers.origin() + link);
        phone.button("Start round 1").click();
        phone.solve();
        phone.sees("open at closing time");

        server.jump(Duration.ofDays(3));
        PlayerPage laptop = visit(LAPTOP, link);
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
    void withNicknamesAListedPupilTypesTheirNameAndAnAbsentOneIsTooLateAfterTheFinish() {
        browsers.expectErrors("400");
        browsers.expectErrors("409");
        TestRoom room = server.open("{'nicknames':true}");
        room.post("/roster", "Ada\nBen");
        PlayerPage ben = joinPage(PHONE, room);
        ben.sees("Type it as it is on the class list");
        assertAccessible(ben.page());
        ben.page().getByLabel("Your name").fill("Benn");
        ben.button("Join").click();
        assertThat(ben.find("#join-error")).containsText("Benn is not on the class list");
        screenshot(ben.page(), "listed-name");
        ben.page().getByLabel("Your name").fill("ben");
        ben.button("Join").click();
        assertThat(ben.button("Not you?")).isVisible();
        room.host().tell("{'type':'finish'}");

        PlayerPage ada = visit(
                PHONE, "/join/" + room.code() + "#pass=" + room.firstPass().get("pass"));

        ada.sees("This game is over. If you played");
        assertThat(room.get("/seats").findValuesAsString("status")).containsExactly("absent", "playing");
    }

    @Test
    void aNewcomerAtALockedDoorGetsInOnceItIsUnlocked() {
        TestRoom room = server.open("{}");
        TestSocket host = room.host();
        host.tell("{'type':'lock','on':true}");
        Page phone = browsers.device(PHONE);
        Browsers.stopClock(phone, server.now());
        phone.navigate("/join/" + room.code());
        PlayerPage ada = new PlayerPage(phone);
        ada.sees("The host has locked this room");

        host.tell("{'type':'lock','on':false}");
        phone.clock().runFor(3_000);

        assertThat(ada.find("[name=pin]")).hasCount(0);
        ada.join("Ada").sees("You’re in, Ada!");
    }

    @Test
    void homeworkThatIsFinishedEarlySaysSoInPlaceOfItsClosingTime() {
        TestRoom room = server.open("{'pace':'self','closesAt':'" + server.now().plus(Duration.ofDays(5)) + "'}");
        PlayerPage ada = joinPage(PHONE, room).join("Ada");
        ada.sees("Closing time");

        room.host().tell("{'type':'finish'}");

        ada.sees("This room is closed");
        assertThat(ada.find("[data-closes]")).hasCount(0);
        screenshot(ada.page(), "homework-closed");
    }
}
