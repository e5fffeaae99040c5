package magicboard.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.google.common.base.Splitter;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ReducedMotion;
import com.microsoft.playwright.options.ScreenshotAnimations;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Devices in one shared headless Chromium. They reach the server as a classroom would: by plain HTTP, under a name
 * that is not localhost. A test fails if any page logs an error that it has not said it expects. Register it after
 * the server, with {@code @RegisterExtension @Order(2)} to the server's {@code @Order(1)}.
 */
public final class Browsers implements AfterEachCallback {
    public static final String HOST = "classroom.test";
    private static final int PATIENCE_MS = 20_000;
    // Preloading would copy the stylesheets inline, which the content security policy refuses.
    private static final String RUN_AXE = """
            axe.run({ preload: false, resultTypes: ["violations"] }).then(({ violations }) =>
              violations.flatMap((rule) => rule.nodes.map((node) => `${rule.id}: ${node.html} ${node.failureSummary}`)))""";

    public enum Screen {
        PHONE(360, 640),
        PHONE_SIDEWAYS(568, 280),
        LAPTOP(1366, 768),
        PROJECTOR(1280, 720),
        LARGE_PROJECTOR(1920, 1080);

        private final int width;
        private final int height;

        Screen(int width, int height) {
            this.width = width;
            this.height = height;
        }
    }

    private static @Nullable Browser chromium;

    private final Site site;
    private final List<BrowserContext> devices = new ArrayList<>();
    private final List<String> errors = new ArrayList<>();
    private final List<String> expectedErrors = new ArrayList<>();

    public Browsers(Site site) {
        this.site = site;
    }

    private static synchronized Browser chromium() {
        if (chromium == null) {
            Playwright playwright = Playwright.create(
                    new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
            Runtime.getRuntime().addShutdownHook(new Thread(playwright::close));
            PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MS);
            // No other name resolves, so a page that loads anything from elsewhere fails.
            String hosts =
                    "--host-resolver-rules=MAP *.test 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1";
            chromium = playwright
                    .chromium()
                    .launch(new BrowserType.LaunchOptions()
                            .setExecutablePath(executable())
                            .setArgs(List.of(hosts, "--disable-quic", "--no-proxy-server")));
        }
        return chromium;
    }

    private static Path executable() {
        Stream<Path> chosen = Stream.ofNullable(System.getenv("CHROMIUM")).map(Path::of);
        Stream<Path> onPath = Splitter.on(File.pathSeparator)
                .splitToStream(System.getenv("PATH"))
                .flatMap(folder -> Stream.of("chromium", "chromium-browser", "google-chrome")
                        .map(name -> Path.of(folder, name)));
        return Stream.concat(chosen, onPath)
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("Install Chromium, or set CHROMIUM to its path."));
    }

    public String origin() {
        return "http://" + HOST + ":" + site.port();
    }

    /** A new device, with storage of its own, showing this path in English. */
    public Page open(Screen screen, String path) {
        Page page = device(screen, options -> {});
        page.navigate(path);
        return page;
    }

    /** A new device with a blank tab. More tabs come from {@code page.context().newPage()}. */
    public Page device(Screen screen, Consumer<Browser.NewContextOptions> adjust) {
        Browser.NewContextOptions options = new Browser.NewContextOptions()
                .setBaseURL(origin())
                .setViewportSize(screen.width, screen.height)
                .setHasTouch(screen == Screen.PHONE)
                .setLocale("en-GB");
        adjust.accept(options);
        BrowserContext device = chromium().newContext(options);
        devices.add(device);
        device.setDefaultTimeout(PATIENCE_MS);
        device.onWebError(error -> errors.add(error.error()));
        device.onConsoleMessage(message -> {
            if (message.type().equals("error")) {
                errors.add(message.text() + " at " + message.location());
            }
        });
        return device.newPage();
    }

    /** For a test that causes a refusal or an outage, which Chromium logs whatever the page does. */
    public void expectErrors(String containing) {
        expectedErrors.add(containing);
    }

    /** Runs axe on the page as it stands, in the light theme and the dark. */
    public static void assertAccessible(Page page) {
        page.evaluate(AxeBuilder.getAxeScript());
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

    public static void assertFitsWithoutScrolling(Page page) {
        Object overflow = page.evaluate(
                "() => Math.max(document.documentElement.scrollHeight - innerHeight, document.documentElement.scrollWidth - innerWidth)");
        assertThat((Integer) overflow)
                .as("pixels past the edge of %s", page.url())
                .isLessThanOrEqualTo(0);
    }

    /** Saves the viewport as target/screenshots/NAME.png, for a person to look at. */
    public static void screenshot(Page page, String name) {
        page.screenshot(new Page.ScreenshotOptions()
                .setPath(Path.of("target", "screenshots", name + ".png"))
                .setAnimations(ScreenshotAnimations.DISABLED));
    }

    @Override
    public void afterEach(ExtensionContext context) {
        devices.forEach(BrowserContext::close);
        assertThat(errors)
                .as("console errors")
                .filteredOn(error -> expectedErrors.stream().noneMatch(error::contains))
                .isEmpty();
    }
}
