package magicboard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static magicboard.browser.PageChecks.assertAccessible;
import static magicboard.browser.PageChecks.assertFitsWithoutScrolling;
import static magicboard.testing.Browsers.Screen.PHONE;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.options.ReducedMotion;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import magicboard.testing.TestRoom;
import magicboard.testing.TestSocket;
import org.junit.jupiter.api.Test;

class PlayerRoundTest extends BrowserTest {
    /** Solved by BCA, and by nothing shorter. */
    private static final String ROUND = "{'start':'12345678','goal':'57263184'}";

    @Test
    void aPupilPlaysALessonFromTheCodeToTheFinalReview() {
        TestRoom room = server.open("{'title':'7B','rounds':[" + ROUND + ",{'par':2}]}");
        TestSocket host = room.host();
        TestSocket ben = room.join("Ben");
        PlayerPage ada = joinPage(PHONE, room).join("Ada");
        ada.find("board-sandbox [data-move=A]").tap();
        assertThat(ada.find("board-sandbox magic-board")).hasAttribute("data-board", "87654321");
        assertAccessible(ada.page());

        host.tell("{'type':'start','round':1}");
        ada.hears("Your board: top row 1 2 3 4, bottom row 8 7 6 5. Goal: top row 5 7 2 6, bottom row 4 8 1 3. Par 3.");
        ada.find("[data-move=B]").tap();
        ada.hears("Now top row 4 1 2 3, bottom row 5 8 7 6. 1 move.");
        ada.press("BBA");
        ada.sees("A reset is often the quickest way");
        assertThat(ada.find("[data-play=reset]")).containsClass("primary");
        assertFitsWithoutScrolling(ada.page());
        assertAccessible(ada.page());
        ada.press("urh");
        ada.hears("Hint: play");
        ada.seesMoves(8);

        ada.page().reload();
        ada.seesMoves(8);
        assertThat(ada.board()).isEqualTo("12345678");
        assertThat(ada.find(".hinted")).hasCount(1);

        host.tell("{'type':'pause'}");
        ada.sees("Paused");
        assertThat(ada.find("magic-board")).hasCount(0);
        ada.page().keyboard().press("a");
        host.tell("{'type':'resume'}");
        ada.solve();
        ada.sees("Waiting for the others");
        ada.seesFigures("11", "3", "273");

        ben.solve(1, "");
        assertThat(ada.find(".review-comment"))
                .containsText(Pattern.compile("First slip: B wasted \\d moves?. [AC] was better"));
        assertThat(ada.find("[data-side=own] .move-chip")).hasCount(10);
        assertThat(ada.find("[data-side=own] magic-board")).hasAttribute("data-board", "34127856");
        ada.page().keyboard().press("ArrowLeft");
        ada.hears("B was a best move. 2 to go.");
        assertThat(ada.find("[data-side=shortest] magic-board")).hasAttribute("data-board", "41236785");
        assertThat(ada.find("[data-standings] .you")).hasText(Pattern.compile("2\\s+Ada\\s+You\\s+273"));
        assertAccessible(ada.page());

        host.tell("{'type':'start','round':2}");
        ada.giveUp();
        ada.sees("Not this time");
        host.tell("{'type':'freeze'}");
        host.tell("{'type':'finish'}");
        ada.seesFigures("–", "273");
        host.tell("{'type':'reveal','place':1}");
        ada.seesFigures("2 of 2", "273");
        ada.page().getByLabel("Round 1").check();
        ada.sees("First slip");
        assertAccessible(ada.page());
    }

    @Test
    void tilesLieOnScreenAsTheRulesDrawThem() {
        PlayerPage ada = inRound(options -> options.setReducedMotion(ReducedMotion.REDUCE));
        assertThat(ada.picture()).isEqualTo("1234/8765");
        int moves = 0;
        for (var drawn :
                Map.of("A", "8765/1234", "B", "4123/5876", "C", "1724/8635").entrySet()) {
            ada.press(drawn.getKey());
            ada.seesMoves(++moves);
            assertThat(ada.picture()).isEqualTo(drawn.getValue());
            ada.press("u");
            ada.seesMoves(++moves);
        }
    }

    @Test
    void aRoundInChineseFitsAPhoneAndLoadsInAHundredKilobytes() {
        PlayerPage ada = inRound(options -> options.setLocale("zh-CN"));
        ada.sees("第 1 轮，共 1 轮");
        assertFitsWithoutScrolling(ada.page());
        Object bytes = ada.page().evaluate("""
                () => ["navigation", "resource"].flatMap(type => performance.getEntriesByType(type))
                    .reduce((sum, entry) => sum + entry.encodedBodySize, 0)""");
        assertThat((Integer) bytes).isBetween(20_000, 100_000);
        ada.button("English").click();
        ada.sees("Round 1 of 1");
    }

    private PlayerPage inRound(Consumer<Browser.NewContextOptions> device) {
        TestRoom room = server.open("{'nicknames':true,'rounds':[" + ROUND + "]}");
        PlayerPage player = new PlayerPage(browsers.open(PHONE, "/join/" + room.code(), device));
        player.find("form button").click();
        player.find("board-sandbox").waitFor();
        room.host().tell("{'type':'start','round':1}");
        player.find(PlayerPage.BOARD).waitFor();
        return player;
    }
}
