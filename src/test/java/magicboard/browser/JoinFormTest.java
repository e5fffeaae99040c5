package magicboard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static magicboard.testing.Browsers.Screen.PHONE;
import static magicboard.testing.Browsers.assertAccessible;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import magicboard.testing.Browsers;
import magicboard.testing.TestRoom;
import magicboard.testing.TestServer;
import magicboard.testing.TestSocket;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The ways in and out that are not a typed name. */
class JoinFormTest {

    @RegisterExtension
    @Order(1)
    final TestServer server = new TestServer();

    @RegisterExtension
    @Order(2)
    final Browsers browsers = new Browsers(server);

    @Test
    void aLongClassListIsSearchedAndALatecomerWaitsToBeLetIn() {
        TestRoom room = server.open("{}");
        room.post(
                "/roster",
                IntStream.rangeClosed(1, 20)
                        .mapToObj(number -> "Pupil " + number + "\n")
                        .collect(Collectors.joining("", "Zoë\n", "")));
        room.join("Pupil 1");
        TestSocket host = room.host();
        host.tell("{'type':'start','round':1}");
        PlayerPage zoe = new PlayerPage(browsers.open(PHONE, "/join/" + room.code()));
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
        PlayerPage pupil = new PlayerPage(browsers.open(PHONE, "/join/" + room.code()));
        assertThat(pupil.page().getByLabel("Your name")).isVisible();
        assertThat(pupil.find("[name=pin]")).hasCount(0);

        room.post("/roster", "Ada\nBen");
        pupil.page().navigate("/join/" + room.code() + "#pass=" + "0".repeat(32));
        assertThat(pupil.find("#join-error")).containsText("link or PIN");
        assertThat(pupil.find("[name=pin]")).isVisible();
        assertThat(pupil.page()).hasURL(browsers.origin() + "/join/" + room.code());
        assertAccessible(pupil.page());
    }

    @Test
    void signingOutOfSelfPacedWorkWarnsOfThePinAndKeepsThePoints() {
        TestRoom room = server.open("{'pace':'self','rounds':[{'par':2},{'par':2}]}");
        PlayerPage ada = new PlayerPage(browsers.open(PHONE, "/join/" + room.code())).join("Ada");
        ada.button("Start round 1").click();
        ada.solve();
        ada.sees("Perfect!");
        ada.signOut("Ada will need a PIN from the teacher");
        assertThat(ada.page().getByLabel("Your name")).isVisible();
        assertThat(room.get("/seats").findValuesAsString("status")).containsExactly("released");
        assertThat(room.get("/seats").findPath("points").asInt()).isEqualTo(1000);
    }
}
