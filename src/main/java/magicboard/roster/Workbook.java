package magicboard.roster;

import static magicboard.roster.RosterReason.ROSTER_BAD_XLSX;
import static magicboard.roster.RosterReason.ROSTER_EMPTY;
import static magicboard.roster.RosterReason.ROSTER_SEVERAL_SHEETS;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import magicboard.game.Refusal;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;

/** Finds the class list in an .xlsx file: its only visible sheet with content, or the only one with a name heading. */
final class Workbook {
    // A cell cut to this length is still too long for a name, and so is refused if it is one.
    private static final int LONGEST_CELL = 200;
    private static final int COLUMNS_READ = 256;

    private record Tab(String name, Table table) {
        boolean hasNameHeading() {
            return Header.find(table).filter(Header::hasNames).isPresent();
        }
    }

    private Workbook() {}

    static Table read(byte[] bytes) {
        List<Tab> tabs = tabs(bytes);
        ROSTER_EMPTY.refuseIf(tabs.isEmpty());
        List<Tab> headed = tabs.stream().filter(Tab::hasNameHeading).toList();
        List<Tab> candidates = headed.isEmpty() ? tabs : headed;
        if (candidates.size() > 1) {
            throw ROSTER_SEVERAL_SHEETS.refusal(
                    candidates.get(0).name(), candidates.get(1).name());
        }
        return candidates.get(0).table();
    }

    private static List<Tab> tabs(byte[] bytes) {
        try {
            WorkbookLimits.check(bytes);
            return visibleTabs(bytes);
        } catch (Refusal refusal) {
            throw refusal;
        } catch (IOException | RuntimeException e) {
            // The libraries report damage with all sorts of unchecked exceptions.
            throw ROSTER_BAD_XLSX.refusal();
        }
    }

    private static List<Tab> visibleTabs(byte[] bytes) throws IOException {
        List<Tab> tabs = new ArrayList<>();
        AtomicLong cellsLeft = new AtomicLong(WorkbookLimits.MAX_CELLS);
        ReadingOptions forgiveBadCells =
                new ReadingOptions(/* withCellFormat= */ false, /* cellInErrorIfParseError= */ true);
        try (ReadableWorkbook workbook = new ReadableWorkbook(new ByteArrayInputStream(bytes), forgiveBadCells)) {
            for (Sheet sheet : workbook.getSheets().toList()) {
                if (sheet.getVisibility() == SheetVisibility.VISIBLE) {
                    try (Stream<Row> rows = sheet.openStream()) {
                        tabs.add(new Tab(cut(sheet.getName()), Table.of(rows.map(row -> line(row, cellsLeft)), false)));
                    }
                }
            }
        }
        tabs.removeIf(tab -> tab.table().lines().isEmpty());
        return tabs;
    }

    // Cells are counted again here, gaps too, because many sheets can name the same part of the file.
    private static Line line(Row row, AtomicLong cellsLeft) {
        int width = Math.min(row.getCellCount(), COLUMNS_READ);
        WorkbookLimits.refuseIf(cellsLeft.addAndGet(-1L - Math.max(width, row.getPhysicalCellCount())) < 0);
        return new Line(
                row.getRowNum(),
                IntStream.range(0, width)
                        .mapToObj(column -> cut(row.getCellText(column)))
                        .toList());
    }

    private static String cut(String text) {
        return text.substring(0, Math.min(text.length(), LONGEST_CELL));
    }
}
