package magicboard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static magicboard.browser.PageChecks.screenshot;
import static magicboard.testing.Browsers.Screen.PHONE;

import java.time.Duration;
import java.util.List;
import magicboard.testing.TestRoom;
import magicboard.testing.TestSocket;
import org.junit.jupiter.api.Test;

/** A pupil's browser once a game is over. */
class NextGameTest extends BrowserTest {
    private PlayerPage seatAda(TestRoom room) {
        PlayerPage ada = joinPage(PHONE, room).join("Ada");
        ada.sees("You’re in, Ada!");
        return ada;
    }

    @Test
    void theNextGamesCodeSeatsAPupilWhoHadClosedThePageUnlessTheyWereRemoved() {
        TestRoom first = server.open("{}");
        PlayerPage ada = seatAda(first);
        ada.page().navigate("about:blank");
        TestRoom second = first.playAgain();

        ada.page().navigate("/join/" + second.code());
        assertThat(ada.page().getByLabel("Your name")).isVisible();
        screenshot(ada.page(), "continue-as");
        ada.button("Continue as Ada").click();
        ada.sees("You’re in, Ada!");
        ada.page().navigate("/");
        assertThat(ada.find(".resume")).hasCount(1);

        ada.page().navigate("about:blank");
        TestRoom third = second.playAgain();
        third.host().tell("{'type':'remove','player':'p1'}");
        ada.page().navigate("/join/" + third.code());
        assertThat(ada.page().getByLabel("Your name")).isVisible();
        assertThat(ada.button("Continue as Ada")).isHidden();
    }

    @Test
    void deletingAMistakenNextGameCostsNobodyTheirSeat() {
        TestRoom first = server.open("{}");
        PlayerPage ada = seatAda(first);
        TestRoom mistake = first.playAgain();
        ada.page().waitForURL("**/join/" + mistake.code());
        ada.sees("You’re in, Ada!");
        mistake.delete();
        ada.button("Join again").waitFor();

        ada.page().navigate("/join/" + first.playAgain().code());
        ada.button("Continue as Ada").click();

        ada.sees("You’re in, Ada!");
    }

    @Test
    void homeworkShowsItsReviewBeforeItLeadsOnAndSigningOutClosesBoth() {
        TestRoom first = server.open("{'pace':'self','boards':'same','rounds':[{'par':2}],'closesAt':'"
                + server.now().plus(Duration.ofDays(5)) + "'}");
        PlayerPage ada = seatAda(first);
        ada.button("Start round 1").click();
        ada.solve();
        ada.sees("open at closing time");

        TestRoom second = first.playAgain();
        assertThat(ada.find("[data-side=own] .move-chip.best")).hasCount(2);
        assertThat(ada.button("Next game")).isVisible();
        screenshot(ada.page(), "homework-next");
        ada.button("Next game").click();
        ada.sees("You’re in, Ada!");
        assertThat(ada.page()).hasURL(browsers.origin() + "/join/" + second.code());

        ada.page().navigate("/join/" + first.code());
        ada.button("Next game").click();
        ada.sees("You’re in, Ada!");
        ada.signOut("Ada will need a PIN from the teacher");
        assertThat(ada.page().getByLabel("Your name")).isVisible();
        ada.page().navigate("/join/" + first.code());
        assertThat(ada.page().getByLabel("Your name")).isVisible();
        assertThat(ada.button("Continue as Ada")).isHidden();
    }

    @Test
    void removingTheWinnerAfterTheFinishReachesThePhones() {
        TestRoom room = server.open("{'rounds':[{'par':2}]}");
        TestSocket intruder = room.join("Intruder");
        PlayerPage ada = seatAda(room);
        TestSocket host = room.host();
        host.tell("{'type':'start','round':1}");
        intruder.solve(1, "");
        host.tell("{'type':'finish'}");
        ada.seesFigures("2 of 2", "0");

        host.tell("{'type':'remove','player':'p1'}");

        ada.seesFigures("1 of 1", "0");
        assertThat(ada.find("main")).not().containsText("Intruder");
    }

    @Test
    void eachTabGoesOnAsItsOwnPupilAndSigningOutHoldsForEveryLinkThatTheyUsed() {
        TestRoom first = server.open("{'pace':'self'}");
        first.post("/roster", "Ada\nBen");
        List<String> passes = first.get("/cards").findValuesAsString("pass");
        PlayerPage ada = visit(PHONE, "/join/" + first.code() + "#pass=" + passes.get(0));
        ada.sees("You’re in, Ada!");
        PlayerPage otherTab = new PlayerPage(ada.page().context().newPage());
        otherTab.page().navigate("/join/" + first.code() + "#pass=" + passes.get(1));
        otherTab.sees("You’re in, Ben!");
        TestRoom second = first.playAgain();

        ada.button("Next game").click();
        ada.sees("You’re in, Ada!");

        ada.page().navigate("/join/" + second.code() + "#pass=" + passes.get(1));
        ada.sees("You’re in, Ben!");
        otherTab.signOut("Ben can come back");
        assertThat(otherTab.find("[name=pin]")).isVisible();
        assertThat(otherTab.button("Continue as Ben")).isHidden();
    }
}
