package magicboard.roster;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static magicboard.roster.Rosters.read;
import static magicboard.roster.Rosters.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Random;
import magicboard.game.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextRosterTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "Ada King\nBen Ng\nZoë Roy",
                "\n  Ada King \r\n\r\nBen\u00A0Ng\rZoe\u0308 Roy\n\n",
                "1. Ada King\n2) Ben Ng\n3 Zoë Roy",
                "• Ada King\n- Ben Ng\n* Zoë Roy",
                "1.\tAda King\n2.\tBen Ng\n3.\tZoë Roy",
                "Ada King,\nBen Ng,\nZoë Roy",
                "Ada King, Ben Ng, and Zoë Roy",
                "Ada King <ada@example.org>; Ben Ng <ben@example.org>; Zoë Roy <zoe@example.org>",
                "Class 7B\nAda King\nBen Ng\nZoë Roy\nTotal: 3",
                "Students\nName\nAda King\nBen Ng\nNAME\nZoë Roy",
                "S1001,Ada King,F,ada@example.org\nS1002,Ben Ng,M,ben@example.org\nS1003,Zoë Roy,F,",
                "Ada,King\nBen,Ng\nZoë,Roy",
                "Maths,\n,\nAda,King\nBen,Ng\nZoë,Roy",
                "```csv\nName\nAda King\nBen Ng\nZoë Roy\n```",
                "sep=;\nAda;King\nBen;Ng\nZoë;Roy",
                "Surname,Forename\nKing,Ada\nNg,Ben\nRoy,Zoë",
                "Name,Surname\nAda,King\nBen,Ng\nZoë,Roy",
                "Name,Surname\nAda King,King\nBen Ng,Ng\nZoë Roy,Roy",
                "No.,Student's name,Parent name\n1,Ada King,Al\n2,Ben Ng,Bo\n3,Zoë Roy,Cy\n4,,\n5,,"
            })
    void namesAreReadHoweverTheyWereTyped(String text) {
        assertThat(read(text)).containsExactly("Ada King", "Ben Ng", "Zoë Roy");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Name,Team\nAda King,Red\nBen Ng,Blue\nZoë Roy,red",
                "Ada King,Red\nBen Ng,Blue\nZoë Roy,Red",
                "Red\tAda\tKing\nBlue\tBen\tNg\nRed\tZoë\tRoy",
                "Maths, autumn term\n\nTEAM;ID;FIRST_NAME;LAST_NAME\nRed;1;Ada;King\n;;;\nBlue;2;Ben;Ng\nRed;3;Zoë;Roy",
                "\"Name\", \"Group\", \"Note\"\n\"Ada King\", \"Red\", \"a,\nb\"\nBen Ng, Blue\nZoë Roy, Red,,",
                "| Name | Team |\n|---|---|\n| Ada King | Red |\n| Ben Ng | Blue |\n| Zoë Roy | Red |",
                "Name      Team\nAda King  Red\nBen Ng    Blue\nZoë Roy   Red"
            })
    void teamsAreReadHoweverTheTableWasLaidOut(String text) {
        assertThat(read(text)).containsExactly("Ada King/Red", "Ben Ng/Blue", "Zoë Roy/Red");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "王芳、李小明、王伟",
                "王芳，李小明，王伟",
                "王芳 李小明 王伟",
                "1、王芳\n2、李小明\n3、王伟",
                "王,芳\n李,小明\n王,伟",
                "名,姓\n芳,王\n小明,李\n伟,王",
                "First name,Last name\n芳,王\n小明,李\n伟,王",
                "七年级二班名单\n序号，姓　名，性别\n1，王芳，女\n2，李小明，男\n3，王伟，男\n合计，3"
            })
    void chineseNamesHaveTheFamilyNameFirstAndNoSpace(String text) {
        assertThat(read(text)).containsExactly("王芳", "李小明", "王伟");
    }

    @ParameterizedTest
    @ValueSource(strings = {"King, Ada\nNg, Ben", "Name\nKing, Ada\nNg, Ben", "1,\"King, Ada\"\n2,\"Ng, Ben\""})
    void aNameWrittenFamilyFirstStaysAsWritten(String text) {
        assertThat(read(text)).containsExactly("King, Ada", "Ng, Ben");
    }

    @Test
    void aColumnWhoseValuesAllRepeatIsTheTeam() {
        assertThat(read("Ada,Owls\nBen,Foxes\nCy,Owls\nDi,Foxes"))
                .containsExactly("Ada/Owls", "Ben/Foxes", "Cy/Owls", "Di/Foxes");
    }

    @Test
    void oddNamesAreKept() {
        assertThat(read("Sam\nSam\n=1+1\nO'Neil\nCy \"Ace\" Li"))
                .containsExactly("Sam", "Sam", "=1+1", "O'Neil", "Cy \"Ace\" Li");
        assertThat(read("Ada,King\nBen,Last\nCy,House")).containsExactly("Ada King", "Ben Last", "Cy House");
        assertThat(read("1001\n1002")).containsExactly("1001", "1002");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkNamesTheEncoding(String charset) {
        assertThat(read("\uFEFF姓名\t小组\r\n王芳\t一组\r\nZoë\t\r\n".getBytes(Charset.forName(charset))))
                .containsExactly("王芳/一组", "Zoë");
    }

    @Test
    void otherEncodingsAreRefusedNotGuessed() {
        assertThat(refusal("Ada\r\nZoë\r\n".getBytes(Charset.forName("windows-1252"))))
                .hasMessageStartingWith("Line 2 is not UTF-8");
        assertThat(refusal("姓名\n王芳".getBytes(Charset.forName("GBK")))).hasMessageStartingWith("Line 1 is not UTF-8");
        assertThat(refusal("Ada\nBen".getBytes(UTF_16LE)).reason()).isEqualTo(RosterReason.ROSTER_NOT_TEXT);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    Name,Team                          | ROSTER_EMPTY           |
                    %PDF-1.7                           | ROSTER_NOT_TEXT        |
                    Morgan, Taylor                     | ROSTER_UNCLEAR_COLUMNS | 1
                    Ada,Ben,Cy~Di,Ed,Flo               | ROSTER_UNCLEAR_COLUMNS | 1
                    Ada King,Ben Ng~Cy Li,Di Wu        | ROSTER_UNCLEAR_COLUMNS | 1
                    Ada,Fox~Ben,Owl~Cy,Fox             | ROSTER_UNCLEAR_COLUMNS | 1
                    Who,Team~Ada,Red                   | ROSTER_NO_NAME_COLUMN  | 1
                    Team~Red~Blue                      | ROSTER_NO_NAME_COLUMN  | 1
                    Name,Team,Name~Ada,Red,Ben         | ROSTER_REPEATED_COLUMN | 1
                    Al~Bo~Cy~Di~Ed~Name~Flo            | ROSTER_LATE_HEADER     | 6
                    Name,Team~Ada,Red~Ng, Ben,Red      | ROSTER_EXTRA_CELLS     | 3
                    Name,Team~Ada,Red~~,Red            | ROSTER_NAME_MISSING    | 4
                    Name,Note~Ada,~Ben,"new~Cy,        | ROSTER_OPEN_QUOTE      | 3
                    Ada~"Ben~Cy"~Di                    | ROSTER_LINE_BREAK      | 2
                    Ada~???                            | ROSTER_NAME_LOST       | 2
                    Name~Ada~#REF!                     | ROSTER_NAME_LOST       | 3
                    """)
    void whatIsUnclearIsRefusedWithItsLine(String text, RosterReason reason, String line) {
        Refusal refusal = refusal(text.replace('~', '\n'));
        assertThat(refusal.reason()).isEqualTo(reason);
        assertThat(refusal.args().stream().findFirst().orElse(null)).isEqualTo(line);
    }

    @Test
    void limitsAreExact() {
        assertThat(read("Name\n" + "Ada\n".repeat(5_000))).hasSize(5_000);
        for (String tooMany : List.of("Ada\n".repeat(5_001), "Ada\n".repeat(200_000), "Ada,".repeat(200_000))) {
            assertThat(refusal(tooMany).reason()).isEqualTo(RosterReason.ROSTER_TOO_MANY);
        }
        assertThat(read("a".repeat(60))).hasSize(1);
        assertThat(refusal("Ada\n" + "a".repeat(61)).args()).containsExactly("2", "60");
    }

    @Test
    void anyTextGivesPupilsOrARosterRefusal() {
        List<String> pieces = List.of(
                "Name", "Team", "姓", "名", "Ada", "Red", "王芳", "1", ".", ",", ",", ";", "\t", "\n", "\n", "\r", "\"",
                " ", "、", "\u200B", "\u202E", "Total", "-", "<a@b>");
        Random random = new Random(1);
        for (int i = 0; i < 3_000; i++) {
            String text = String.join(
                    "",
                    random.ints(random.nextInt(16), 0, pieces.size())
                            .mapToObj(pieces::get)
                            .toList());
            try {
                assertThat(read(text)).as(text).isNotEmpty();
            } catch (Refusal refusal) {
                assertThat(refusal.reason()).as(text).isInstanceOf(RosterReason.class);
            }
        }
    }
}
