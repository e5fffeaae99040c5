package magicboard.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import com.code_intelligence.jazzer.mutation.annotation.NotNull;
import java.util.stream.Stream;
import magicboard.game.Name;
import magicboard.game.Refusal;
import magicboard.game.Settings;
import magicboard.puzzle.SolutionTable;
import magicboard.testing.Site;
import org.junit.jupiter.params.provider.MethodSource;

/** A parser gives a sound value or a refusal, whatever it is fed. The suite replays the seeds and all past findings. */
class ProtocolFuzzTest {
    private static Stream<byte[]> bytes(String... seeds) {
        return Stream.of(seeds).map(seed -> Site.json(seed).getBytes(UTF_8));
    }

    /** A refusal is an answer too, as long as it can be sent. */
    private static void unlessRefused(Runnable reading) {
        try {
            reading.run();
        } catch (Refusal refusal) {
            assertThat(Wire.JSON.writeValueAsBytes(Problem.of(refusal))).hasSizeLessThan(2_000);
        }
    }

    static Stream<byte[]> messageSeeds() {
        String fields = "','round':1,'seq':2,'move':'A','token':'t','player':'p1','name':'Zoë','team':'Red','on':true,"
                + "'seconds':30,'par':4,'teams':2,'place':1,'offset':50}";
        return MessageReader.types().stream().flatMap(type -> bytes("{'type':'" + type + fields));
    }

    @MethodSource("messageSeeds")
    @FuzzTest
    void messages(byte @NotNull [] input) {
        ClientMessage message = MessageReader.read(new String(input, UTF_8));
        String refused = ServerMessage.Refused.of(message.outOfPlace(), message).encode();
        assertThat(Wire.JSON.readTree(refused).path("message").asString())
                .isNotBlank()
                .hasSizeLessThan(500);
    }

    static Stream<byte[]> settingsSeeds() {
        return bytes(
                "{'title':'7B','rounds':[{'par':3},{},{'start':'12345678','goal':'82754631'}],'roundSeconds':60,'hints':1}",
                "{'pace':'self','closesAt':'2031-01-31T18:00:00+08:00','boards':'same','undo':'free','personalLinks':true}",
                "{'pace':'auto','lateJoin':'ask','tiebreak':'time','nicknames':true}",
                "{'hints':1e999999999999,'pace':'self','closesAt':'+999999999-12-31T23:59:59Z'}");
    }

    @MethodSource("settingsSeeds")
    @FuzzTest
    void settings(byte @NotNull [] input) {
        unlessRefused(() -> {
            Settings settings = SettingsReader.read(Fields.parse(input));
            assertThat(settings.rounds()).hasSizeBetween(1, Settings.MAX_ROUNDS);
            assertThat(settings.hints()).isBetween(0, SolutionTable.MAX_PAR - 1);
        });
    }

    static Stream<byte[]> digitSeeds() {
        return bytes("82754631", "12345677", "4829 1307", "４８２９－１３０７");
    }

    @MethodSource("digitSeeds")
    @FuzzTest
    void boardsAndRoomCodes(byte @NotNull [] input) {
        String typed = new String(input, UTF_8);
        RoomCode.parse(typed).ifPresent(code -> assertThat(code).matches("[0-9]{8}"));
        unlessRefused(() -> {
            assertThat(Fields.board("start", typed)).hasToString(typed);
            assertThat(typed.chars().sorted().toArray())
                    .isEqualTo("12345678".chars().toArray());
        });
    }

    static Stream<byte[]> nameSeeds() {
        return bytes(" Sam  Lee ", "Zoe\u0308", "Ｓａｍ", "王芳", "\u202Eab\u200D\uFE0F", "👩‍🏫".repeat(20));
    }

    @MethodSource("nameSeeds")
    @FuzzTest
    void names(byte @NotNull [] input) {
        unlessRefused(() -> {
            Name name = Name.typed(new String(input, UTF_8));
            assertThat(name.text()).isNotBlank().doesNotContainPattern("[\\p{Cc}\\u202A-\\u202E]");
            assertThat(name.numbered(5_000).text().codePoints().count()).isLessThanOrEqualTo(Name.MAX_LENGTH);
            assertThat(Name.typed(name.text())).as("typed again").isEqualTo(name);
        });
    }
}
