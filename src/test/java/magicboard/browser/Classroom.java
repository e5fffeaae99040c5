package magicboard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.util.Objects.requireNonNull;
import static magicboard.testing.Browsers.assertFitsWithoutScrolling;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import magicboard.puzzle.Board;
import magicboard.puzzle.SolutionTable;
import magicboard.testing.TestRoom;

/** What a teacher and pupils do on their pages, by the words that they see. */
final class Classroom {
    private Classroom() {}

    static Locator button(Page page, String name) {
        return page.getByRole(
                AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    static Locator link(Page page, String name) {
        return page.getByRole(
                AriaRole.LINK, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    static void press(Page page, String... buttons) {
        List.of(buttons).forEach(name -> button(page, name).click());
    }

    static void choose(Page page, String option) {
        page.getByRole(AriaRole.RADIO, new Page.GetByRoleOptions().setName(Pattern.compile("^" + option)))
                .check();
    }

    static void confirm(Page page) {
        page.locator("[data-confirm]").click();
    }

    static Locator heading(Page page) {
        return page.locator("h1");
    }

    /** A player's row on the leaderboard. */
    static Locator row(Page page, String name) {
        return page.locator("[data-player]")
                .filter(new Locator.FilterOptions()
                        .setHas(page.getByTitle(name, new Page.GetByTitleOptions().setExact(true))));
    }

    /** Waits for the set-up page to lead to the new room, and returns its code. */
    static String openedCode(Page host) {
        host.waitForURL(Pattern.compile("/host/\\d{8}$"));
        return host.url().substring(host.url().length() - 8);
    }

    static String privateLink(TestRoom room) {
        return "/host/" + room.code() + "#" + room.hostToken();
    }

    static Page joinAs(Page pupil, String name) {
        pupil.getByLabel("Your name").fill(name);
        press(pupil, "Join");
        return pupil;
    }

    static Locator board(Page pupil) {
        return pupil.locator(".round-board magic-board[data-board]");
    }

    static void play(Page pupil, String line) {
        line.chars()
                .forEach(move ->
                        pupil.locator(".round [data-move=" + (char) move + "]").click());
    }

    /** Plays a shortest line from the board on the screen to the goal on the screen. */
    static void solve(Page pupil) {
        Locator goal = pupil.locator(".round-goal magic-board[data-board]");
        play(pupil, SolutionTable.solve(shownOn(board(pupil)), shownOn(goal)));
    }

    private static Board shownOn(Locator board) {
        return Board.parse(requireNonNull(board.getAttribute("data-board")));
    }

    static String downloaded(Page page, String button) throws IOException {
        return Files.readString(page.waitForDownload(() -> press(page, button)).path());
    }

    /** Presses a button that copies, and pastes the result into a field of its own. */
    static String copied(Page page, String button) {
        press(page, button);
        assertThat(page.locator(".toast")).hasText("Copied");
        Page editor = page.context().newPage();
        editor.setContent("<textarea></textarea>");
        editor.locator("textarea").press("ControlOrMeta+v");
        String text = editor.locator("textarea").inputValue();
        editor.close();
        return text;
    }

    /** The host's page never scrolls as a whole, so it is the stage that has to fit. */
    static void assertStageFits(Page host) {
        assertFitsWithoutScrolling(host);
        Object overflow = host.locator(".host-stage")
                .evaluate("e => Math.max(e.scrollHeight - e.clientHeight, e.scrollWidth - e.clientWidth)");
        assertThat(overflow).as("pixels past the edge of the stage").isEqualTo(0);
    }
}
