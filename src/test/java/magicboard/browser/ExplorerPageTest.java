package magicboard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static magicboard.browser.PageChecks.assertAccessible;
import static magicboard.testing.Browsers.Screen.LAPTOP;
import static magicboard.testing.Browsers.Screen.PHONE;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import magicboard.testing.Site;
import org.junit.jupiter.api.Test;

class ExplorerPageTest extends BrowserTest {
    @Test
    void aTeacherSeesHowAnyPairIsSolved() {
        Page page = browsers.open(LAPTOP, "/explore#key=" + Site.TEACHER_KEY);

        assertThat(page.locator(".solution")).hasText("ACBBBCBBCBCBCABB");
        assertThat(page.url()).doesNotContain(Site.TEACHER_KEY);
        assertThat(page.locator(".layer-chart .found")).hasAttribute("aria-label", "Layer 16: 5,620");
        assertThat(page.locator("[data-step=rename] magic-board").last()).hasAttribute("data-board", "51234876");
        assertThat(page.locator(".rank-table tfoot td")).hasText("20,165");
        assertThat(page.locator(".method .stat")).hasText(new String[] {"21,295", "1,254", "1"});
        assertAccessible(page);

        page.locator("[name=start]").fill("12345677");
        assertThat(page.locator("#start-problem")).hasText("7 is there twice. Use each digit once.");
        page.locator("[name=start]").fill("１２３４ ５６７８");
        page.locator("[name=goal]").fill("4123-6785");
        assertThat(page.locator(".solution")).hasText("B");
        page.getByText("Swap them").click();
        assertThat(page.locator(".solution")).hasText("BBB");

        page.reload();
        assertThat(page.locator(".solution")).hasText("BBB");
        page.locator("[name=goal]").fill("41236785");
        assertThat(page.locator("[data-step=answer]")).containsText("The start is already the goal.");
    }

    @Test
    void othersAreToldHowToGetInUnlessItIsOpenToAll() {
        Page page = browsers.open(PHONE, "/explore");
        Locator key = page.getByLabel("Teacher link or key");
        key.fill("a-guess");
        key.press("Enter");
        assertThat(page.locator(".field-error")).hasText("That is not this server's teacher key.");
        assertAccessible(page);

        key.fill(browsers.origin() + "/host#key=" + Site.TEACHER_KEY + " ");
        key.press("Enter");
        assertThat(page.locator(".solution")).isVisible();
        assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(360);

        server.restartWith("--open-explorer");
        Page visitor = browsers.open(PHONE, "/explore?start=12345678&goal=82754631");
        assertThat(visitor.locator(".solution")).hasText("AC");
    }
}
