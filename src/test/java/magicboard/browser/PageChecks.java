package magicboard.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ReducedMotion;
import com.microsoft.playwright.options.ScreenshotAnimations;
import java.nio.file.Path;
import java.util.List;

/** What is asked of every screen: that it is accessible, that it fits, and a picture of it. */
final class PageChecks {
    // Preloading would copy the stylesheets inline, which the content security policy refuses.
    private static final String RUN_AXE = """
            axe.run({ preload: false, resultTypes: ["violations"] }).then(({ violations }) =>
              violations.flatMap((rule) => rule.nodes.map((node) => `${rule.id}: ${node.html} ${node.failureSummary}`)))""";

    private PageChecks() {}

    /** Runs axe on the page as it stands, in the light theme and the dark. */
    static void assertAccessible(Page page) {
        if ("undefined".equals(page.evaluate("typeof axe"))) {
            page.evaluate(AxeBuilder.getAxeScript());
        }
        for (ColorScheme theme : List.of(ColorScheme.DARK, ColorScheme.LIGHT)) {
            // Colours in mid-transition would be measured as they are.
            page.emulateMedia(
                    new Page.EmulateMediaOptions().setColorScheme(theme).setReducedMotion(ReducedMotion.REDUCE));
            page.evaluate(
                    "() => document.getAnimations().filter(a => a.effect.getComputedTiming().endTime < Infinity).forEach(a => a.finish())");
            List<?> violations = (List<?>) page.evaluate(RUN_AXE);
            assertThat(violations).as("axe on %s, %s", page.url(), theme).isEmpty();
        }
        page.emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(null));
    }

    static void assertFitsWithoutScrolling(Page page) {
        Object overflow = page.evaluate(
                "() => Math.max(document.documentElement.scrollHeight - innerHeight, document.documentElement.scrollWidth - innerWidth)");
        assertThat((Integer) overflow)
                .as("pixels past the edge of %s", page.url())
                .isLessThanOrEqualTo(0);
    }

    /** Saves the viewport as target/screenshots/NAME.png, for a person to look at. */
    static void screenshot(Page page, String name) {
        page.screenshot(new Page.ScreenshotOptions()
                .setPath(Path.of("target", "screenshots", name + ".png"))
                .setAnimations(ScreenshotAnimations.DISABLED));
    }
}
