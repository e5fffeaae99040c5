package magicboard.roster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import com.code_intelligence.jazzer.mutation.annotation.NotNull;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import magicboard.game.Pupil;
import magicboard.game.Refusal;
import magicboard.game.play.Enrolment;
import org.junit.jupiter.params.provider.MethodSource;

/** Any bytes give a class list that can be seated, or a refusal. The suite replays the seeds and all past findings. */
class RosterFuzzTest {
    private static final String SHEET = "<row r='1'><c r='A1' t='inlineStr'><is><t>Name</t></is></c></row>"
            + "<row r='2'><c r='A2' t='s'><v>0</v></c><c r='B2'><v>2.5</v></c><c t='b'><v>1</v></c></row>"
            + "<row><c r='A3' t='str'><f t='array' ref='A3:A4' si='0'>B1</f><v>Ben</v></c></row>";

    private static void check(byte[] file) {
        try {
            List<Pupil> pupils = Enrolment.distinct(RosterReader.read(file));
            assertThat(pupils).hasSizeBetween(1, RosterReader.MAX_PUPILS);
            assertThat(pupils.stream().map(pupil -> pupil.name().key())).doesNotHaveDuplicates();
        } catch (Refusal refusal) {
            assertThat(refusal.reason()).isInstanceOf(RosterReason.class);
            assertThat(refusal.getMessage()).hasSizeLessThan(1_000);
        }
    }

    static Stream<byte[]> fileSeeds() throws IOException {
        Stream<String> texts = Stream.of(
                "\uFEFFName,Team\r\n\"Lee, Sam\",Red\r\nZoë,\r\n",
                "sep=;\nLast name;First name;Group\nLee;Sam;1\n",
                "序号\t姓名\t小组\n1\t王芳\t一\n",
                "1. Ada\n2. Ada\n- Ben, Cy\n");
        return Stream.concat(texts.map(text -> text.getBytes(UTF_8)), Stream.of(WorkbookRosterTest.workbook(SHEET)));
    }

    @MethodSource("fileSeeds")
    @FuzzTest
    void files(byte @NotNull [] input) {
        check(input);
    }

    static Stream<byte[]> sheetSeeds() {
        return Stream.of(SHEET.getBytes(UTF_8));
    }

    // A fuzzer seldom gets through a zip file's compression, so this one is handed the XML inside.
    @MethodSource("sheetSeeds")
    @FuzzTest
    void sheets(byte @NotNull [] input) throws IOException {
        check(WorkbookRosterTest.workbook(new String(input, UTF_8)));
    }
}
