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
    static final String BOARD = ".round-board magic-board";
    static final String GOAL = ".round-goal magic-board";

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
        find("[data-confirm]").click();
    }

    void giveUp() {
        button("Give up").click();
        find("[data-confirm]").click();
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

    void sees(String text) {
        assertThat(find("main")).containsText(text);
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
