package magicboard.roster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static magicboard.roster.RosterReason.ROSTER_BAD_XLSX;
import static magicboard.roster.RosterReason.ROSTER_OLD_XLS;
import static magicboard.roster.RosterReason.ROSTER_XLSX_TOO_LARGE;
import static magicboard.roster.Rosters.read;
import static magicboard.roster.Rosters.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import magicboard.game.Refusal;
import org.junit.jupiter.api.Test;

class WorkbookRosterTest {
    private static final String CLASS_LIST = row("Name", "Team") + row("Zoë", "Red") + row("王芳", "");

    @Test
    void textNumbersFormulasAndGapsAreRead() throws IOException {
        String ada = "<row r='9'><c r='A9' t='s'><v>0</v></c><c r='B9'><v>2</v></c><c r='F9'><v>0.5</v></c></row>";
        String ben = "<row r='10'><c r='A10' t='str'><f>Other!A1</f><v>Ben</v></c></row>";
        assertThat(read(workbook(row("Maths") + "<row/>" + CLASS_LIST + ada + ben)))
                .containsExactly("Zoë/Red", "王芳", "Ada/2", "Ben");
    }

    @Test
    void theOnlySheetWithANameHeadingIsTheList() throws IOException {
        assertThat(read(workbook(row("Read this first"), "", CLASS_LIST))).containsExactly("Zoë/Red", "王芳");
    }

    @Test
    void twoClassListsAreRefusedByName() throws IOException {
        assertThat(refusal(workbook(CLASS_LIST, CLASS_LIST)).args()).containsExactly("Sheet0", "Sheet1");
    }

    @Test
    void oldAndCutOffFilesAreNamedAsSuch() throws IOException {
        assertThat(refusal(HexFormat.of().parseHex("d0cf11e0a1b11ae10000")).reason())
                .isEqualTo(ROSTER_OLD_XLS);
        assertThat(refusal(Arrays.copyOf(workbook(CLASS_LIST), 300)).reason()).isEqualTo(ROSTER_BAD_XLSX);
    }

    @Test
    void aSmallFileCannotAskForMuchMemory() throws IOException {
        assertThat(refusal(workbook(row("a".repeat(2 << 20)))).reason()).isEqualTo(ROSTER_XLSX_TOO_LARGE);
        assertThat(refusal(workbook(" ".repeat(17 << 20))).reason()).isEqualTo(ROSTER_XLSX_TOO_LARGE);
        assertThat(refusal(workbook("<row><c r='ZZZZZZ1'/></row>")).reason()).isEqualTo(ROSTER_XLSX_TOO_LARGE);
        assertThat(refusal(workbook("<row><c/></row>".repeat(300_000))).reason())
                .isEqualTo(ROSTER_XLSX_TOO_LARGE);
        assertThat(refusal(workbook("<row><c t='s'><v>2000000000</v></c></row>"))
                        .reason())
                .isEqualTo(ROSTER_BAD_XLSX);
    }

    @Test
    void aDamagedFileGivesPupilsOrARosterRefusal() throws IOException {
        byte[] whole = workbook(CLASS_LIST);
        Random random = new Random(1);
        for (int i = 0; i < 500; i++) {
            byte[] damaged = whole.clone();
            damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
            try {
                assertThat(read(damaged)).isNotEmpty();
            } catch (Refusal refusal) {
                assertThat(refusal.reason()).isInstanceOf(RosterReason.class);
            }
        }
    }

    private static String row(String... cells) {
        StringBuilder row = new StringBuilder("<row>");
        for (String cell : cells) {
            row.append("<c t='inlineStr'><is><t>").append(cell).append("</t></is></c>");
        }
        return row + "</row>";
    }

    static byte[] workbook(String... sheets) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            StringBuilder names = new StringBuilder();
            StringBuilder links = new StringBuilder();
            for (int i = 0; i < sheets.length; i++) {
                names.append("<sheet name='Sheet%d' r:id='r%d'/>".formatted(i, i));
                links.append("<Relationship Id='r%d' Target='%d.xml'/>".formatted(i, i));
                add(zip, "xl/" + i + ".xml", "<worksheet><sheetData>" + sheets[i] + "</sheetData></worksheet>");
            }
            add(zip, "xl/_rels/workbook.xml.rels", "<Relationships>" + links + "</Relationships>");
            add(zip, "xl/strings.xml", "<sst><si><t>Ada</t></si></sst>");
            add(zip, "xl/workbook.xml", """
                    <workbook xmlns:r='http://schemas.openxmlformats.org/officeDocument/2006/relationships'>
                    <sheets>%s</sheets></workbook>""".formatted(names));
            add(zip, "[Content_Types].xml", """
                    <Types><Override PartName='/xl/strings.xml'
                    ContentType='application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml'/></Types>""");
        }
        return bytes.toByteArray();
    }

    private static void add(ZipOutputStream zip, String name, String xml) throws IOException {
        ZipEntry entry = new ZipEntry(name);
        entry.setTime(0);
        zip.putNextEntry(entry);
        zip.write(xml.getBytes(UTF_8));
    }
}
