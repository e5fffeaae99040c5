package magicboard.server;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonTypeName;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import magicboard.game.ErrorCode;
import magicboard.game.Settings;
import magicboard.protocol.CloseCode;
import magicboard.protocol.MessageReader;
import magicboard.protocol.ServerMessage;
import magicboard.protocol.Wire;
import magicboard.testing.TestServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Keeps docs/protocol.md and docs/rules.md in step with the code. */
class ProtocolPageTest {
    @RegisterExtension
    final TestServer server = new TestServer();

    private static List<String> found(String page, String pattern) throws IOException {
        return Pattern.compile(pattern)
                .matcher(Files.readString(Path.of("docs", page)))
                .results()
                .map(match -> match.group(1))
                .distinct()
                .toList();
    }

    @Test
    void itListsEveryRouteAndNoOther() throws IOException {
        Stream<String> pages =
                found("protocol.md", "`(/(?!ws/)[^` ]*)`").stream().map(path -> "GET " + path);
        Stream<String> calls = found("protocol.md", "(?m)^\\| `((?:GET|POST|DELETE) /[^`]*)`").stream();

        assertThat(Stream.concat(pages, calls).distinct())
                .containsExactlyInAnyOrderElementsOf(
                        Routes.of(server.application().server()).stream()
                                .filter(route -> !route.endsWith("<path>"))
                                .toList());
    }

    @Test
    void itListsEveryMessageErrorCodeAndCloseCode() throws IOException {
        assertThat(found("protocol.md", "`\\{\"type\":\"(\\w+)\""))
                .containsExactlyInAnyOrderElementsOf(MessageReader.types());
        assertThat(found("protocol.md", "\\*\\*`(\\w+)`\\*\\*"))
                .containsExactlyInAnyOrderElementsOf(Stream.of(ServerMessage.class.getPermittedSubclasses())
                        .map(type -> requireNonNull(type.getAnnotation(JsonTypeName.class))
                                .value())
                        .toList());
        assertThat(found("protocol.md", "`(\\w+)`(?=(?:, `\\w+`)* \\| [45]\\d\\d \\|)"))
                .containsExactlyInAnyOrderElementsOf(Stream.of(ErrorCode.values())
                        .map(code -> Wire.JSON.convertValue(code, String.class))
                        .toList());
        assertThat(found("protocol.md", "(?m)^\\| (\\d{4}) \\|"))
                .containsAll(Stream.of(CloseCode.values())
                        .map(code -> "" + code.number())
                        .toList());
    }

    @Test
    void theRulesListEverySetting() throws IOException {
        assertThat(found("rules.md", "(?m)^\\| `([a-z]\\w+)` \\|"))
                .containsExactlyInAnyOrderElementsOf(Stream.of(Settings.class.getRecordComponents())
                        .map(setting -> setting.getName())
                        .filter(name -> !name.equals("kind"))
                        .toList());
    }
}
