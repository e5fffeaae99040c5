package magicboard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.util.Objects.requireNonNull;
import static magicboard.browser.Classroom.assertFitsAndIsAccessible;
import static magicboard.browser.Classroom.button;
import static magicboard.browser.Classroom.heading;
import static magicboard.browser.Classroom.press;
import static magicboard.browser.Classroom.rows;
import static magicboard.browser.PageChecks.assertFitsWithoutScrolling;
import static magicboard.testing.Browsers.Screen.PROJECTOR;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import magicboard.testing.TestRoom;
import magicboard.testing.TestSocket;
import org.junit.jupiter.api.Test;

/** The big screen through a lesson, with a class that plays over real sockets. */
class BigScreenTest extends BrowserTest {
    private static final String MARKUP = "<img src=x onerror=alert(1)><b>Ada</b>";
    private static final String ONE_ROUND = "'rounds':[{'start':'12345678','goal':'82754631'}]";

    @Test
    void aClassOfThirtyFiveFitsFromTheLobbyToThePodium() {
        TestRoom room = server.open("{'title':'<i>7B</i>'," + ONE_ROUND + "}");
        TestSocket host = room.host();
        TestSocket ada = room.join(MARKUP);
        TestSocket ben = room.join("Ben");
        TestSocket cy = room.join("Cy");
        IntStream.range(10, 42).forEach(number -> room.seat(number + "W".repeat(58)));
        host.tell("{'type':'drawTeams','teams':4}");
        Page screen = watchPage(PROJECTOR, room);

        assertThat(screen.locator(".join-code")).hasText(room.code().replaceFirst("....", "$0 "));
        assertThat(screen.locator("qr-code svg")).isVisible();
        assertShowsWholeClass(screen, "lobby");
        screen.keyboard().press("h");
        assertThat(screen.locator(".join-panel")).hasCount(0);
        screen.reload();
        screen.getByText("Show code").click();

        host.tell("{'type':'start','round':1}");
        cy.solve(1, "AA");
        ben.sync();
        ben.play(1, 1, "B");
        assertThat(rows(screen).first()).containsText("Cy");
        ada.solve(1, "");
        assertThat(rows(screen).first().locator(".standing-name")).hasText(MARKUP);
        assertThat(screen.locator(".progress:not([data-progress=playing])")).hasText(new String[] {"★ 2/2", "✓ 4/2"});
        assertThat(screen.locator("[data-player=" + ben.id() + "] .progress")).hasText("1/2");
        assertThat(screen.locator(".solve bdi")).hasText(new String[] {MARKUP, "Cy"});
        assertThat(screen.locator(".standing.offline")).hasCount(32);
        assertThat(screen.locator(".team-standings li")).hasCount(4);
        assertThat(screen.locator("magic-board").last()).hasAttribute("data-board", "82754631");
        assertShowsWholeClass(screen, "round");
        assertThat(topOf(rows(screen).first())).isLessThan(topOf(rows(screen).nth(1)));

        host.tell("{'type':'pause'}");
        assertThat(screen.locator(".stage-message")).containsText("Paused");
        assertThat(screen.locator("magic-board")).hasCount(0);
        host.tell("{'type':'resume'}");

        host.tell("{'type':'endRound','round':1}");
        assertThat(screen.locator(".lane-head bdi")).hasText(new String[] {"Shortest", MARKUP, "Cy"});
        assertThat(screen.locator(".name-cloud li")).hasText(MARKUP);
        assertThat(screen.getByLabel("4 moves: 1 player")).isVisible();
        assertThat(screen.locator(".slip-move")).hasText(new String[] {"1 playedBShift right", "BetterASwap rows"});
        assertShowsWholeClass(screen, "review");
        assertThat(screen.locator(".lane.shortest magic-board")).hasAttribute("data-board", "82754631");

        host.tell("{'type':'finish'}");
        assertThat(screen.locator(".podium-names")).hasText(new String[] {MARKUP, "Cy"});
        assertThat(screen.locator(".screen-title")).hasText("<i>7B</i>");
        assertShowsWholeClass(screen, "podium");
        screen.setViewportSize(1920, 1080);
        assertThat(rows(screen)).hasCount(35);
        assertFitsWithoutScrolling(screen);
    }

    @Test
    void skippingToTheTopThreeKeepsFourWinnersSecret() {
        TestRoom room = server.open("{" + ONE_ROUND + "}");
        List<TestSocket> winners =
                Stream.of("Ada", "Ben", "Cy", "Di").map(room::join).toList();
        room.join("Ed");
        TestSocket remote = room.host();
        remote.tell("{'type':'freeze'}");
        remote.tell("{'type':'start','round':1}");
        winners.forEach(winner -> winner.solve(1, ""));
        remote.tell("{'type':'finish'}");
        Page host = hostPage(PROJECTOR, room);
        Locator steps = host.locator(".podium-names");

        press(host, "Skip to top 3");
        assertThat(rows(host)).containsText(new String[] {"Ed"});
        assertThat(button(host, "Skip to top 3")).isHidden();
        assertThat(steps).hasText(new String[] {"?", "?", "?"});

        press(host, "Reveal place 3");
        assertThat(steps.locator("bdi")).hasText(new String[] {"Ada", "Ben", "Cy", "Di"});
    }

    @Test
    void frozenStandingsAreRevealedFromTheBottomUpAndTheScreenFollowsToTheNextGame() {
        TestRoom room = server.open("{" + ONE_ROUND + "}");
        TestSocket host = room.host();
        List<TestSocket> players = List.of(room.join("Ada"), room.join("Ben"), room.join("Cy"));
        Page screen = browsers.open(PROJECTOR, "/watch/" + room.code() + "?code=hidden");
        host.tell("{'type':'freeze'}");
        host.tell("{'type':'start','round':1}");
        IntStream.range(0, 3).forEach(index -> players.get(index).solve(1, "AA".repeat(2 - index)));

        assertThat(screen.locator(".debrief")).containsText("stays secret");
        assertThat(screen.locator(".standing-points")).hasText(new String[] {"0", "0", "0"});

        Locator steps = screen.locator(".podium-names");
        host.tell("{'type':'finish'}");
        assertThat(steps).hasText(new String[] {"?", "?", "?"});
        host.tell("{'type':'reveal','place':3}");
        assertThat(steps).hasText(new String[] {"?", "?", "Ada"});
        assertThat(screen.locator(".standing-points")).hasText("333");
        assertFitsAndIsAccessible(screen, "reveal");
        host.tell("{'type':'reveal','place':1}");
        assertThat(steps).hasText(new String[] {"Cy", "Ben", "Ada"});

        String next = room.playAgain().code();
        assertThat(screen).hasURL(browsers.origin() + "/watch/" + next + "?code=hidden");
        assertThat(heading(screen)).hasText("Waiting to start");
        players.forEach(player -> server.connect(next, player.token()));
        assertThat(rows(screen)).hasCount(3);
    }

    private static double topOf(Locator row) {
        return requireNonNull(row.boundingBox()).y;
    }

    private static void assertShowsWholeClass(Page screen, String name) {
        assertThat(rows(screen)).hasCount(35);
        assertFitsAndIsAccessible(screen, name);
        assertThat(rows(screen).last()).isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(0.95));
    }
}
