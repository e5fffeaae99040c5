package magicboard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static magicboard.testing.Browsers.Screen.LAPTOP;
import static magicboard.testing.Browsers.Screen.PHONE;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class RaceTest extends BrowserTest {
    @Test
    void aRaceIsOneClickAwayAndItsRematchKeepsEverySeat() {
        PlayerPage ada = visit(LAPTOP, "/");
        ada.button("Race friends").click();
        ada.join("Ada").button("Copy link").click();
        assertThat(ada.find("qr-code svg")).isVisible();

        // The copied link is pasted where a friend would type the code.
        PlayerPage ben = visit(PHONE, "/");
        ben.page().getByLabel("Room code").press("ControlOrMeta+v");
        assertThat(ben.page().getByLabel("Room code")).hasValue(ada.page().url());
        ben.button("Join").click();
        ben.join("Ben");
        ada.button("Start with 2 players").waitFor();
        server.stopClock();

        for (int game = 1; game <= 2; game++) {
            ada.button("Start with 2 players").click();
            for (int round = 1; round <= 3; round++) {
                ada.seesRound(round, 3);
                ada.solve();
                ben.giveUp();
                ben.sees(round < 3 ? "Next round in" : "Final results in");
                server.pass(Duration.ofSeconds(10));
            }
            ada.seesFigures("1 of 2", "3,000");
            ben.seesFigures("2 of 2", "0");
            if (game == 1) {
                ada.button("Rematch").click();
                ben.sees("You’re in, Ben!");
                ada.page().reload();
            }
        }
        assertThat(ben.find("[data-season] li").first()).hasText(Pattern.compile("Ada\\s+3,000 \\+ 3,000\\s+6,000"));
    }
}
