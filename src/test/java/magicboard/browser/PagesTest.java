package magicboard.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import magicboard.testing.Browsers;
import magicboard.testing.TestServer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class PagesTest {
    @RegisterExtension
    @Order(1)
    final TestServer server = new TestServer();

    @RegisterExtension
    @Order(2)
    final Browsers browsers = new Browsers(server);

    @Test
    void theHomePageLoadsOnAnOriginThatIsNotSecure() {
        Page page = browsers.open(Browsers.Screen.PHONE, "/");

        page.locator("main").waitFor();
        assertThat(page.evaluate("isSecureContext")).isEqualTo(false);
        Browsers.assertAccessible(page);
    }
}
