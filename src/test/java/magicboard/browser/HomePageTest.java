package magicboard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static magicboard.browser.PageChecks.assertAccessible;
import static magicboard.testing.Browsers.Screen.PHONE;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.util.List;
import org.junit.jupiter.api.Test;

class HomePageTest extends BrowserTest {
    @Test
    void aCodeLeadsToItsRoomHoweverItIsTyped() {
        browsers.expectErrors("404");
        String code = server.open("{'title':'7B'}").code();
        PlayerPage visitor = visit(PHONE, "/");
        typeCode(visitor, "4829");
        visitor.sees("A room code has eight digits.");
        typeCode(visitor, code.substring(0, 7) + (code.endsWith("0") ? "1" : "0"));
        visitor.sees("No room has this code.");
        String fullWidth = code.chars()
                .collect(
                        StringBuilder::new,
                        (text, digit) -> text.appendCodePoint(digit - '0' + '０'),
                        StringBuilder::append)
                .toString();
        for (String typed : List.of(code.replaceFirst("....", "$0 "), code.replaceFirst("....", "$0-"), fullWidth)) {
            visitor.page().navigate("/");
            typeCode(visitor, typed);
            assertThat(visitor.find("h1")).hasText("7B");
        }
        assertAccessible(visitor.page());
        visitor.join("Ada").page().navigate("/");
        visitor.page().getByText("Back to your game as Ada").click();
        visitor.sees("You’re in, Ada!");
    }

    @Test
    void itOffersOnlyWhatTheServerAllows() {
        server.restartWith("--reserve-hosting", "--open-explorer");
        PlayerPage visitor = visit(PHONE, "/");
        visitor.sees("only teachers can host");
        assertThat(visitor.find(".way:visible b"))
                .hasText(new String[] {"Learn in a minute", "Practice", "Daily puzzle", "Explorer"});
    }

    @Test
    void itLoadsOnAnOriginThatIsNotSecure() {
        Page page = browsers.open(PHONE, "/");

        page.locator("main").waitFor();
        assertThat(page.evaluate("isSecureContext")).isEqualTo(false);
        assertAccessible(page);
    }

    private static void typeCode(PlayerPage visitor, String typed) {
        visitor.page().getByLabel("Room code").fill(typed);
        visitor.page().keyboard().press("Enter");
    }
}
