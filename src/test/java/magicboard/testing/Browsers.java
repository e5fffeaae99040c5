package magicboard.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Clock;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Devices in one shared headless Chromium. They reach the server as a classroom would: by plain HTTP, under a name
 * that is not localhost. A test fails if any page logs an error that it has not said it expects. Register it after
 * the server, with {@code @RegisterExtension @Order(2)} to the server's {@code @Order(1)}.
 */
public final class Browsers implements AfterEachCallback {
    private static final String HOST = "classroom.test";
    private static final int PATIENCE_MS = 20_000;
    // Playwright's clock would hold frames back too.
    private static final String KEEP_FRAMES = """
            for (const name of ["requestAnimationFrame", "cancelAnimationFrame"]) {
              const real = window[name].bind(window);
              Object.defineProperty(window, name, { get: () => real, set() {} });
            }""";

    public enum Screen {
        PHONE(360, 640),
        PHONE_SIDEWAYS(568, 280),
        LAPTOP(1366, 768),
        PROJECTOR(1280, 720);

        private final int width;
        private final int height;

        Screen(int width, int height) {
            this.width = width;
            this.height = height;
        }
    }

    private final Site site;
    private final List<BrowserContext> devices = new ArrayList<>();
    private final List<String> errors = new ArrayList<>();
    private final List<String> expectedErrors = new ArrayList<>();

    public Browsers(Site site) {
        this.site = site;
        PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MS);
    }

    public String origin() {
        return originOf(site);
    }

    public static String originOf(Site site) {
        return "http://" + HOST + ":" + site.port();
    }

    /** A new device, with storage of its own, showing this path in English. */
    public Page open(Screen screen, String path) {
        return open(screen, path, options -> {});
    }

    public Page open(Screen screen, String path, Consumer<Browser.NewContextOptions> adjust) {
        Page page = device(screen, adjust);
        page.navigate(path);
        return page;
    }

    public Page device(Screen screen) {
        return device(screen, options -> {});
    }

    /** A new device with a blank tab. More tabs come from {@code page.context().newPage()}. */
    public Page device(Screen screen, Consumer<Browser.NewContextOptions> adjust) {
        Browser.NewContextOptions options = new Browser.NewContextOptions()
                .setBaseURL(origin())
                .setViewportSize(screen.width, screen.height)
                .setHasTouch(screen == Screen.PHONE)
                .setLocale("en-GB");
        adjust.accept(options);
        BrowserContext device = Chromium.shared().newContext(options);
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

    /** For a test that stops the server under a page, whose requests may then meet it at any stage of stopping. */
    public void expectOutage() {
        expectedErrors.addAll(
                List.of("WebSocket connection", "ERR_CONNECTION_", "ERR_EMPTY_RESPONSE", "status of 503"));
    }

    /**
     * Before the page loads: stops its clock at this time, so that a timer fires only when the test moves the clock on.
     * Frames are still drawn. Axe needs the clock to run.
     */
    public static void stopClock(Page page, Instant time) {
        page.context().addInitScript(KEEP_FRAMES);
        page.clock().install(new Clock.InstallOptions().setTime(0L));
        page.clock().pauseAt(time.toEpochMilli());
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
