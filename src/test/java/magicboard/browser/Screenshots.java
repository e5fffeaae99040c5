package magicboard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static magicboard.browser.Classroom.privateLink;
import static magicboard.testing.Browsers.Screen.PHONE;
import static magicboard.testing.Browsers.Screen.PROJECTOR;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ScreenshotAnimations;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import magicboard.puzzle.Board;
import magicboard.puzzle.SolutionTable;
import magicboard.testing.TestRoom;
import magicboard.testing.TestSocket;
import org.junit.jupiter.api.Test;

/** Plays a lesson and saves the pictures of the docs. Only {@code scripts/screenshots} runs it. */
class Screenshots extends BrowserTest {
    private static final List<String> FIRST_TRIES = List.of("", "", "", "A", "B", "C", "C", "AB");

    private final Random random = new Random(7);

    Screenshots() {
        super("--public-url", "https://board.example.org");
    }

    @Test
    void takeThem() {
        TestRoom room = server.open(
                "{'title':'Class 7B','nicknames':true,'roundSeconds':180,'rounds':[{'par':2},{'par':3},{'start':'36184527','goal':'%s'},{'par':4},{'par':5}]}"
                        .formatted(Board.parse("36184527").after("BCAB")));
        List<TestSocket> pupils = IntStream.rangeClosed(1, 34)
                .mapToObj(number -> room.join("Pupil " + number))
                .toList();
        PlayerPage phone =
                new PlayerPage(browsers.open(PHONE, "/join/" + room.code(), device -> device.setDeviceScaleFactor(2)));
        phone.button("Join").click();
        phone.sees("You’re in");
        TestSocket host = room.host();
        for (int round = 1; round <= 2; round++) {
            host.tell("{'type':'start','round':" + round + "}");
            phone.sees("Round " + round + " of 5");
            phone.solve();
            phone.sees("Waiting for the others");
            for (TestSocket pupil : pupils) {
                pupil.play(round, 1, humanLine(pupil));
            }
            phone.sees("Review");
        }

        host.tell("{'type':'start','round':3}");
        for (TestSocket pupil : pupils.subList(0, 16)) {
            pupil.play(3, 1, humanLine(pupil));
        }
        for (TestSocket pupil : pupils.subList(16, 28)) {
            pupil.play(3, 1, humanLine(pupil).substring(0, 1 + random.nextInt(3)));
        }
        phone.press("BA");
        phone.seesMoves(2);
        server.pass(Duration.ofSeconds(75));
        phone.page().reload();
        phone.seesMoves(2);
        save(phone.page(), "player");
        Page screen = projector("/watch/" + room.code());
        assertThat(screen.locator("[data-player]")).hasCount(35);
        assertThat(screen.locator("qr-code svg")).isVisible();
        save(screen, "big-screen");

        phone.solve();
        phone.sees("Waiting for the others");
        for (TestSocket pupil : pupils.subList(28, 34)) {
            pupil.play(3, 1, humanLine(pupil));
        }
        host.tell("{'type':'endRound','round':3}");
        phone.sees("First slip");
        phone.page().setViewportSize(1024, 640);
        save(phone.page(), "review");
        Page laptop = projector(privateLink(room));
        assertThat(laptop.locator("[data-finding=commonSlip]")).isVisible();
        save(laptop, "debrief");
    }

    /** A shortest line, or one that begins with a stray move or two. */
    private String humanLine(TestSocket pupil) {
        Board start = Board.parse(pupil.sync().at("/puzzle/start").asString());
        Board goal = Board.parse(pupil.state().at("/puzzle/goal").asString());
        String stray = FIRST_TRIES.get(random.nextInt(FIRST_TRIES.size()));
        return start.after(stray).equals(goal) ? stray : stray + SolutionTable.solve(start.after(stray), goal);
    }

    private Page projector(String path) {
        return browsers.open(PROJECTOR, path, device -> device.setDeviceScaleFactor(1.5));
    }

    private static void save(Page page, String name) {
        page.screenshot(new Page.ScreenshotOptions()
                .setPath(Path.of("docs", "screenshots", name + ".png"))
                .setAnimations(ScreenshotAnimations.DISABLED));
    }
}
