package magicboard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static magicboard.browser.PageChecks.assertAccessible;
import static magicboard.browser.PageChecks.assertFitsWithoutScrolling;
import static magicboard.browser.PageChecks.screenshot;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import magicboard.testing.TestRoom;

/** What a teacher does on the pages, by the words that they see. */
final class Classroom {
    // A toast goes by itself, so looking for it afterwards could be too late.
    private static final String NOTE_TOASTS = """
            () => {
              const seen = (window.toasts = []);
              new MutationObserver((changes) => changes.flatMap((change) => [...change.addedNodes])
                  .filter((node) => node.classList?.contains("toast"))
                  .forEach((toast) => seen.push(toast.textContent))).observe(document.body, { childList: true, subtree: true });
            }""";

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

    static String downloaded(Page page, String button) throws IOException {
        return Files.readString(page.waitForDownload(() -> press(page, button)).path());
    }

    /** Presses a button that copies, and pastes the result into a field of its own. */
    static String copied(Page page, String button) {
        page.evaluate(NOTE_TOASTS);
        press(page, button);
        assertThat(page.evaluate("toasts")).isEqualTo(List.of("Copied"));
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

    static Locator rows(Page page) {
        return page.locator("[data-player]");
    }

    /** And saves a picture of it. */
    static void assertFitsAndIsAccessible(Page screen, String picture) {
        assertAccessible(screen);
        assertFitsWithoutScrolling(screen);
        screenshot(screen, "big-screen-" + picture);
    }
}
