package magicboard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static magicboard.browser.Classroom.assertStageFits;
import static magicboard.browser.Classroom.choose;
import static magicboard.browser.Classroom.downloaded;
import static magicboard.browser.Classroom.heading;
import static magicboard.browser.Classroom.link;
import static magicboard.browser.Classroom.openedCode;
import static magicboard.browser.Classroom.press;
import static magicboard.browser.Classroom.row;
import static magicboard.browser.PageChecks.assertAccessible;
import static magicboard.browser.PageChecks.screenshot;
import static magicboard.testing.Browsers.Screen.PHONE;
import static magicboard.testing.Browsers.Screen.PROJECTOR;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.FilePayload;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HomeworkTest extends BrowserTest {
    @Test
    void homeworkOutlastsARestartAndClosesOnTime() throws IOException {
        browsers.expectOutage();
        ZoneId zone = ZoneId.of("Asia/Shanghai");
        LocalDate due = LocalDate.now(zone).plusDays(5);
        Page host = browsers.open(PROJECTOR, "/host", options -> options.setTimezoneId(zone.getId()));
        choose(host, "Homework");
        assertThat(host.getByText("cannot reach this server from home")).isVisible();
        host.locator("[name=closesAt]").fill(due + "T18:00");
        press(host, "Open the room");
        String code = openedCode(host);
        assertThat(Instant.parse(server.api()
                        .get("/api/rooms/" + code, null)
                        .path("closesAt")
                        .asString()))
                .isEqualTo(due.atTime(18, 0).atZone(zone).toInstant());

        PlayerPage ada = visit(PHONE, firstLinkOfUploadedClass(host));
        choose(host, "Progress");
        Locator cells = host.locator(".progress-grid tr:has-text('Ada') td:not(.total)");
        press(ada.page(), "Start round 1");
        ada.solveByClicking();
        press(ada.page(), "Next round");
        ada.click("A");
        assertThat(cells.nth(1)).hasText("1/2");

        server.stop();
        server.jump(Duration.ofDays(2));
        server.start();
        ada.page().reload();
        ada.seesMoves(1);
        ada.solveByClicking();
        assertThat(cells.nth(0)).hasText("★ 2/2");
        assertThat(cells.nth(1)).containsText(Pattern.compile("[★✓]"));
        assertThat(host.locator(".progress-grid tbody tr")).hasCount(35);
        assertStageFits(host);
        assertAccessible(host);
        screenshot(host, "host-homework");

        server.jump(Duration.ofDays(5));
        assertThat(heading(host)).hasText("Game over");
        press(host, "Play again");
        link(host, "Choose new settings").click();
        choose(host, "Challenge");
        press(host, "Open the room");
        assertThat(host.locator(".missing")).containsText("Ada");
        assertThat(heading(host)).hasText("Lobby");
        screenshot(host, "host-next-game");
    }

    private static String firstLinkOfUploadedClass(Page host) throws IOException {
        String others = IntStream.rangeClosed(2, 35)
                .mapToObj(number -> "Pupil " + number + ";Blue\r\n")
                .collect(Collectors.joining());
        byte[] file = ("Name;Team\r\nAda;Red\r\n" + others).getBytes(StandardCharsets.UTF_16);
        press(host, "Add a class list");
        host.locator("[type=file]").setInputFiles(new FilePayload("7b.csv", "text/csv", file));
        assertThat(host.locator(".roster-preview li").first()).hasText("Ada Red");
        press(host, "Save the list");

        link(host, "Print or export the cards").click();
        assertThat(host.locator(".join-card qr-code svg")).hasCount(35);
        assertAccessible(host);
        String row = downloaded(host, "Spreadsheet (CSV)").lines().toList().get(1);
        assertThat(row).contains("Ada", host.locator("[data-pin]").first().textContent());
        link(host, "Back to the room").click();
        return row.replaceAll(".*(http://[^\",]+).*", "$1");
    }
}
