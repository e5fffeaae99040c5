package magicboard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static magicboard.browser.Classroom.heading;
import static magicboard.browser.Classroom.link;
import static magicboard.browser.Classroom.openedCode;
import static magicboard.browser.Classroom.press;
import static magicboard.browser.Classroom.privateLink;
import static magicboard.testing.Browsers.Screen.LAPTOP;
import static magicboard.testing.Browsers.Screen.PHONE;
import static magicboard.testing.Browsers.Screen.PROJECTOR;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import magicboard.testing.TestRoom;
import magicboard.testing.TestServer;
import magicboard.testing.TestSocket;
import org.junit.jupiter.api.Test;

/** States that a lesson rarely reaches: limits, a deleted game, the longest names. */
class PageStatesTest extends BrowserTest {
    private static final String CUT_NAMES = """
            names => names.filter(name => {
              const text = document.createRange();
              text.selectNodeContents(name);
              return text.getBoundingClientRect().width > name.getBoundingClientRect().width + 0.01;
            }).map(name => name.textContent)""";

    @Test
    void aPlayerWhoFindsTheServerFullIsToldSoAndGetsInOnceThereIsRoom() {
        server.restartWith("--max-sockets", "1");
        TestRoom room = server.open("{}");
        TestSocket first = room.join("Ada");
        PlayerPage ben = joinPage(PHONE, room);
        ben.page().getByLabel("Your name").fill("Ben");
        press(ben.page(), "Join");
        ben.sees("The server is full. This page keeps trying.");
        first.close();
        ben.sees("You’re in, Ben!");
    }

    @Test
    void tooManyWrongCodesAreExplainedAndDoNotShutTheTeacherOut() {
        browsers.expectErrors("429");
        TestRoom room = server.open("{}");
        room.post("/roster", "Ada");
        Page page = hostPage(LAPTOP, room);
        assertThat(heading(page)).hasText("Lobby");
        server.stopClock();
        IntStream.range(0, 2_000).forEach(guess -> server.api().send("GET", "/api/rooms/0", null, null));

        page.navigate("/cards/" + room.code());
        assertThat(page.locator(".join-card-name")).hasText("Ada");
        page.navigate("/watch/" + room.code());
        assertThat(page.locator("main")).containsText("Too many wrong room codes came from your network");
        page.navigate("/join/" + room.code());
        assertThat(page.locator("main")).containsText("Too many wrong codes came from your network");
        server.pass(Duration.ofSeconds(2));
        press(page, "Try again");
        assertThat(page.locator(".roster li")).hasText("Ada");
    }

    @Test
    void aGameWhoseSuccessorWasDeletedStillOpensAndCanBePlayedAgain() {
        TestRoom room = server.open("{'title':'7B'}");
        PlayerPage ada = joinPage(PHONE, room).join("Ada");
        ada.page().navigate("about:blank");
        room.playAgain().delete();

        Page host = browsers.open(LAPTOP, "/join/" + room.code());
        assertThat(host.locator("main")).containsText("This game is over");
        ada.page().waitForResponse("**" + room.path(""), () -> ada.page().navigate("/join/" + room.code()));
        ada.sees("Game over");
        host.navigate(privateLink(room));
        press(host, "Play again", "With the same settings");
        ada.sees("You’re in, Ada!");

        assertThat(heading(host)).hasText("Lobby");
        host.navigate("/host");
        assertThat(link(host, "7B")).hasCount(2);
    }

    @Test
    void noEditOfTheRoundsIsLostBetweenTwoFrames() {
        Page host = browsers.device(LAPTOP);
        host.addInitScript("requestAnimationFrame = draw => setTimeout(draw, 500)");
        host.navigate("/host");
        host.getByText("Rounds and rules").click();
        host.getByLabel("Remove round 6").dispatchEvent("click");
        host.locator("select").first().selectOption("9");
        press(host, "Open the room");
        TestRoom room = new TestRoom(server, openedCode(host), TestServer.TEACHER_KEY);
        assertThat(room.get("/summary").path("rounds").asInt()).isEqualTo(5);
    }

    @Test
    void aRoomOpenedInChineseHasChineseNicknames() {
        Page host = browsers.device(LAPTOP, options -> options.setLocale("zh-CN"));
        host.navigate("/host");
        press(host, "创建房间");
        TestRoom room = new TestRoom(server, openedCode(host), TestServer.TEACHER_KEY);
        room.seat("Ada");
        assertThat(room.get("/seats").findPath("nickname").asString()).matches("\\p{IsHan}+\\d+");
    }

    @Test
    void theLongestNicknamesOfAWholeClassFitTheProjector() {
        TestRoom room = server.open("{'rounds':[{'par':3},{'par':3}]}");
        TestSocket host = room.host();
        List<TestSocket> players = IntStream.range(20, 55)
                .mapToObj(number -> room.join("Curious Narwhal " + number))
                .toList();
        host.tell("{'type':'start','round':1}");
        players.stream().skip(1).forEach(player -> player.solve(1, ""));
        Page screen = watchPage(PROJECTOR, room);
        assertThat(screen.locator("[data-progress=par]")).hasCount(34);
        assertNoNameIsCut(screen);

        host.tell("{'type':'endRound','round':1}");
        assertThat(screen.locator(".lane-head bdi").nth(1)).containsText("Narwhal");
        assertThat(screen.locator("[data-player]")).hasCount(35);
        assertNoNameIsCut(screen);
    }

    private static void assertNoNameIsCut(Page screen) {
        assertThat((List<?>) screen.locator("main bdi").evaluateAll(CUT_NAMES)).isEmpty();
    }
}
