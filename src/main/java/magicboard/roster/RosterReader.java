package magicboard.roster;

import static magicboard.roster.RosterReason.ROSTER_EMPTY;
import static magicboard.roster.RosterReason.ROSTER_OLD_XLS;
import static magicboard.roster.RosterReason.ROSTER_TOO_MANY;

import java.util.Arrays;
import java.util.List;
import magicboard.game.Pupil;
import magicboard.game.Settings;
import org.dhatim.fastexcel.reader.ReadableWorkbook;

/** Reads a class list from whatever a teacher pasted or uploaded. */
public final class RosterReader {
    static final int MAX_PUPILS = Settings.MAX_PLAYERS;

    private static final int SIGNATURE_BYTES = 8;

    private RosterReader() {}

    /** The pupils in the order given, namesakes included. Throws a refusal with a {@link RosterReason}, and nothing else. */
    public static List<Pupil> read(byte[] bytes) {
        byte[] signature = Arrays.copyOf(bytes, SIGNATURE_BYTES);
        ROSTER_OLD_XLS.refuseIf(ReadableWorkbook.isOLE2Header(signature));
        Table table = ReadableWorkbook.isOOXMLZipHeader(signature) ? Workbook.read(bytes) : DelimitedText.read(bytes);

        List<Entry> entries =
                Header.find(table).map(header -> header.entries(table)).orElseGet(() -> BareList.entries(table));
        ROSTER_EMPTY.refuseIf(entries.isEmpty());
        ROSTER_TOO_MANY.refuseIf(entries.size() > MAX_PUPILS, MAX_PUPILS);
        return Pupil.withOneSpellingOfEachTeam(
                entries.stream().map(Entry::pupil).toList());
    }
}
