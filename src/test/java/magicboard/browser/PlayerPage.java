package magicboard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.util.Locale;
import magicboard.puzzle.Board;
import magicboard.puzzle.SolutionTable;

/** What a player does and sees, on any page that has a board to play. */
record PlayerPage(Page page) {
    static final String BOARD = ".round-board magic-board[data-board]";
    private static final String GOAL = ".round-goal magic-board[data-board]";

    Locator find(String selector) {
        return page.locator(selector);
    }

    Locator button(String name) {
        return page.getByRole(AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name));
    }

    PlayerPage join(String name) {
        page.getByLabel("Your name").fill(name);
        page.keyboard().press("Enter");
        seesInHeader(name);
        return this;
    }

    void signOut(String warning) {
        button("Not you?").click();
        assertThat(find("dialog")).containsText(warning);
        Classroom.confirm(page);
    }

    void giveUp() {
        button("Give up").click();
        Classroom.confirm(page);
    }

    /** Presses these keys, once a board is there to play. */
    void press(String keys) {
        find(BOARD).waitFor();
        page.keyboard().type(keys.toLowerCase(Locale.ROOT));
    }

    String board() {
        return requireNonNull(find(BOARD).getAttribute("data-board"));
    }

    String goal() {
        return requireNonNull(find(GOAL).getAttribute("data-board"));
    }

    String shortestLine() {
        return SolutionTable.solve(Board.parse(board()), Board.parse(goal()));
    }

    void solve() {
        press(shortestLine());
    }

    /** Plays these moves by their buttons. */
    void click(String line) {
        line.chars()
                .forEach(move -> find(".round [data-move=" + (char) move + "]").click());
    }

    void solveByClicking() {
        click(shortestLine());
    }

    /** The digits as the eye finds them: the upper row and then the lower, each from the left. */
    String picture() {
        Object digits = find(BOARD).evaluate("""
                board => {
                  const frame = board.getBoundingClientRect();
                  return [0.25, 0.75].map(y => [0.125, 0.375, 0.625, 0.875].map(x => document
                      .elementFromPoint(frame.left + x * frame.width, frame.top + y * frame.height)
                      .closest("[data-tile]").textContent.trim()).join("")).join("/");
                }""");
        return String.valueOf(digits);
    }

    void sees(String text) {
        assertThat(find("main")).containsText(text);
    }

    /** A solved board lingers, so a page must have reached the new round before its board is read. */
    void seesRound(int round, int rounds) {
        assertThat(find(".round h1")).hasText("Round " + round + " of " + rounds);
    }

    void seesInHeader(String text) {
        assertThat(find("header")).containsText(text);
    }

    void seesMoves(int moves) {
        assertThat(find("[data-moves]")).hasText(String.valueOf(moves));
    }

    /** The figures of the outcome, such as moves, par and points. */
    void seesFigures(String... figures) {
        assertThat(find(".outcome dd")).hasText(figures);
    }

    void hears(String text) {
        assertThat(find("[aria-live]")).containsText(text);
    }
}
