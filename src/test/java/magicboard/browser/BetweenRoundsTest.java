package magicboard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static magicboard.browser.Classroom.assertStageFits;
import static magicboard.browser.Classroom.button;
import static magicboard.browser.Classroom.heading;
import static magicboard.browser.Classroom.press;
import static magicboard.browser.PageChecks.assertAccessible;
import static magicboard.browser.PageChecks.assertFitsWithoutScrolling;
import static magicboard.testing.Browsers.Screen.PHONE;
import static magicboard.testing.Browsers.Screen.PHONE_SIDEWAYS;
import static magicboard.testing.Browsers.Screen.PROJECTOR;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import magicboard.testing.TestRoom;
import magicboard.testing.TestSocket;
import org.junit.jupiter.api.Test;

/** What players, the host and the big screen show while nobody is moving. */
class BetweenRoundsTest extends BrowserTest {
    @Test
    void aPhoneOnItsSidePlaysARoundAndIsShownTheBetterWay() {
        TestRoom room = server.open("{'rounds':[{'start':'12345678','goal':'82754631'}]}");
        PlayerPage ada = joinPage(PHONE_SIDEWAYS, room).join("Ada");
        room.host().tell("{'type':'start','round':1}");
        ada.press("AA");
        ada.seesMoves(2);
        assertFitsWithoutScrolling(ada.page());
        ada.press("AC");

        ada.button("Show me").click();
        Locator beside = ada.find("[data-side=shortest]");
        assertThat(beside.locator("h3")).hasText("A better way");
        assertThat(beside.locator(".move-chip")).hasText(new String[] {"C"});
        assertThat(beside.locator("magic-board")).hasAttribute("data-board", "82754631");
    }

    @Test
    void aFreezeKeepsAPlayersStandingsAsTheyWere() {
        TestRoom room = server.open("{'rounds':[{'par':2},{'par':2}]}");
        PlayerPage ada = joinPage(PHONE, room).join("Ada");
        TestSocket host = room.host();
        host.tell("{'type':'drawTeams','teams':2}");
        host.tell("{'type':'freeze'}");
        host.tell("{'type':'start','round':1}");
        ada.solve();
        assertThat(ada.find("[data-standings]")).containsText("Frozen");
        assertThat(ada.find("[data-standings] .you"))
                .hasText(new Pattern[] {Pattern.compile("Ada\\s+You\\s+0\\s*$"), Pattern.compile("Team \\d")});
        assertAccessible(ada.page());
    }

    @Test
    void theClockSaysWhenItWaitsForExtraTimeAndWhenTheNextRoundComes() {
        server.stopClock();
        TestRoom room = server.open("{'pace':'auto','roundSeconds':5,'rounds':[{'par':2},{'par':2}]}");
        TestSocket ada = room.join("Ada");
        TestSocket remote = room.host();
        remote.tell("{'type':'extraTime','player':'" + ada.id() + "','seconds':600}");
        remote.tell("{'type':'start','round':1}");
        server.pass(Duration.ofSeconds(6));
        Page screen = watchPage(PROJECTOR, room);
        Page host = hostPage(PROJECTOR, room);
        assertThat(screen.locator("count-down")).hasText("Extra time");
        assertThat(host.locator("count-down")).hasText("Extra time");

        ada.solve(1, "");
        remote.tell("{'type':'pause'}");
        assertThat(host.locator(".host-status")).containsText(Pattern.compile("Next round in\\s+0:10"));
        remote.tell("{'type':'resume'}");
        server.pass(Duration.ofSeconds(9));
        assertThat(room.spectator().state().path("nextInMs").asInt()).isEqualTo(1_000);
        server.pass(Duration.ofSeconds(1));
        assertThat(heading(host)).hasText("Round 2 of 2");
    }

    @Test
    void aLatecomerLeavesRoomForTheDebriefOfPersonalBoards() {
        TestRoom room = server.open("{'boards':'personal'}");
        List<TestSocket> players = IntStream.rangeClosed(1, 12)
                .mapToObj(number -> room.join("Pupil " + number))
                .toList();
        room.host().tell("{'type':'start','round':1}");
        players.forEach(player -> player.solve(1, ""));
        room.seat("Ben");
        Page host = hostPage(PROJECTOR, room);
        assertThat(button(host, "Let Ben in")).isVisible();
        assertThat(host.locator(".lane")).hasCount(3);
        assertStageFits(host);
    }

    @Test
    void aQuestionAboutARoundGoesWithIt() {
        TestRoom room = server.open("{}");
        PlayerPage ada = joinPage(PHONE, room).join("Ada");
        Page host = hostPage(PROJECTOR, room);
        press(host, "Start round 1", "End round");
        ada.button("Give up").click();
        assertThat(ada.find("dialog")).isVisible();
        assertThat(host.locator("dialog")).isVisible();

        room.host().tell("{'type':'endRound','round':1}");

        assertThat(ada.find("dialog")).hasCount(0);
        assertThat(host.locator("dialog")).hasCount(0);
    }
}
